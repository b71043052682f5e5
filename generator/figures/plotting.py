"""Has a worker render vector plots.

Importing matplotlib takes as long as drawing a class's questions, so the two go side by side.
"""

from collections.abc import Iterable
from threading import Lock
from typing import TYPE_CHECKING

from generator.workers import Watchdog, WorkerPool

# The command starts the worker before it imports anything else, so this module imports little.
if TYPE_CHECKING:
    from generator.figures.drawing import Drawing

_PLOTTERS = WorkerPool("matplotlib", "generator.figures.render")
# Waiting for the worker is quicker than starting a second.
_LOCK = Lock()


def warm_up_plots(form: str) -> None:
    """Start the worker, with the format that it will likely need."""
    if not _LOCK.locked():
        _PLOTTERS.warm_up(f"matplotlib.backends.backend_{form}", "generator.figures.layers")


def render_plots(files: Iterable[tuple["Drawing", str]], watch: Watchdog) -> dict[str, bytes]:
    """Return each drawing under its file's name, in the format that the name ends in."""
    inks = {name: drawing.ink for drawing, name in files}
    if not inks:
        return {}
    with _LOCK, _PLOTTERS.borrow() as worker:
        return dict(worker.call("generator.figures.render:render_files", inks, watch=watch))
