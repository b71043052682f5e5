"""Saves a Record in a folder: alone, or with its papers and key."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from pathlib import Path

from generator.bank.option_keys import Engine
from generator.builds.folder import earlier_folders, locked, publish, staging, sweep
from generator.builds.history import HOME, OUTPUT, enter, folders, found
from generator.builds.locking import Busy
from generator.builds.quizzes import belongings, is_marked, quiz_in
from generator.options import QUIET, Listener, stepping
from generator.record.document import Record
from generator.record.file import NAME, save_record
from generator.stats.rounding import usual_decimals
from generator.writers.key_table import key_csv
from generator.writers.names import slug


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


def folder_names(name: str, class_name: str, home: Path) -> Iterator[Path]:
    """The usual folder, and then those to try if it is taken."""
    yield home / OUTPUT / name
    if own := slug(class_name).lower():
        name = f"{name}-{own}"
        yield home / OUTPUT / name
    yield from (home / OUTPUT / f"{name}-{number}" for number in count(2))


@contextmanager
def _claimed(record: Record, folder: str | Path | None, home: Path) -> Iterator[Path]:
    """The folder, locked. For None, a new one that is named for the date and the title."""
    if folder is not None:
        with locked(Path(folder)):
            yield Path(folder)
        return
    name = f"{date.today()}-{slug(record.title).lower() or record.kind}"
    for each in (f for f in folder_names(name, record.plan.class_name, home) if not f.exists()):
        with ExitStack() as stack:
            try:
                stack.enter_context(locked(each, wait=False))
            except Busy:
                continue
            if not (each / NAME).exists():
                yield each
                return


@contextmanager
def _replacing(
    record: Record, folder: Path, home: Path, listener: Listener, *, keep_earlier: bool
) -> Iterator[Path]:
    """Yield a stage, whose files then take the place of the build in the locked folder.

    Another quiz there goes to earlier/ whole, with its marks. This quiz's marks are rescored.
    """
    is_another = quiz_in(folder) not in (None, record.key)
    worth_keeping = keep_earlier or is_marked(folder) or earlier_folders(folder)
    whole = belongings(folder) if is_another and worth_keeping else []
    with ExitStack() as stack:
        if is_marked(folder) and not is_another:
            # Imported here, as most builds have no marks and start sooner without.
            from generator.builds.regrading import rescoring

            stack.enter_context(rescoring(record, folder, home, listener.notice))
        with staging(folder) as stage:
            yield stage
            save_record(record, stage / NAME)
            kept = publish(stage, folder, keep_earlier=keep_earlier, whole=whole)
    if kept and whole:
        found(home, kept, always=True)
        also = ", with its marks" if is_marked(kept) else ""
        listener.notice(f"The build that this replaces is now in {kept}{also}.")
    elif kept and (folder / f"{record.kind}.pdf").exists():
        listener.notice(f"The build that this replaces is now in {kept}.")


@usual_decimals()
def save(
    record: Record,
    folder: str | Path | None = None,
    *,
    home: Path = HOME,
    engine: Engine = "auto",
    listener: Listener = QUIET,
    keep_earlier: bool = True,
    listed: bool = True,
    reuse_pages: bool = False,
) -> Build:
    """Write the papers, the key and the record. The history shows it if it is `listed`.

    With `reuse_pages`, only those that the folder's PDFs lack are typeset.
    """
    # Imported here, so that commands that print nothing start without the PDF libraries.
    from generator.writers.pdf.press import print_record

    sweep(folders(home))
    total, step = len(record.copies) + len(record.versions), stepping(listener, "Typesetting")
    with _claimed(record, folder, home) as folder:
        with _replacing(record, folder, home, listener, keep_earlier=keep_earlier) as stage:
            earlier = folder if reuse_pages else None
            printed = print_record(
                record, stage, engine, listener.notice, lambda done: step(done, total), earlier
            )
            (stage / "key.csv").write_bytes(key_csv(record))
            step(total, total)
        enter(home, folder, record, engine, listed=listed)
    return Build(record, folder, printed.engine, printed.pages, printed.sheets)


@usual_decimals()
def store(
    record: Record,
    folder: str | Path | None = None,
    *,
    home: Path = HOME,
    keep_earlier: bool = True,
    listener: Listener = QUIET,
) -> Path:
    """Write the record alone. The files made from the one that it replaces go with that."""
    with _claimed(record, folder, home) as folder:
        with _replacing(record, folder, home, listener, keep_earlier=keep_earlier):
            pass
        enter(home, folder, record)
    return folder


def for_editing(record: Record, folder: Path, home: Path) -> Record:
    """Return the folder's record as an edit should start from it."""
    if not is_marked(folder):
        return record
    from generator.builds.regrading import as_marked

    return as_marked(record, folder, home)
