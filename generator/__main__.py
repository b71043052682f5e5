"""Starts the `statsheet` command."""

import gc
import io
import signal
import sys
import warnings
from contextlib import suppress

STOPPED = 130
_BUILDING = {"worksheet", "quiz", "exam", "build", "preview", "edit", "reprint", "retake", "review"}
_OPENING = {"edit", "export", "mark", "reprint"}


def main() -> None:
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
        # Imported here, so that Ctrl-C is as quiet while starting as it is later.
        from generator.workers import tune_process
        from generator.writers.pdf.warming import warm_up

        tune_process()
        if _BUILDING.intersection(sys.argv[1:2]):
            # matplotlib takes as long to load as all the rest, so it starts first.
            warm_up("typst" if any(each.endswith("typst") for each in sys.argv) else "auto", 0)
        if _OPENING.intersection(sys.argv[1:2]):
            # A large class's record is millions of objects, which all stay to the end.
            gc.set_threshold(4_000_000)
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
