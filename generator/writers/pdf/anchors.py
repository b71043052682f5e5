"""Reads back where each marked place landed on a typeset page, and strips the links."""

from collections.abc import Sequence
from dataclasses import dataclass

from pikepdf import Page

from generator.writers.layout.elements import MM, ScanArea
from generator.writers.layout.sides import PagePanel
from generator.writers.pdf.source import LINK


@dataclass(frozen=True)
class PlacedArea:
    """An area to answer in. `box` is x, y, width and height, in mm from the page's top left.

    `question` is as on the paper, such as "3b", or else "name". Only a bubble has an `option`.
    """

    question: str
    option: str | None
    box: tuple[float, float, float, float]


def read_anchors(
    page: Page, marks: Sequence[ScanArea | PagePanel]
) -> tuple[list[PlacedArea], float]:
    """Strip the page's links. Return its areas, and how many points its text overruns by."""
    top = float(page.mediabox[3])
    areas: list[tuple[int, PlacedArea]] = []
    overruns: list[float] = []
    for link in page.obj.Annots.as_list():
        index = int(str(link.A.URI).removeprefix(LINK))
        x0, y0, x1, y1 = (float(each) for each in link.Rect.as_list())
        left, upper = min(x0, x1), top - max(y0, y1)
        if isinstance(mark := marks[index], PagePanel):
            overruns.append(upper - mark.y - (mark.room or 0))
        else:
            x, y, wide, tall = (round(v / MM, 2) for v in (left, upper, abs(x1 - x0), abs(y1 - y0)))
            areas.append((index, PlacedArea(mark.question, mark.option, (x, y, wide, tall))))
    del page.obj["/Annots"]
    return [area for _, area in sorted(areas, key=lambda pair: pair[0])], max(overruns)
