"""Writes a Record's files."""

from dataclasses import dataclass, field
from pathlib import Path

from generator.api.folder import publish, staging
from generator.api.options import Listener
from generator.bank.plan import Engine
from generator.record import file as record_file
from generator.record.document import Record
from generator.writers.key_table import key_csv

OUTPUT = Path("output")


@dataclass(frozen=True)
class Build:
    """`pages` counts each PDF's pages, and `sheets` the paper that the copies take."""

    record: Record
    folder: Path
    engine: str
    pages: dict[str, int]
    sheets: int
    values: dict[str, str] = field(default_factory=dict)
    """In a preview, what each of the template's names came to."""


def write(
    record: Record, folder: Path, engine: Engine, listener: Listener, *, keep_earlier: bool = True
) -> Build:
    # Imported here, so that commands that print nothing start without the PDF libraries.
    from generator.writers.pdf.press import print_record

    total = len(record.copies) + len(record.versions)
    with staging(folder) as stage:
        printed = print_record(
            record,
            stage,
            engine,
            listener.notice,
            lambda done: listener.progress("Typesetting", done, total),
        )
        (stage / "key.csv").write_bytes(key_csv(record))
        record_file.save_record(record, stage / record_file.NAME)
        kept = publish(stage, folder, keep_earlier=keep_earlier)
    if kept:
        listener.notice(f"The folder held a different build, which is now in {kept}.")
    return Build(record, folder, printed.engine, printed.pages, printed.sheets)
