"""A Windows of its own under Wine 8, with what Wine needs and Windows does not."""

import os
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from installer import build

T = TypeVar("T")

USER = "Zoë Martin"
_PATIENCE_SECONDS = 1800
# Rust's random numbers come from a DLL that Wine 8 lacks.
_PRNG = """char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *to, unsigned long long size)
{ return SystemFunction036(to, size); }"""
# A line for a .pth file. Wine 8 lacks this too, and shutil can do without it.
NO_COPYFILE2 = "import _winapi; vars(_winapi).pop('CopyFile2', None)"
# Waits for a message box, prints its text, and presses the button with the given number.
_PRESS = """
import ctypes, sys, time
user, text = ctypes.windll.user32, ctypes.create_unicode_buffer(4000)
while not user.IsWindowVisible(box := user.FindWindowW("#32770", "Statsheet")):
    time.sleep(0.2)
for label in (0xFFFF, 100):
    user.GetDlgItemTextW(box, label, text, len(text))
    sys.stdout.buffer.write(text.value.encode())
user.SendMessageW(box, 0x111, int(sys.argv[1]), 0)
"""
_BUTTONS = {"OK": 1, "Cancel": 2, "Yes": 6, "No": 7}


def wait_for(found: Callable[[], T | None]) -> T:
    end = time.monotonic() + _PATIENCE_SECONDS
    while not (result := found()):
        assert time.monotonic() < end, "It never happened."
        time.sleep(0.2)
    return result


class Wine:
    def __init__(self, folder: Path) -> None:
        self.drive = folder / "drive_c"
        self.profile = self.drive / "users" / USER
        # With a home that does not exist, Wine links none of its folders to the real ones.
        self._settings = {"PATH": os.environ["PATH"], "HOME": str(folder / "none"), "USER": USER}
        self._settings |= {"LANG": "C.UTF-8", "WINEPREFIX": str(folder), "WINEDEBUG": "-all"}
        self._settings["WINEDLLOVERRIDES"] = (
            "ucrtbase=n,b;_wmi.pyd,mscoree,mshtml,winedbg.exe,winemenubuilder.exe="
        )

    def boot(self) -> None:
        self.run("wineboot", "--init")
        self.run("winecfg", "-v", "win10")
        self.set(r"HKCU\Software\Wine\Drivers", "Graphics", "null")
        self.end()
        system = self.drive / "windows/system32"
        (system / "ucrtbase.dll").unlink()
        shutil.copy(build.CONDA / "ucrtbase.dll", system)
        compiler = "x86_64-w64-mingw32-gcc", "-shared", "-xc", "-", "-ladvapi32", "-o"
        subprocess.run(
            [*compiler, system / "bcryptprimitives.dll"], input=_PRNG.encode(), check=True
        )

    def end(self) -> None:
        """End all that runs in this Windows, and nothing else."""
        for flag in ("--kill", "--wait"):
            subprocess.run(["wineserver", flag], env=self._settings, check=False)

    def name(self, path: Path) -> str:
        """Return the path as Windows sees it."""
        if path.is_relative_to(self.drive):
            return str(PureWindowsPath("C:/", path.relative_to(self.drive)))
        return str(PureWindowsPath("Z:/", path))

    def start(self, *command: str | Path, folder: Path | None = None) -> subprocess.Popen[bytes]:
        words = [self.name(each) if isinstance(each, Path) else each for each in command]
        pipe = subprocess.PIPE
        return subprocess.Popen(
            ["wine", *words], cwd=folder, env=self._settings, stdin=pipe, stdout=pipe, stderr=pipe
        )

    def run(self, *command: str | Path, folder: Path | None = None, status: int = 0) -> str:
        process = self.start(*command, folder=folder)

        def collect() -> tuple[bytes, bytes] | None:
            has_ended = process.poll() is not None
            try:
                return process.communicate(timeout=1)
            except subprocess.TimeoutExpired as late:
                # Any of Wine's services that it started keeps its pipes open.
                return (late.stdout or b"", late.stderr or b"") if has_ended else None

        said, errors = (each.decode(errors="replace") for each in wait_for(collect))
        assert process.returncode == status, said + errors
        return said

    def python(self, program: str, *arguments: str | Path) -> str:
        """Run it on a Windows Python that is not the installed one."""
        return self.run(build.PROGRAM / "python.exe", "-Xutf8", "-c", program, *arguments)

    def set(self, key: str, name: str, value: str) -> None:
        self.run("reg", "add", key, *(("/v", name) if name else ("/ve",)), "/d", value, "/f")

    def press(self, button: str) -> str:
        """Answer Statsheet's next message box, and return what it said."""
        return self.python(_PRESS, str(_BUTTONS[button]))
