"""What a reader of scans hands to marking: every page, either placed or accounted for."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal
from zipfile import BadZipFile, ZipFile

# How each format starts. The first that fits wins: a zip's first kilobyte may hold a PDF's.
_SIGNATURES = {
    "zip": rb"PK(\x03\x04|\x05\x06)",
    "jpeg": rb"\xff\xd8\xff",
    "png": rb"\x89PNG",
    "tiff": rb"II[*+]\0|MM\0[*+]",
    "webp": rb"RIFF....WEBP",
    "heic": rb"....ftyp(he[iv][cxms]|mif1|msf1)",
    "video": rb"\0...ftyp",
    "pdf": rb".*%PDF-",
}
# The parts by which Office's, OpenDocument's and Apple's documents, all zips, are known.
_DOCUMENT_PART = re.compile(r"\[Content_Types\]\.xml|META-INF/manifest\.xml|.*\.iwa")
_TABLES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_PAGES = (".pdf", ".tif", ".tiff", ".jpg", ".jpeg", ".png", ".heic", ".heif", ".webp")
ZIP_ERRORS = BadZipFile, OSError, ValueError, NotImplementedError
DAMAGED = "The file is damaged, or was cut short."
LOCKED = "It needs a password."


class UnreadablePage(Exception):
    """Says why one page or file cannot be read. The rest of the pile still is."""


@dataclass(frozen=True, slots=True)
class AreaReading:
    """One answer area. `letter` is set for one clear bubble only; else `doubt` may say why not.

    `crop`, like every picture here, is the name of a PNG or JPEG in the folder of scans, or of a
    part of one. A calculated answer also has a picture of its `box` alone, with whatever spills out
    of it, and is `written` if the box surely holds writing. `likely` is the best guess at a
    doubtful choice, whose `box` then shows its bubbles and whatever was written by them.
    """

    crop: str
    letter: str = ""
    doubt: str = ""
    box: str = ""
    written: bool = False
    likely: str = ""


@dataclass(frozen=True, slots=True)
class ScannedPage:
    """Page `number` of the `count` in one copy.

    `edition` indexes the records that the reader was given, and `copy` that record's copies.
    `fingerprint` is the same whenever the same page of the same file is read, so that reading a
    file again adds nothing. `answers` go by their names on the paper, such as "3b".
    """

    edition: int
    copy: int
    number: int
    count: int
    place: str
    fingerprint: str
    image: str
    answers: dict[str, AreaReading] = field(default_factory=dict)
    name_crop: str = ""


@dataclass(frozen=True, slots=True)
class StrayPage:
    """A page that belongs to no copy. `place` is such as "pile.pdf, page 7"."""

    kind: Literal["foreign", "unreadable", "blank"]
    place: str
    fingerprint: str
    image: str = ""
    cause: str = ""


class Skipped:
    """A page that was not opened, as the marks hold all that was read from it."""


Outcome = ScannedPage | StrayPage | Skipped


def name_cut(page: str, edges: Iterable[int]) -> str:
    """Return the name of a crop that has no file, as it is cut from its `page` when it is shown.

    The `edges` are its left, top, right and bottom, in mm.
    """
    return f"{page}@{'_'.join(map(str, edges))}"


def split_cut(picture: str) -> tuple[str, list[int]]:
    """Return the file that holds a picture, and its edges if it is only a part of that."""
    cut = re.fullmatch(r"(.+)@(-?\d{1,3}(?:_-?\d{1,3}){3})", picture)
    return (cut[1], [*map(int, cut[2].split("_"))]) if cut else (picture, [])


def detect_format(path: Path) -> str:
    """Return a key of _SIGNATURES, or "" for any other file, whatever its name says."""
    with path.open("rb") as file:
        head = file.read(1024)
    return next((kind for kind, start in _SIGNATURES.items() if re.match(start, head, re.S)), "")


def is_scan(path: Path) -> bool:
    """Say whether a file is for the reader of scans, and not for the reader of tables."""
    if (kind := detect_format(path) if path.is_file() else "") != "zip":
        return bool(kind)
    try:
        with ZipFile(path) as archive:
            names = archive.namelist()
    except ZIP_ERRORS:
        return path.suffix.lower() == ".zip"
    if any(map(_DOCUMENT_PART.fullmatch, names)):
        return False
    endings = {Path(name).suffix.lower() for name in names}
    return endings.isdisjoint(_TABLES) or not endings.isdisjoint(_PAGES)
