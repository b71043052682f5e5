"""A class sits a scannable build, and its pages come back as files."""

import json
import sys
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pikepdf
import pypdfium2
from PIL import ExifTags, Image, ImageOps

from generator.marking.crops import cut_from_page
from generator.marking.scanned import split_cut
from generator.writers.pdf.pdfium_lock import PDFIUM_LOCK
from tests.scans import damage, pencil


@dataclass
class Sheet:
    """A page of the whole PDF, from 1. `choices` holds the kind of each mark, and what it meant."""

    page: int
    picture: object
    dots: float
    choices: dict = field(default_factory=dict)


def rendered(pdf, page, dpi=200):
    with (
        PDFIUM_LOCK,
        closing(pypdfium2.PdfDocument(pdf)) as document,
        closing(document[page - 1]) as one,
        closing(one.render(dpi / 72, grayscale=True)) as bitmap,
    ):
        return bitmap.to_pil().copy()


def open_picture(folder, name):
    """One of the reader's pictures, as the browser shows it."""
    file, edges = split_cut(name)
    source = BytesIO(cut_from_page(folder / file, edges)) if edges else folder / file
    with Image.open(source) as picture:
        return ImageOps.exif_transpose(picture)


def layout_of(folder):
    """By page and then question, the box of each option."""
    pages = defaultdict(lambda: defaultdict(dict))
    for entry in json.loads((folder / "layout.json").read_text()):
        pages[entry["page"]][entry["question"]][entry["option"]] = entry["box"]
    return pages


def sat(folder, page, rng=None, *, dpi=200, kind=None, letter=None, layout=None):
    """One page with every answer given: in the one `kind` of mark, or else in all kinds."""
    rng = rng or np.random.default_rng(page)
    sheet = Sheet(page, rendered(folder / "quiz.pdf", page, dpi), float(dpi) / 25.4)
    hand = pencil.Hand(sheet.picture, sheet.dots, rng)
    odds = np.array(list(pencil.KINDS.values()))
    for question, boxes in (layout or layout_of(folder))[page].items():
        if None in boxes:
            pencil.answer(hand, boxes[None])
        elif len(boxes) > 1:
            way = kind or str(rng.choice(list(pencil.KINDS), p=odds / odds.sum()))
            sheet.choices[question] = way, pencil.choose(hand, boxes, way, letter)
    return sheet


def as_pdf(path, pictures, quality=75, *, flipped=False):
    """As a copier saves them: each page is one JPEG, or one picture of single bits.

    A `flipped` one is stored upside down, and drawn the right way up.
    """
    with pikepdf.new() as whole:
        for picture in pictures:
            page = BytesIO()
            manner = {} if picture.mode == "1" else {"quality": quality}
            stored = ImageOps.flip(picture) if flipped else picture
            stored.save(page, "pdf", resolution=max(picture.size) / 11, **manner)
            whole.pages.extend(pikepdf.open(page).pages)
            if flipped:
                _, _, wide, tall = (last := whole.pages[-1]).mediabox
                last.Contents = whole.make_stream(
                    f"{wide} 0 0 -{tall} 0 {tall} cm /image Do".encode()
                )
        whole.save(path)
    return path


def save_oriented(picture, path, orientation, **manner):
    """Stored turned or mirrored, with the EXIF tag by which a viewer shows it as it was."""
    undo = picture.copy()
    undo.getexif()[ExifTags.Base.Orientation] = {6: 8, 8: 6}.get(orientation, orientation)
    (exif := Image.Exif())[ExifTags.Base.Orientation] = orientation
    ImageOps.exif_transpose(undo).save(path, exif=exif, **manner)
    return path


def as_zip(path, contents, compression=ZIP_DEFLATED):
    with ZipFile(path, "w", compression) as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return path


def copier_scan(folder, path, pages):
    """The build's first pages, filled in and scanned in grey at 200 dpi."""
    rng, layout = np.random.default_rng(pages), layout_of(folder)
    sheets = (sat(folder, page, rng, layout=layout) for page in range(1, pages + 1))
    return as_pdf(path, (damage.scanned(each.picture, each.dots, rng) for each in sheets))


if __name__ == "__main__":
    copier_scan(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
