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
    """An export. In `names`, {kind} is worksheet, quiz or exam. `label` is for the teacher.

    A file that is for another `site` has the `steps` to import it there, for the page and manual.
    """

    writer: str
    names: tuple[str, ...]
    label: str
    site: str = ""
    steps: tuple[str, ...] = ()


_CANVAS_STEPS = (
    "In the course, open Settings, then Import Course Content.",
    "Choose “QTI .zip file”, pick the file as it is, still zipped, and import it.",
    "Open the new quiz under Quizzes, preview it and publish it. If there are several versions, "
    "use “Assign to” to give each student one.",
)
_MOODLE_STEPS = (
    "In the question bank, choose Import and “Moodle XML format”. Leave “Get category from file” "
    "on, and upload the file.",
    "Make a quiz with the behaviour “Deferred feedback”. Other behaviours show solutions, which "
    "may answer a later part, during the attempt.",
    "Under Grade, set “Attempts allowed” to 1. By default there is no limit, so a student could "
    "submit blanks, read the solutions and try again.",
    "Add one random question from each category that holds questions. Set its mark to the one in "
    "the category’s name.",
)

# By heading, with the rarest last.
# fmt: off
GROUPS = {
    "For the lesson": {
        "docx": Format("word.files:write", ("{kind}.docx", "key.docx"), "Word, to edit"),
        "slides": Format("booklets:write_slides", ("slides.pdf",), "Slides for going over it"),
        "answers": Format("booklets:write_answers", ("answers.pdf",), "Answers for students"),
        "solutions": Format("booklets:write_solutions", ("solutions.pdf",), "Worked solutions"),
    },
    "To give online": {
        "canvas": Format(
            "online.canvas:write", ("canvas.zip",), "Canvas quiz", "Canvas", _CANVAS_STEPS),
        "moodle": Format(
            "online.moodle:write", ("moodle.xml",), "Moodle question bank", "Moodle",
            _MOODLE_STEPS),
    },
    "For marking": {
        "responses": Format(
            "responses:write", ("responses.xlsx",), "Spreadsheet to type answers into"),
        "zipgrade": Format("zipgrade:write", ("zipgrade.csv",), "ZipGrade key"),
        "xlsx": Format("workbook:write", ("key.xlsx",), "Key for Excel, with the mistakes"),
    },
    "For other programs": {
        "tex": Format("tex_bundle.files:write", ("latex.zip",), "LaTeX, to edit or for Overleaf"),
        "csv": Format("key_table:write_csv", ("key.csv",), "Key as CSV"),
        "json": Format("key_table:write_json", ("key.json",), "Key as JSON"),
    },
}
# fmt: on
FORMATS = {name: form for group in GROUPS.values() for name, form in group.items()}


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
    writer, names, *_ = FORMATS[form]
    # Each writer's libraries are slow to import, so only the one in use is.
    write = resolve_name(f"generator.writers.{writer}")
    files: list[bytes] = write(record, ExportOrder(notify, engine, advance))
    return {name.format(kind=record.kind): data for name, data in zip(names, files, strict=True)}
