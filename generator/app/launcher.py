"""A launcher on the desktop, so that a teacher need not open a terminal again."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

from pyshortcuts import make_shortcut  # type: ignore[import-untyped, unused-ignore]

_ICON = Path(__file__).parent / "static" / "icon"


def _quote_exec(words: list[str]) -> str:
    """Quote words for a .desktop Exec line, which is unescaped twice and gives % a meaning."""
    quoted = ('"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"' for word in words)
    return " ".join(quoted).replace("\\", "\\\\").replace("%", "%%")


def make_launcher(home: Path) -> Path:
    """Create the desktop shortcut, quoted by each system's rules: pyshortcuts quotes nothing."""
    python, arguments = sys.executable, ["-P", "-m", "generator", "app", str(home.resolve())]
    if sys.platform == "win32":
        command, icon = subprocess.list2cmdline(arguments), ".ico"
    elif sys.platform == "darwin":
        python, command, icon = shlex.quote(python), shlex.join(arguments), ".icns"
    else:
        python, command, icon = _quote_exec([python]), _quote_exec(arguments), ".svg"
    made = make_shortcut(
        command,
        name="Statsheet",
        description="Worksheets, quizzes and keys",
        icon=str(_ICON.with_suffix(icon)),
        executable=python,
        terminal=sys.platform != "linux",
        startmenu=False,
    )
    return Path(made.desktop_dir, made.target)
