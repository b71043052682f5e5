"""Surveys files of scans, refuses those past a limit, and gives their pages as grey pictures."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from hashlib import file_digest, sha256
from itertools import islice
from pathlib import Path
from zipfile import ZipFile

import pypdfium2 as pdfium
from PIL import Image

from generator.errors import StatsheetError, gather
from generator.files import check_allowed_path
from generator.marking.scanned import DAMAGED, LOCKED, ZIP_ERRORS, UnreadablePage, detect_format
from generator.marking.scans import pdf_pages, pictures, zips

MOST_PAGES = 2000
MOST_PIXELS = 65_000_000
_TOO_MANY = f"There are more pages than the limit of {MOST_PAGES:,} at a time."
_NOT_PAGES = {
    "": "It is not a PDF, TIFF, JPEG, PNG, HEIC or WebP file.",
    "video": "It is a video, or a picture in a format that cannot be read.",
    "zip": "It is a zip or a workbook inside a zip. Unpack it first.",
}


@dataclass(frozen=True)
class Scan:
    """A file, with the pixels of the largest picture on each page. `trouble` spoils all of it.

    It is opened for each page and closed again, so a pile may have any number of files.
    """

    name: str
    path: Path | None
    kind: str = ""
    pixels: Sequence[int] = (0,)
    trouble: str = ""
    jpegs: Mapping[int, pdf_pages.PlainJpeg] = field(default_factory=dict)

    def place(self, index: int) -> str:
        paged = self.kind == "pdf" or len(self.pixels) > 1
        return f"{self.name}, page {index + 1}" if paged else self.name

    def fingerprint(self) -> str:
        if not self.path:
            return sha256(self.name.encode(errors="replace")).hexdigest()[:16]
        with self.path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()[:16]

    def page(self, index: int) -> Image.Image:
        if self.trouble or not self.path:
            raise UnreadablePage(self.trouble)
        try:
            if self.kind == "pdf":
                return pdf_pages.decode_pdf_page(self.path, index, self.jpegs.get(index))
            return pictures.decode_picture(self.path, self.kind, index)
        # Decoders raise errors of every kind on damaged files.
        except Exception as error:
            raise UnreadablePage(DAMAGED) from error


def open_scans(files: Sequence[Path], scratch: Path) -> list[Scan]:
    """Survey the files, by sizes alone so that a refusal is quick. Zips go into `scratch`."""
    scans = [scan for each in gather(partial(_survey_path, scratch), files) for scan in each]
    if sum(len(scan.pixels) for scan in scans) > MOST_PAGES:
        raise StatsheetError(_TOO_MANY, remedy=zips.SMALLER_PILES)
    return scans


def _survey_path(scratch: Path, path: Path) -> list[Scan]:
    check_allowed_path(path)
    if detect_format(path) != "zip":
        return [_survey(path.name, path)]
    try:
        archive = ZipFile(path)
    except ZIP_ERRORS:
        return [Scan(path.name, path, trouble=DAMAGED)]
    with archive:
        scans = list(_survey_zip(path.name, archive, scratch))
    return scans or [Scan(path.name, path, trouble="It holds no files.")]


def _survey_zip(zip_name: str, archive: ZipFile, scratch: Path) -> Iterator[Scan]:
    files, earlier = zips.list_files(archive), list(scratch.iterdir())
    zips.check_limits(zip_name, files, sum(each.stat().st_size for each in earlier))
    for number, file in enumerate(files, len(earlier)):
        name = f"{zip_name}, {''.join(filter(str.isprintable, file.filename[-200:]))}"
        # Made first, so that the count of files in `scratch` is always a free name.
        (target := scratch / str(number)).touch()
        try:
            zips.unpack_file(archive, file, target)
        except UnreadablePage as error:
            yield Scan(name, None, trouble=str(error))
        else:
            yield _survey(name, target)


def _survey(name: str, path: Path) -> Scan:
    if (kind := detect_format(path)) in _NOT_PAGES:
        return Scan(name, path, trouble=_NOT_PAGES[kind])
    try:
        if kind == "pdf":
            pixels, jpegs = pdf_pages.survey_pdf(path, MOST_PAGES)
        else:
            pixels, jpegs = [*islice(pictures.count_picture_pixels(path, kind), MOST_PAGES + 1)], {}
    except Exception as error:
        locked = getattr(error, "err_code", None) == pdfium.raw.FPDF_ERR_PASSWORD
        return Scan(name, path, trouble=LOCKED if locked else DAMAGED)
    if len(pixels) > MOST_PAGES:
        raise StatsheetError(_TOO_MANY, place=name, remedy=zips.SMALLER_PILES)
    scan = Scan(name, path, kind, pixels, jpegs=jpegs)
    if (most := max(pixels)) > MOST_PIXELS:
        raise StatsheetError(
            f"It has {most / 1e6:,.0f} million pixels, and the limit for a page is"
            f" {MOST_PIXELS // 10**6} million.",
            place=scan.place(pixels.index(most)),
            remedy="Scan it at 200 dpi, or photograph it at 12 megapixels.",
        )
    return scan
