"""Runs pdflatex in a folder of its own, which goes when the run ends."""

import atexit
import errno
import os
import re
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from generator.workers import Watchdog, end_process, start_process
from generator.writers.tex import PdflatexError

MAIN = "main.tex"
# The last keeps MiKTeX from stopping to ask about a missing package. TeX Live ignores it.
_FLAGS = "-jobname=main", "-halt-on-error", "-no-shell-escape", "-disable-installer"
_WAIT_FOR_INPUT = "-interaction=scrollmode", rf"\read-1 to\ssgo\nonstopmode\input {MAIN}"


class _Pdflatex:
    """One run. It loads LaTeX, and then waits for its files."""

    def __init__(self, scratch: Path | None = None) -> None:
        self._kept = TemporaryDirectory(prefix=".setting-", dir=scratch, ignore_cleanup_errors=True)
        self._folder = Path(self._kept.name)
        command = [shutil.which("pdflatex") or "pdflatex", *_FLAGS, *_WAIT_FOR_INPUT]
        self._process = start_process(command, "pdflatex", self._kept.name)

    @property
    def waiting(self) -> bool:
        return self._process.poll() is None and self._folder.is_dir()

    def pdf(self, files: dict[str, bytes], watch: Watchdog) -> bytes:
        for name, content in files.items():
            (self._folder / name).write_bytes(content)
        with watch.supervise(self._process, "pdflatex"):
            log = self._process.communicate(b"\n")[0].decode("utf-8", "replace")
        if re.search(r"^!pdfTeX error.*f(write|flush)\(\) failed", log, re.M):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(self._folder.parent))
        if self._process.returncode or not (self._folder / "main.pdf").exists():
            cause = re.search(r"^! ?(.*)", log, re.M)
            said = cause[1].strip() if cause else "it gave no reason"
            raise PdflatexError(f"pdflatex failed: {said.rstrip('.')}.")
        if re.search(r"^Overfull \\hbox", log, re.M):
            raise PdflatexError("pdflatex could not keep a line inside the margins.")
        return (self._folder / "main.pdf").read_bytes()

    def close(self) -> None:
        end_process(self._process)
        self._kept.cleanup()


class _Spares:
    """Runs that are started before they are needed, as starting is over half of a short one."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._runs: list[_Pdflatex] = []
        # So many are taken before it is plain that the program will want more.
        self._expected = 1

    def warm_up(self, count: int) -> None:
        with self._lock:
            self._runs += [_Pdflatex() for _ in range(count - len(self._runs))]
            self._expected = count

    def take(self, scratch: Path | None) -> _Pdflatex:
        with self._lock:
            run = self._runs.pop(0) if self._runs else None
            self._expected -= 1
            if self._expected < 0 and not self._runs and not scratch:
                self._runs.append(_Pdflatex())
        if run and run.waiting:
            return run
        if run:
            run.close()
        return _Pdflatex(scratch)

    def close(self) -> None:
        for run in self._runs:
            run.close()


SPARES = _Spares()
atexit.register(SPARES.close)


def run(files: dict[str, bytes], watch: Watchdog, scratch: Path | None) -> bytes:
    with closing(SPARES.take(scratch)) as own:
        return own.pdf(files, watch)
