"""Lists and unpacks a zip of scans or photos."""

import re
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from generator.errors import StatsheetError
from generator.marking.scanned import DAMAGED, LOCKED, UnreadablePage

MOST_FILES = 2000
MOST_UNPACKED = 2_000_000_000
SMALLER_PILES = "Mark them in smaller piles."
# What macOS and Windows put in a folder, unseen by whoever zips it.
_HIDDEN = re.compile(r"\.(?!\.?$).*|__MACOSX|thumbs\.db|desktop\.ini", re.IGNORECASE)
_ENCRYPTED = 0x1


def list_files(archive: ZipFile) -> list[ZipInfo]:
    """Return the files that a teacher would see in it, in any folder, sorted by name."""
    seen = (
        each
        for each in archive.infolist()
        if not each.filename.endswith(("/", "\\"))
        and not any(map(_HIDDEN.fullmatch, re.split(r"[/\\]", each.filename)))
    )
    return sorted(seen, key=lambda each: each.filename)


def check_limits(name: str, files: list[ZipInfo], unpacked: int) -> None:
    """Refuse a zip past the limits. `unpacked` is the bytes that earlier zips took."""
    if len(files) > MOST_FILES:
        cause = f"It holds {len(files):,} files, and the limit is {MOST_FILES:,}."
    elif unpacked + sum(each.file_size for each in files) > MOST_UNPACKED:
        cause = f"It unpacks past the limit of {MOST_UNPACKED // 10**9} GB at a time."
    else:
        return
    raise StatsheetError(cause, place=name, remedy=SMALLER_PILES)


def unpack_file(archive: ZipFile, file: ZipInfo, target: Path) -> None:
    """Unpack one file to the caller's `target`, so no name in the zip can reach elsewhere."""
    if file.flag_bits & _ENCRYPTED:
        raise UnreadablePage(LOCKED)
    # Only these two are unpacked a little at a time, and never past the size that was checked.
    if file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise UnreadablePage("It is compressed in an unusual way. Unpack the zip first.")
    try:
        with target.open("wb") as unpacked:
            unpacked.writelines(_read_pieces(archive, file))
    except OSError as error:
        raise StatsheetError(f"Cannot write in {target.parent}: {error.strerror}.") from error


def _read_pieces(archive: ZipFile, file: ZipInfo) -> Iterator[bytes]:
    try:
        with archive.open(file) as packed:
            while piece := packed.read(2**20):
                yield piece
    # A damaged zip surfaces as any exception of zipfile or zlib.
    except Exception as error:
        raise UnreadablePage(DAMAGED) from error
