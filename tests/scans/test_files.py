"""PDFs, photos and zips are read as a viewer shows them."""

import subprocess
import sys
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_STORED

import openpyxl
import pikepdf
import pytest
from PIL import Image, ImageOps

from generator.errors import StatsheetError
from generator.marking.scanned import is_scan
from generator.marking.scans import pdf_pages, zips
from tests.marking.classroom import row, table
from tests.scans import piles

UPRIGHT = "612 0 0 792 0 0 cm /A Do"


def encode(picture, form="jpeg"):
    picture.save(stored := BytesIO(), form)
    return stored.getvalue()


def embed(pdf, picture, **more):
    name = pikepdf.Name
    shape = {"Width": picture.width, "Height": picture.height, "BitsPerComponent": 8}
    kind = {"Subtype": name.Image, "ColorSpace": name.DeviceGray, "Filter": name.DCTDecode}
    return pdf.make_stream(encode(picture), **shape, **kind, **more)


def add_page(pdf, drawing, pictures, size=(612, 792), **more):
    page = pdf.add_blank_page(page_size=size)
    page.Resources = pikepdf.Dictionary(XObject=pikepdf.Dictionary(**pictures))
    page.Contents = pdf.make_stream(drawing.encode())
    for key, value in more.items():
        page[f"/{key}"] = value


def test_a_pdf_is_read_as_a_viewer_shows_it(sitting):
    sat, pdf = sitting(), pikepdf.new()
    page, other = sat.page(1, "C"), sat.page(1, "A")
    turned, black = page.rotate(90, expand=True), Image.new("L", page.size)
    add_page(pdf, f"q {UPRIGHT} Q", {"A": embed(pdf, page)})
    add_page(pdf, "0 -792 612 0 0 792 cm /A Do", {"A": embed(pdf, turned)}, Rotate=90)
    add_page(pdf, "612 0 0 -792 0 792 cm /A Do", {"A": embed(pdf, ImageOps.flip(page))})
    add_page(pdf, "-612 0 0 792 612 0 cm /A Do", {"A": embed(pdf, ImageOps.mirror(page))})
    add_page(pdf, f"-1 0 0 1 612 0 cm {UPRIGHT}", {"A": embed(pdf, ImageOps.mirror(page))})
    add_page(pdf, UPRIGHT, {"A": embed(pdf, ImageOps.invert(page), Decode=[1, 0])})
    add_page(pdf, UPRIGHT, {"A": embed(pdf, black, SMask=embed(pdf, ImageOps.invert(page)))})
    add_page(pdf, UPRIGHT, {"A": embed(pdf, page.resize((2550, 1100)))})
    halves = {"A": page.crop((0, 0, 1275, 825)), "B": page.crop((0, 825, 1275, 1650))}
    strips = "q 612 0 0 396 0 396 cm /A Do Q 612 0 0 396 0 0 cm /B Do"
    add_page(pdf, strips, {name: embed(pdf, half) for name, half in halves.items()})
    spread = Image.new("L", (2550, 1650))
    spread.paste(other)
    spread.paste(page, (1275, 0))
    both, right = {"A": embed(pdf, spread)}, [612, 0, 1224, 792]
    add_page(pdf, "1224 0 0 792 0 0 cm /A Do", both, (1224, 792), CropBox=right)
    add_page(pdf, "1224 0 0 792 -612 0 cm /A Do", both)
    add_page(pdf, "612 0 612 792 re W n 1224 0 0 792 0 0 cm /A Do", both, (1224, 792))
    pdf.save(path := sat.home / "pile.pdf")
    assert list(pdf_pages.find_plain_jpegs(path, 12)) == [0, 1]
    assert sat.mark(path) == {"0041": "C"}
    assert [each.response for each in sat.book.sat[0].paper.entry("1").heard] == ["C"] * 12


@pytest.mark.parametrize("form", ["jpg", "png", "tif", "webp"])
def test_a_picture_is_read_in_each_exif_orientation(sitting, form):
    sat = sitting()
    page = sat.page(1, dpi=120)
    files = [piles.save_oriented(page, sat.home / f"{n}.{form}", n) for n in range(1, 9)]
    assert sat.mark(*files) == {"0041": "B"}
    assert len(sat.book.sat[0].paper.entry("1").heard) == 8


@pytest.mark.parametrize("head", [b"\0\0\0\x18ftypheic", b"RIFF\0\0\0\0WEBPVP8 ", b"PK\3\4"])
def test_a_damaged_photo_or_zip_is_named(sitting, head):
    sat = sitting()
    (path := sat.home / "photos.zip").write_bytes(head + bytes(99))
    assert sat.mark(path) == {}
    assert "photos.zip could not be read. The file is damaged" in sat.heard


def test_a_zip_is_read_through_its_folders_and_every_file_accounted_for(sitting):
    sat = sitting()
    photo = encode(sat.page(2, "B"))
    contents = {
        "pile.pdf": sat.file("pile.pdf", sat.page(1, "A")).read_bytes(),
        "Period 2/": b"",
        "Period 2/late/IMG_1.JPG": photo,
        "../../IMG_1.webp": encode(sat.page(3, "C"), "webp"),
        "__MACOSX/Period 2/._IMG_1.JPG": b"\0\5\26\7",
        "Period 2/.DS_Store": b"Bud1",
        "Period 2/Thumbs.db": b"thumbs",
        ".trash/IMG_2.JPG": encode(sat.page(4)),
        "IMG_1.MOV": b"\0\0\0\x14ftypqt  ",
        "more.zip": piles.as_zip(sat.home / "more.zip", {"a.jpg": photo}).read_bytes(),
        "notes.csv": b"a,b\n",
    }
    pile = piles.as_zip(sat.home / "photos.zip", contents, ZIP_STORED)
    assert sat.mark(pile) == {"0041": "A", "0042": "B", "0043": "C"}
    strays = [f"photos.zip, {name}" for name in ("IMG_1.MOV", "more.zip", "notes.csv")]
    assert [each.place for each in sat.book.strays] == strays
    assert sat.book.sat[0].paper.pages[0].place == "photos.zip, pile.pdf, page 1"
    assert {each.suffix for each in (sat.folder / "marking/scans").iterdir()} == {".jpg"}
    assert not list(sat.home.rglob("IMG_1*"))
    (loose := sat.home / "loose.jpg").write_bytes(photo)
    sat.mark(loose)
    assert "Pages that had been read before, and were skipped: 1." in sat.heard


def test_a_file_that_cannot_be_unpacked_does_not_stop_the_rest(sitting):
    sat = sitting()
    photos = {f"{n}.jpg": encode(sat.page(n)) for n in (1, 2, 3)}
    pile = piles.as_zip(sat.home / "pile.zip", photos, ZIP_STORED)
    content = bytearray(pile.read_bytes())
    content[5000] ^= 1
    content[content.rindex(b"PK\1\2") + 8] |= 1
    pile.write_bytes(content)
    odd = piles.as_zip(sat.home / "odd.zip", {"a.jpg": photos["1.jpg"]}, ZIP_BZIP2)
    assert sat.mark(pile, odd, piles.as_zip(sat.home / "empty.zip", {})) == {"0042": "B"}
    assert "pile.zip, 1.jpg could not be read. The file is damaged" in sat.heard
    assert "pile.zip, 3.jpg could not be read. It needs a password." in sat.heard
    assert "odd.zip, a.jpg could not be read. It is compressed in an unusual way" in sat.heard
    assert "empty.zip could not be read. It holds no files." in sat.heard


def test_zips_past_a_limit_are_refused_and_leave_nothing(sitting, monkeypatch):
    sat = sitting()
    many = piles.as_zip(sat.home / "many.zip", {f"{n}.jpg": b"" for n in range(2001)})
    with pytest.raises(StatsheetError, match=r"many\.zip: It holds 2,001 files"):
        sat.mark(many)
    vast = piles.as_zip(
        sat.home / "vast.zip", {"a.png": encode(Image.new("1", (9000, 8000)), "png")}
    )
    with pytest.raises(StatsheetError, match=r"vast\.zip, a\.png: It has 72 million pixels"):
        sat.mark(vast)
    monkeypatch.setattr(zips, "MOST_UNPACKED", 1500)
    halves = [piles.as_zip(sat.home / f"{n}.zip", {"a.jpg": bytes(1000)}) for n in (1, 2)]
    with pytest.raises(StatsheetError, match=r"^2\.zip: It unpacks past the limit"):
        sat.mark(*halves)
    assert not list(sat.folder.glob("marking/scans/*"))


def test_documents_and_zipped_tables_are_left_to_the_reader_of_tables(sitting):
    sat = sitting()
    openpyxl.Workbook().save(workbook := sat.home / "typed.zip")
    photo, typed = encode(sat.page(1)), table(sat.home / "typed.csv", row(sat.record, 0))
    others = (
        {"META-INF/manifest.xml": b"", "Thumbnails/thumbnail.png": photo},
        {"preview.jpg": photo, "Index/Document.iwa": b""},
        {"typed.csv": typed.read_bytes()},
    )
    files = [piles.as_zip(sat.home / f"{n}.zip", each) for n, each in enumerate(others)]
    (torn := sat.home / "torn.xlsx").write_bytes(workbook.read_bytes()[:900])
    assert not any(map(is_scan, [workbook, torn, typed, *files]))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit to lower.")
def test_more_files_are_read_than_may_be_open_at_once(sitting):
    sat = sitting()
    small, forms = Image.new("L", (200, 260), 250), ("jpg", "png", "tif", "webp", "pdf")
    files = [sat.file(f"{n}.{form}", small) for n in range(45) for form in forms]
    files += [piles.as_zip(sat.home / f"{n}.zip", {"a.jpg": encode(small)}) for n in range(45)]
    limited = (
        "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40));"
        "from generator.__main__ import main; main()"
    )
    command = [sys.executable, "-c", limited, "mark", sat.folder, *files]
    run = subprocess.run([*command, sat.file("last.jpg", sat.page(1))], capture_output=True)
    assert b"Blank pages that were skipped: 270." in run.stdout + run.stderr
    assert (run.returncode, sat.letters()) == (0, {"0041": "B"})
