"""Makes the results of marking from the marks as they stand, setting only what has changed."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

from generator.bank.option_keys import Engine
from generator.builds.folder import lock_folder
from generator.builds.history import engine_of
from generator.builds.markbooks import TABLE_WRITERS, open_markbook
from generator.builds.results import (
    FEEDBACK,
    find_last_pdf,
    read_slip_heights,
    save_result,
    save_slip_heights,
)
from generator.errors import Cancelled, StatsheetError, gather
from generator.marking.book import Markbook
from generator.options import Listener, progress_callback
from generator.writers.order import ExportOrder
from generator.writers.pdf.warming import warm_up


def _choose_engine(folder: Path, engine: Engine | None) -> Engine:
    # A name that was typed in since the build may be more than LaTeX can set.
    return engine or ("typst" if engine_of(folder) == "typst" else "auto")


def warm_up_press(folder: Path, engine: Engine | None, count: int) -> None:
    """Have so many typesetters loading while the papers are marked."""
    warm_up(_choose_engine(folder, engine), count, plots=False)


def make_results(
    record: Path, names: Sequence[str], engine: Engine | None, listener: Listener
) -> list[Path]:
    """Write each result that can be written, and then raise for those that could not."""
    folder, step, stopped = record.parent, progress_callback(listener, "Typesetting"), Event()

    def advance(done: int, total: int) -> None:
        if stopped.is_set():
            raise Cancelled
        step(done, total)

    order = ExportOrder(listener.notice, _choose_engine(folder, engine), advance)

    def write(name: str) -> Path:
        content = pdfs[name].result() if name in pdfs else TABLE_WRITERS[name](book)
        return save_result(folder, name, content, listener.notice)

    # Locked throughout, so that a mark given meanwhile cannot be followed by an older result.
    with lock_folder(folder), ThreadPoolExecutor() as pool:
        book = open_markbook(record)
        try:
            wanted = (name for name in names if name not in TABLE_WRITERS)
            pdfs = {name: pool.submit(_make_pdf, book, folder, name, order) for name in wanted}
            return gather(write, names)
        finally:
            stopped.set()


def _make_pdf(book: Markbook, folder: Path, name: str, order: ExportOrder) -> bytes:
    # Imported here, as a key press in the browser needs none of them.
    from generator.marking.feedback_sheets import feedback_sheets
    from generator.marking.report import report_booklet
    from generator.writers.layout.elements import Booklet
    from generator.writers.pdf.press import Printable, booklets_pdf

    booklets: Sequence[Booklet | Printable]
    if name == FEEDBACK:
        booklets, heights = feedback_sheets(book, read_slip_heights(folder))
        save_slip_heights(folder, heights)
    else:
        booklets = [report_booklet(book)]
    if not booklets:
        raise StatsheetError("No student's paper is marked yet, so there is no feedback.")
    return booklets_pdf(
        booklets,
        book.record.paper,
        f"{book.record.title} ({name.removesuffix('.pdf')})",
        order.engine,
        order.notify,
        duplex=name == FEEDBACK and book.record.duplex,
        advance=lambda done: order.advance(done, len(booklets)),
        earlier=find_last_pdf(folder, name),
        boxes=True,
    )
