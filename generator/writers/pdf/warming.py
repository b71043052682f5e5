"""Starts the processes that make a PDF, to load while there is other work to do."""

import shutil
from contextlib import suppress

from generator.errors import StatsheetError
from generator.figures.plotting import warm_up_plots
from generator.workers import WorkerPool

COMPILER = "generator.writers.pdf.typst_compiler"
COMPILERS = WorkerPool("Typst", COMPILER, most_idle=2)


def warm_up(engine: str | None, typesetters: int = 1, *, plots: bool = True) -> None:
    """Start them. A wrong guess at the engine costs only time, and a failure is reported later."""
    is_latex = engine != "typst" and shutil.which("pdflatex")
    with suppress(StatsheetError, OSError):
        if plots:
            warm_up_plots("pdf" if is_latex else "svg")
        if typesetters and is_latex:
            # Imported here, as the command starts matplotlib before it imports anything else.
            from generator.writers.pdf.pdflatex import SPARES

            SPARES.warm_up(typesetters)
        else:
            # Typst's runs are short, so even one sheet and its key are two.
            COMPILERS.warm_up(count=2 if typesetters and plots else typesetters)
