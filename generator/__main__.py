"""Starts the `statsheet` command."""

import gc
import io
import os
import signal
import sys
import warnings
from contextlib import suppress

from generator.figures.plotting import warm_up
from generator.workers import SHARERS, tune_process

STOPPED = 130
_BUILDING = {"worksheet", "quiz", "exam", "build"}


def _start_workers(arguments: list[str]) -> None:
    """They load while this process does. A wrong guess at what is needed costs only time."""
    warm_up("typst" if any(each.endswith("typst") for each in arguments) else "auto")
    flags = {each.partition("=")[0] for each in arguments}
    if "--roster" in flags and "--versions" not in flags and (os.cpu_count() or 1) > 1:
        SHARERS.warm_up("generator.sheets.draft", "numpy.random")


def main() -> None:
    tune_process()
    # openpyxl warns of spreadsheet features that it drops, and we read only the values.
    warnings.filterwarnings("ignore", module="openpyxl")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Piped on Windows, it would take a code page that lacks many letters.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    # Being told to stop undoes a half-made build, just as Ctrl-C does.
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if (stop := getattr(signal, name, None)) and signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, signal.default_int_handler)
    try:
        if _BUILDING.intersection(sys.argv[1:2]):
            _start_workers(sys.argv[2:])
        elif sys.argv[1:2] == ["mark"]:
            # A large class's record is millions of objects, which all stay to the end.
            gc.set_threshold(4_000_000)
        # Imported here, so that Ctrl-C is as quiet while starting as it is later.
        from generator.cli.main import run

        # The modules stay to the end, so no collection need look through them.
        gc.freeze()
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = STOPPED
    if status == STOPPED:
        # After a hang-up there is no terminal to tell.
        with suppress(OSError):
            print("Stopped.", file=sys.stderr)
    # Otherwise Python walks every object of the build once more before it exits.
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()
