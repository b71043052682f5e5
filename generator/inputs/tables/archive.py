"""Sizes up an xlsx or .ods file before it is parsed, since a small zip can unpack to a huge one."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from generator.errors import StatsheetError

MAX_UNPACKED = 10_000_000
MAX_PARTS = 500
MAX_SPAN = 1_500_000
# openpyxl's time follows the count of XML elements. A cell takes two or three; a style costs
# about ten times as much, and so has a limit of its own.
MAX_ELEMENTS = 150_000
MAX_SETTINGS = 10_000
_SETTINGS = ("styles.xml", "workbook.xml", ".rels", "[Content_Types].xml")
_OTHER_FORMATS = {
    ".iwa": "a Numbers or Pages file. Export it to Excel or CSV.",
    "word/document.xml": "a Word document. Paste its table into a spreadsheet, and save that.",
    "ppt/presentation.xml": "a slide show. Paste its table into a spreadsheet, and save that.",
    "xl/workbook.bin": "a binary workbook, .xlsb. Save it as xlsx or CSV.",
}
COPY_OUT = "Copy the table alone into a new workbook, or save it as CSV."


def check_archive(content: bytes, path: str) -> bool:
    """Refuse what is past a limit, or no workbook. Return whether it is an xlsx one."""

    def past(limit: str) -> StatsheetError:
        return StatsheetError(f"{path} is past the limit of {limit}. {COPY_OUT}")

    with ZipFile(BytesIO(content)) as archive:
        parts = archive.infolist()
        for ending, kind in _OTHER_FORMATS.items():
            if any(part.filename.endswith(ending) for part in parts):
                raise StatsheetError(f"{path} is {kind}")
        is_xlsx = "[Content_Types].xml" in archive.namelist()
        if not is_xlsx and "META-INF/manifest.xml" not in archive.namelist():
            raise StatsheetError(f"{path} is a zip archive. Unpack it, and use the table inside.")
        if len(parts) > MAX_PARTS:
            raise past(f"{MAX_PARTS} parts in a workbook")
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise past(f"{MAX_UNPACKED // 1_000_000} MB for an unpacked workbook")
        elements = settings = 0
        for part in parts:
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("a compression that a workbook does not allow")
            with archive.open(part) as stream:
                # Reading by size never inflates more than the part admits to.
                xml = stream.read(part.file_size + 1)
            if b"<!ENTITY" in xml.replace(b"\0", b""):
                raise ValueError("entities, which a workbook does not allow")
            count = xml.count(b"<") - xml.count(b"</")
            elements += count
            settings += count if part.filename.endswith(_SETTINGS) else 0
    if settings > MAX_SETTINGS:
        raise past(f"{MAX_SETTINGS:,} styles and settings in a workbook")
    if elements > MAX_ELEMENTS:
        raise past(f"{MAX_ELEMENTS:,} XML elements in a workbook (about 70,000 cells)")
    return is_xlsx
