"""Saves a Record in a folder: alone, or with its papers and key."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from pathlib import Path

from generator.bank.option_keys import Engine
from generator.builds.folder import (
    TYPED_IN,
    earlier_folders,
    lock_folder,
    publish,
    staging_folder,
    sweep_up,
)
from generator.builds.history import HOME, OUTPUT, add_to_history, known_folders, relist_build
from generator.builds.locking import FolderBusy
from generator.builds.quizzes import is_marked, quiz_files, quiz_in
from generator.builds.template_paths import with_relative_paths
from generator.held_files import check_free
from generator.marking import marks
from generator.options import QUIET, Listener, progress_callback
from generator.record.document import Record
from generator.record.file import NAME, save_record
from generator.stats.rounding import usual_decimals
from generator.writers.key_table import key_csv
from generator.writers.names import READER_FOLDER, fit_name, reader_files, slug


@dataclass(frozen=True)
class Build:
    """A saved quiz. `pages` counts each PDF's pages, and `sheets` the paper that copies take."""

    record: Record
    folder: Path
    engine: str
    pages: dict[str, int]
    sheets: int
    values: dict[str, str] = field(default_factory=dict)
    """In a preview, what each of the template's names came to."""

    @property
    def reader_files(self) -> list[Path]:
        """The PDF and the Word file of each student who uses a screen reader."""
        return [self.folder / READER_FOLDER / name for name in reader_files(self.record)]


def folder_names(name: str, class_name: str, home: Path) -> Iterator[Path]:
    """Yield the usual folder, and then those to try if it is taken."""
    own = slug(class_name).lower()
    for steps in [[name], [name, own]] if own else [[name]]:
        folder = home / OUTPUT / "-".join(steps)
        # An earlier release may have made it under its whole name.
        yield (folder := folder if os.path.exists(folder) else folder.with_name(fit_name(*steps)))
    yield from (folder.with_name(f"{folder.name}-{number}") for number in count(2))


@contextmanager
def _claim_folder(record: Record, folder: str | Path | None, home: Path) -> Iterator[Path]:
    """Lock and yield the folder. For None, a new one is named for the date and the title."""
    if folder is not None:
        with lock_folder(Path(folder)):
            yield Path(folder)
        return
    name = f"{date.today()}-{slug(record.title).lower() or record.kind}"
    for each in (f for f in folder_names(name, record.plan.class_name, home) if not f.exists()):
        with ExitStack() as stack:
            try:
                stack.enter_context(lock_folder(each, wait=False))
            except FolderBusy:
                continue
            if not (each / NAME).exists():
                yield each
                return


@contextmanager
def _replace_build(
    record: Record, folder: Path, home: Path, listener: Listener, *, keep_earlier: bool
) -> Iterator[Path]:
    """Yield a stage, whose files then take the place of the build in the locked folder.

    Another quiz there goes to earlier/ whole, with its marks. This quiz's marks are rescored.
    """
    record = with_relative_paths(record, folder, home)
    is_another = quiz_in(folder) not in (None, record.key)
    worth_keeping = keep_earlier or is_marked(folder) or earlier_folders(folder)
    whole = quiz_files(folder) if is_another and worth_keeping else []
    with ExitStack() as stack:
        if is_marked(folder) and not is_another:
            # Imported here, as most builds have no marks and start sooner without.
            from generator.builds.regrading import rescore_on_save

            check_free(folder / marks.NAME)
            stack.enter_context(rescore_on_save(record, folder, home, listener.notice))
        with staging_folder(folder) as stage:
            yield stage
            save_record(record, stage / NAME)
            kept = publish(stage, folder, keep_earlier=keep_earlier, whole=whole)
    if kept and whole:
        relist_build(home, kept, always=True)
        also = ", with its marks" if is_marked(kept) else ""
        listener.notice(f"The build that this replaces is now in {kept}{also}.")
    elif kept and (folder / f"{record.kind}.pdf").exists():
        listener.notice(f"The build that this replaces is now in {kept}.")
    if kept and (kept / TYPED_IN).exists():
        listener.notice(f"Answers that you typed for it are safe in {kept / TYPED_IN}. Mark that.")


def _write_reader_files(record: Record, folder: Path, listener: Listener) -> None:
    if not (files := reader_files(record)):
        return
    from generator.writers.screen_reader import sight_notices, write_for_reader

    folder.mkdir()
    for name, (seat, form) in files.items():
        (folder / name).write_bytes(write_for_reader(record, seat, form, listener.notice))
    for seat in dict.fromkeys(seat for seat, _ in files.values()):
        for notice in sight_notices(record, seat):
            listener.notice(notice)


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

    sweep_up(known_folders(home))
    total = len(record.copies) + len(record.versions)
    step = progress_callback(listener, "Typesetting")
    with _claim_folder(record, folder, home) as folder:
        with _replace_build(record, folder, home, listener, keep_earlier=keep_earlier) as stage:
            earlier = folder if reuse_pages else None
            printed = print_record(
                record, stage, engine, listener.notice, lambda done: step(done, total), earlier
            )
            (stage / "key.csv").write_bytes(key_csv(record))
            _write_reader_files(record, stage / READER_FOLDER, listener)
            step(total, total)
        add_to_history(home, folder, record, engine, listed=listed)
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
    with _claim_folder(record, folder, home) as folder:
        with _replace_build(record, folder, home, listener, keep_earlier=keep_earlier):
            pass
        add_to_history(home, folder, record)
    return folder


def record_to_edit(record: Record, folder: Path, home: Path) -> Record:
    """Return the folder's record as an edit should start from it."""
    if not is_marked(folder):
        return record
    from generator.builds.regrading import protect_marks

    return protect_marks(record, folder, home)
