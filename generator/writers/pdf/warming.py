"""Starts the processes that make a PDF, to load while there is other work to do."""

import shutil

from generator.figures.plotting import warm_up_plots
from generator.workers import Pool

COMPILER = "generator.writers.pdf.typst_compiler"
COMPILERS = Pool("Typst", COMPILER, most_idle=2)


def _expects_latex(engine: str | None) -> bool:
    """A wrong guess costs only time."""
    return engine != "typst" and shutil.which("pdflatex") is not None


def warm_up(engine: str | None, typesetters: int = 1, *, plots: bool = True) -> None:
    if plots:
        warm_up_plots("pdf" if _expects_latex(engine) else "svg")
    if typesetters and _expects_latex(engine):
        # Imported here, as the command starts matplotlib before it imports anything else.
        from generator.writers.pdf.pdflatex import SPARES

        SPARES.warm_up(typesetters)
    else:
        COMPILERS.warm_up(count=typesetters)
