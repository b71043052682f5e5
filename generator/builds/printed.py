"""The scannable PDFs that were made of a build, which its scans are compared with."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from generator.builds.folder import CLASS_PDFS, earlier_folders, write_atomic
from generator.errors import StatsheetError
from generator.marking.marks import SCANS
from generator.record.document import Record

_KEPT = SCANS.with_name("printed")


def keep_printed_pdf(folder: Path, record: Record, pdf: bytes) -> None:
    """Keep a scannable PDF that is made from a build but not saved in it, such as a reprint."""
    if record.layout.scannable:
        # A build in a folder that cannot be written to can still be reprinted.
        with suppress(StatsheetError):
            write_atomic(folder / _KEPT / f"{sha256(pdf).hexdigest()[:16]}.pdf", pdf)


def printed_pdfs(folder: Path) -> list[Path]:
    """Return the PDFs that a build's scans may be of, the likeliest first."""
    found = []
    for each in (folder, *earlier_folders(folder)):
        # An edition may keep just the copies that the next one changed.
        whole = [each / name for name in CLASS_PDFS if (each / name).is_file()]
        found += whole if whole or each == folder else sorted(each.glob("copies/*.pdf"))
    return [*found, *sorted((folder / _KEPT).glob("*.pdf"))]
