"""Reads what a build printed."""

import csv
import re

import pypdfium2


def page_texts(path):
    with pypdfium2.PdfDocument(path) as pdf:
        # pdfium marks a hyphen at a line's end with a non-character.
        texts = [page.get_textpage().get_text_range().replace("\ufffe", "-") for page in pdf]
    return [" ".join(text.split()) for text in texts]


def squeezed(text):
    return re.sub(r"[\s\u200b]", "", text)


def key_rows(folder):
    with (folder / "key.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
