"""The scannable PDFs that were made of a build, which its scans are compared with."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import get_args

from generator.builds.folder import earlier_folders, write_whole
from generator.errors import StatsheetError
from generator.marking.marks import SCANS
from generator.record.document import Record, SheetKind

_KEPT = SCANS.with_name("printed")


def keep_printed(folder: Path, record: Record, pdf: bytes) -> None:
    """For pages that are printed from a build but not saved in it, such as a reprint."""
    if record.layout.scannable:
        # A build in a folder that cannot be written to can still be reprinted.
        with suppress(StatsheetError):
            write_whole(folder / _KEPT / f"{sha256(pdf).hexdigest()[:16]}.pdf", pdf)


def printed_pdfs(folder: Path) -> list[Path]:
    """The likeliest first."""
    editions = (folder, *earlier_folders(folder))
    own = (each / f"{kind}.pdf" for each in editions for kind in get_args(SheetKind))
    return [*filter(Path.is_file, own), *sorted((folder / _KEPT).glob("*.pdf"))]
