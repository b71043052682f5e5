"""The formats that a Record can be exported to.

Each is a module with `write(record, notify) -> list[bytes]`, in the order of its file names. It
tells `notify` of anything that the format cannot hold.
"""

from collections.abc import Callable
from importlib import import_module

from generator.errors import StatsheetError, did_you_mean
from generator.record.document import Record

Notify = Callable[[str], None]

# A format's module, and the names of its files. {kind} is worksheet, quiz or exam.
FORMATS = {
    "csv": ("key_table", ("key.csv",)),
    "xlsx": ("workbook", ("key.xlsx",)),
    "json": ("key_json", ("key.json",)),
    "zipgrade": ("zipgrade", ("zipgrade.csv",)),
    "tex": ("tex_bundle", ("latex.zip",)),
    "canvas": ("online.canvas", ("canvas.zip",)),
    "moodle": ("online.moodle", ("moodle.xml",)),
    "docx": ("word.files", ("{kind}.docx", "key.docx")),
}


def default_names(record: Record) -> list[str]:
    return [name.format(kind=record.kind) for _, names in FORMATS.values() for name in names]


def exported(record: Record, form: str, notify: Notify) -> dict[str, bytes]:
    if form not in FORMATS:
        hint = did_you_mean(form, FORMATS) or f" The formats are {', '.join(FORMATS)}."
        raise StatsheetError(f'There is no format "{form}".{hint}')
    module, names = FORMATS[form]
    # Each writer's libraries are slow to import, so only the one in use is.
    files: list[bytes] = import_module(f"generator.writers.{module}").write(record, notify)
    return {name.format(kind=record.kind): data for name, data in zip(names, files, strict=True)}
