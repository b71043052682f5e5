"""The line through a teacher's own data."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.inputs.data.pairs import read_data
from generator.inputs.tables.upload import Upload
from generator.stats.fit import fit_line
from generator.stats.rounding import usual_decimals


@dataclass(frozen=True)
class FitReport:
    """A line fitted to the columns `x` and `y`. `skipped` has a sentence for each row left out."""

    x: str
    y: str
    n: int
    slope: float
    intercept: float
    r: float
    r2: float
    s: float
    skipped: tuple[str, ...]
    notices: tuple[str, ...] = field(default=(), compare=False)
    """What was chosen or guessed in reading the file."""


@usual_decimals()
def fit(source: str | Path | Upload, x: str | None = None, y: str | None = None) -> FitReport:
    """Return the least-squares line of a file or a shipped data set, unrounded."""
    table = read_data(source, x, y)
    line = fit_line(table.x.values, table.y.values)
    return FitReport(
        x=table.x.name,
        y=table.y.name,
        n=line.n,
        slope=float(line.slope),
        intercept=float(line.intercept),
        r=float(line.r),
        r2=float(line.r2),
        s=float(line.s),
        skipped=table.skipped,
        notices=table.notices,
    )
