"""The QR code in each corner of a scannable page: what it says, where it stands, and its ink."""

import re
from base64 import b32encode
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import groupby
from typing import TYPE_CHECKING

from generator.record.document import Record
from generator.writers.layout.elements import MM
from generator.writers.layout.headings import label_namesakes

if TYPE_CHECKING:
    from pikepdf import Page

# In mm. Pages that are already printed depend on these, and on the form of the text.
SIDE = 12.4
CORNERS = range(4)
# A bar beside each top code, a little darker than pencil that has been rubbed out.
BAR_WIDTH, _BAR_GAP, _BAR_GREY = 4.0, 3.0, 0.64
# Sixteen characters are all that the smallest QR code holds with a quarter of it spoiled.
_TEXT = re.compile(r"([A-Z2-7]{4})([A-Z2-7]{6})([0-9A-Z]{2})([A-Z2-7]{4})")
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
MOST_PAGES = len(_DIGITS) ** 2 // len(CORNERS) - 1


@dataclass(frozen=True)
class PageCode:
    """A page's number, with digests of its questions, its student and where its areas stand."""

    edition: str
    copy: str
    number: int
    layout: str

    def text(self, corner: int) -> str:
        high, low = divmod(self.number * len(CORNERS) + corner, len(_DIGITS))
        return f"{self.edition}{self.copy}{_DIGITS[high]}{_DIGITS[low]}{self.layout}"


def parse_code(text: str) -> tuple[PageCode, int] | None:
    """Return the page and the corner that a QR code names, or None if it is not ours."""
    if not (found := _TEXT.fullmatch(text)):
        return None
    number, corner = divmod(int(found[3], len(_DIGITS)), len(CORNERS))
    return PageCode(found[1], found[2], number, found[4]), corner


def digest(length: int, *facts: object) -> str:
    return b32encode(sha256("\0".join(map(str, facts)).encode()).digest()).decode()[:length]


def copy_tags(record: Record) -> list[tuple[str, str]]:
    """Return each copy's `edition` and `copy` digests, which ignore its place in the record.

    So they are the same in a reprint of one copy, and after others are added or reordered.
    """
    tags = []
    twins: Counter[tuple[str, ...]] = Counter()
    for copy, version in label_namesakes(record).handouts():
        student = copy.student
        who = (version.code, *((student.name, student.id, student.section) if student else ()))
        tags.append((digest(4, version.code), digest(6, *who, twins[who])))
        twins[who] += bool(student)
    return tags


def code_position(corner: int, width: float, height: float, inset: int) -> tuple[float, float]:
    """Return a code's top left, in mm from the page's. Corners are numbered in reading order."""
    low, right = divmod(corner, 2)
    return width - inset - SIDE if right else inset, height - inset - SIDE if low else inset


def bar_positions(width: float, inset: int) -> list[tuple[float, float]]:
    """Return the top left of each grey bar, which is as tall as a code."""
    left = inset + SIDE + _BAR_GAP
    return [(left, inset), (width - left - BAR_WIDTH, inset)]


def _draw_qr_code(text: str, x: float, y: float) -> Iterator[str]:
    # Imported here, so that a build with no codes starts sooner.
    import segno

    rows = segno.make_qr(text, version=1, error="Q", mode="alphanumeric").matrix
    step = SIDE * MM / len(rows)
    yield f"q {step:.4f} 0 0 {-step:.4f} {x:.3f} {y:.3f} cm"
    for down, row in enumerate(rows):
        across = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                yield f"{across} {down} {length} 1 re"
            across += length
    yield "f Q"


def stamp_codes(page: "Page", code: PageCode, inset: int) -> None:
    width, height = (float(page.mediabox[at]) / MM for at in (2, 3))
    lines = ["\nQ q /Artifact BMC 0 g"]
    for corner in CORNERS:
        x, y = code_position(corner, width, height, inset)
        lines += _draw_qr_code(code.text(corner), x * MM, (height - y) * MM)
    for x, y in bar_positions(width, inset):
        box = (x, height - y - SIDE, BAR_WIDTH, SIDE)
        lines.append(f"{_BAR_GREY} g {' '.join(f'{each * MM:.3f}' for each in box)} re f")
    page.contents_add(b"q\n", prepend=True)
    page.contents_add("\n".join([*lines, "EMC Q\n"]).encode())
