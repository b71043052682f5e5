"""The steps by which a copy is tightened. Lengths are in points."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Density:
    """How tightly a page is set. `gaps` and `plots` are shares of the usual sizes.

    `method` is the height of one line of working, and `writing` that of a ruled line. `compact`
    runs a question on from its story and sets a narrow table beside them, and `paired` sets short
    questions two abreast. `extra` is work space given beforehand, as a multiple of the most that
    spare room would add.
    """

    size: float
    side: float
    top: float
    foot: float
    gaps: float
    plots: float
    method: float
    writing: float
    compact: bool = False
    paired: bool = False
    extra: float = 0


ROOMY = Density(10.5, 54, 54, 62, 1, 1, 26, 21)
LARGE_PRINT = replace(ROOMY, size=18, method=34, writing=30)
LARGE_STEPS = LARGE_PRINT, Density(18, 42, 38, 54, 0.7, 0.9, 30, 30)
# These are taken unasked, to save paper.
MODEST_STEPS = (
    ROOMY,
    Density(10.5, 48, 44, 54, 0.85, 0.92, 23, 21),
    Density(10, 42, 38, 48, 0.75, 0.85, 19, 20, compact=True),
)
STEPS = (
    *MODEST_STEPS,
    Density(10, 38, 36, 46, 0.65, 0.8, 15, 19, compact=True, paired=True),
    Density(10, 36, 34, 44, 0.55, 0.72, 11, 18, compact=True, paired=True),
)
