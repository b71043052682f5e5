"""A Record as the bytes of one file."""

from collections.abc import Sequence
from dataclasses import replace

from generator.bank.option_keys import Engine
from generator.options import QUIET, Listener, progress_callback
from generator.record.document import Copy, Record
from generator.sheets.finding import find_copy
from generator.stats.rounding import usual_decimals
from generator.students.names import fold_name
from generator.writers.archive import zip_files
from generator.writers.exports import export_files
from generator.writers.layout.headings import label_namesakes


def _find_named_copies(record: Record, wanted: str) -> list[Copy]:
    """Find the copies in a list with commas, unless the whole of it is a student's name."""
    whole = fold_name(wanted) in (fold_name(student.name) for student in record.students)
    return [find_copy(record, each) for each in ([wanted] if whole else wanted.split(","))]


def select_copies(record: Record, copies: str | Sequence[str]) -> Record:
    """Return the record with just the copies of these letters, names, ids or codes.

    Namesakes keep the ids that tell them apart in the whole class's print.
    """
    printed = dict(zip(record.copies, label_namesakes(record).copies, strict=True))
    names = [copies] if isinstance(copies, str) else copies
    named = (copy for wanted in names for copy in _find_named_copies(record, wanted))
    chosen = tuple(dict.fromkeys(printed.get(copy, copy) for copy in named))
    labels = {copy.version for copy in chosen}
    versions = tuple(version for version in record.versions if version.label in labels)
    return replace(record, copies=chosen, versions=versions, others=(), set_aside=())


@usual_decimals()
def render(
    record: Record,
    format: str = "pdf",
    *,
    copies: str | Sequence[str] = (),
    engine: Engine = "auto",
    listener: Listener = QUIET,
) -> bytes:
    """Return the students' "pdf", the "key" or an export. Several files come as a zip."""
    record, form = select_copies(record, copies) if copies else record, format.strip().lower()
    step = progress_callback(listener, "Typesetting" if form in ("pdf", "key") else "Exporting")
    step(0, total := len(record.copies) + (len(record.versions) if form == "key" else 0))
    if form in ("pdf", "key"):
        # Imported here, so that commands that print nothing start without the PDF libraries.
        from generator.writers.pdf.press import copies_pdf, key_pdf

        typeset = copies_pdf if form == "pdf" else key_pdf
        return typeset(record, engine, listener.notice, lambda done: step(done, total))
    files = export_files(record, form, listener.notice, engine, step)
    return next(iter(files.values())) if len(files) == 1 else zip_files(list(files.items()))
