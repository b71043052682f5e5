"""The formats that a Record can be exported to.

Each has a function `write(record, order) -> list[bytes]`, in the order of its file names.
"""

from pkgutil import resolve_name
from typing import NamedTuple

from generator.bank.option_keys import Engine
from generator.errors import StatsheetError, did_you_mean
from generator.record.document import Record
from generator.writers.order import Advance, ExportOrder, Notify


class Format(NamedTuple):
    """An export. In `names`, {kind} is worksheet, quiz or exam. `label` is for the teacher."""

    writer: str
    names: tuple[str, ...]
    label: str


FORMATS = {
    "answers": Format(
        "booklets:write_answers", ("answers.pdf",), "Answers for students to check their work"
    ),
    "solutions": Format(
        "booklets:write_solutions", ("solutions.pdf",), "Worked solutions for each copy"
    ),
    "slides": Format("booklets:write_slides", ("slides.pdf",), "Slides for going over it in class"),
    "docx": Format("word.files:write", ("{kind}.docx", "key.docx"), "Word, to edit"),
    "responses": Format("responses:write", ("responses.xlsx",), "Spreadsheet to type answers into"),
    "canvas": Format("online.canvas:write", ("canvas.zip",), "Canvas quiz"),
    "moodle": Format("online.moodle:write", ("moodle.xml",), "Moodle question bank"),
    "zipgrade": Format("zipgrade:write", ("zipgrade.csv",), "ZipGrade key"),
    "xlsx": Format("workbook:write", ("key.xlsx",), "Key for Excel, with the mistakes"),
    "csv": Format("key_table:write_csv", ("key.csv",), "Key as a plain table (CSV)"),
    "json": Format("key_table:write_json", ("key.json",), "Key for your own programs (JSON)"),
    "tex": Format("tex_bundle.files:write", ("latex.zip",), "LaTeX, to edit or for Overleaf"),
}


def export_files(
    record: Record,
    form: str,
    notify: Notify,
    engine: Engine = "auto",
    advance: Advance = lambda done, total: None,
) -> dict[str, bytes]:
    if form not in FORMATS:
        hint = did_you_mean(form, FORMATS) or f" The formats are {', '.join(FORMATS)}."
        raise StatsheetError(f'There is no format "{form}".{hint}')
    writer, names, _ = FORMATS[form]
    # Each writer's libraries are slow to import, so only the one in use is.
    write = resolve_name(f"generator.writers.{writer}")
    files: list[bytes] = write(record, ExportOrder(notify, engine, advance))
    return {name.format(kind=record.kind): data for name, data in zip(names, files, strict=True)}
