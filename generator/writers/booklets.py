"""The exports that are PDFs: answers, worked solutions and slides."""

from collections.abc import Sequence

from generator.record.document import Record
from generator.writers.layout.answer_sheet import answer_sheet, dealt_versions
from generator.writers.layout.elements import Booklet
from generator.writers.layout.headings import version_name
from generator.writers.layout.key import solutions_booklet
from generator.writers.layout.slide_show import slide_show
from generator.writers.order import ExportOrder
from generator.writers.pdf.press import booklets_pdf


def write_answers(record: Record, order: ExportOrder) -> list[bytes]:
    booklets = [answer_sheet(record, *each) for each in dealt_versions(record)]
    return _bind(record, order, booklets, "answers", duplex=record.duplex)


def write_solutions(record: Record, order: ExportOrder) -> list[bytes]:
    booklets = [solutions_booklet(record, *each) for each in dealt_versions(record)]
    return _bind(record, order, booklets, "worked solutions", duplex=record.duplex)


def write_slides(record: Record, order: ExportOrder) -> list[bytes]:
    _, version = next(record.handouts())
    if len({copy.version for copy in record.copies}) > 1:
        shown = version_name(version) or f"the copy with code {version.code}"
        order.notify(f"The slides show {shown}. The other copies have other numbers.")
    return _bind(record, order, [slide_show(record, version)], "slides", duplex=False)


def _bind(
    record: Record, order: ExportOrder, booklets: Sequence[Booklet], subject: str, *, duplex: bool
) -> list[bytes]:
    pdf = booklets_pdf(
        booklets,
        record.paper,
        f"{record.title} ({subject})",
        order.engine,
        order.notify,
        duplex=duplex,
        advance=lambda done: order.advance(done, len(booklets)),
    )
    return [pdf]
