"""Makes typeset pages scannable: their codes, a note in each of its areas, and layout.json."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pikepdf import Page, String
from pydantic import TypeAdapter

from generator.errors import StatsheetError
from generator.record.document import Record
from generator.writers.layout.elements import MM
from generator.writers.layout.handout import NAME_AREA
from generator.writers.layout.scan_margins import FIRST_MARGINS, scan_margins
from generator.writers.pdf.anchors import PlacedArea
from generator.writers.pdf.binding import Leaf
from generator.writers.pdf.corner_codes import MOST_PAGES, PageCode, copy_tags, digest, stamp_codes

LAYOUT_FILE = "layout.json"
_KEY = "/Statsheet_Page"


@dataclass(frozen=True)
class PageMap:
    """What reading a page needs. The page holds it, so a kept PDF outlasts any change of layout.

    `count` is the pages in its copy, and `size` is in mm. So is `inset`, from the paper's edges to
    its codes, which the pages of releases up to 0.2.0 do not state.
    """

    code: PageCode
    count: int
    size: tuple[float, float]
    areas: tuple[PlacedArea, ...]
    inset: int = FIRST_MARGINS.inset


_MAPS = TypeAdapter(PageMap)


def read_page_map(page: Page) -> PageMap | None:
    return _MAPS.validate_json(bytes(page.obj[_KEY])) if _KEY in page.obj else None


class Stamper:
    """Stamps a record's copies as they are bound, and lists their areas."""

    def __init__(self, record: Record, engine: str) -> None:
        self._record, self._engine, self._tags = record, engine, copy_tags(record)
        self._entries: list[dict[str, object]] = []

    def stamp(self, seat: int, leaves: list[Leaf]) -> None:
        for leaf, found in zip(leaves, self._page_maps(seat, leaves), strict=True):
            stamp_codes(leaf.page, found.code, found.inset)
            leaf.page.obj[_KEY] = String(_MAPS.dump_json(found))

    def list_areas(self, seat: int, leaves: list[Leaf], first_page: int) -> None:
        """Note a stamped copy's areas. `first_page` is where it starts in the whole PDF."""
        copy = self._record.copies[seat].version
        for number, found in enumerate((read_page_map(leaf.page) for leaf in leaves), first_page):
            assert found
            areas = (area for area in found.areas if area.question != NAME_AREA)
            self._entries += ({"page": number, "copy": copy, **vars(area)} for area in areas)

    def _page_maps(self, seat: int, leaves: list[Leaf]) -> Iterator[PageMap]:
        record, count = self._record, len(leaves)
        if count > MOST_PAGES:
            cause = f"A copy has {count} pages, and corner codes count only to {MOST_PAGES}."
            raise StatsheetError(cause, option="scannable")
        for number, leaf in enumerate(leaves, 1):
            page, areas = leaf.page, leaf.areas
            width, height = (round(float(page.mediabox[at]) / MM, 2) for at in (2, 3))
            look = self._engine, record.title, record.layout.header, width, height, number, count
            layout = digest(4, *look, *((a.question, a.option, a.box) for a in areas))
            code = PageCode(*self._tags[seat], number, layout)
            yield PageMap(code, count, (width, height), tuple(areas), scan_margins(record).inset)

    def write_layout(self, folder: Path) -> None:
        lines = ",\n".join(json.dumps(entry) for entry in self._entries)
        (folder / LAYOUT_FILE).write_bytes(f"[\n{lines}\n]\n".encode())
