"""The students' copies and the key, as two .docx files."""

from collections.abc import Callable
from functools import cache, partial
from io import BytesIO

from generator.figures.drawing import Drawing
from generator.record.document import Paper, Record
from generator.writers.flowing import drop_fixed_layout, fixed_layout_notices
from generator.writers.layout import handout, key
from generator.writers.layout.elements import PAPER, Booklet, Trim
from generator.writers.layout.headings import label_namesakes
from generator.writers.order import ExportOrder, Notify
from generator.writers.plot_files import PlotFiles
from generator.writers.word import sections
from generator.writers.word.body import WordParagraph, walk_paragraphs
from generator.writers.word.keeps import booklet_blocks
from generator.writers.word.markup import w, xml_part
from generator.writers.word.package import Package
from generator.writers.word.printer import Printer
from generator.writers.word.styles import LARGE_SUFFIX, styles_part, usual_looks

_DPI = 300


def write(record: Record, order: ExportOrder) -> list[bytes]:
    # Every copy would otherwise repeat the same notice.
    once = cache(order.notify)
    for notice in fixed_layout_notices(record, "Word"):
        once(notice)
    if any(copy.large_print for copy in record.copies):
        once("LibreOffice 7 shows equations at 12 pt. Print large print from Word or the PDF.")
    record = drop_fixed_layout(record)
    copies = []
    for copy, version in label_namesakes(record).handouts():
        size = handout.LARGE_SIZE if copy.large_print else handout.SIZE
        copies.append((handout.lay_out_copy(record, copy, version), size))
        order.advance(0, len(record.copies))
    keys = [(booklet, key.SIZE) for booklet in key.key_booklets(record)]
    plots, step = PlotFiles(), order.stepper(len(copies) + len(keys))
    # Each plot is drawn once, however many copies show it.
    png = cache(partial(plots.png, dpi=_DPI))
    documents = [
        _build_document(copies, record.title, record.paper, png, once, step, duplex=record.duplex),
        _build_document(keys, f"{record.title} (answer key)", record.paper, png, once, step),
    ]
    for notice in plots.missing_glyph_notices():
        once(notice)
    return documents


def _build_document(
    booklets: list[tuple[Booklet, float]],
    title: str,
    paper: Paper,
    png: Callable[[Drawing], bytes],
    notify: Notify,
    step: Callable[[], None],
    *,
    duplex: bool = False,
) -> bytes:
    """Return a .docx of the booklets, each of which comes with the size of its ordinary text."""
    page = Trim(*PAPER[paper])
    normal = min(size for _, size in booklets)
    pages = []
    everything: list[WordParagraph] = []
    for booklet, size in booklets:
        blocks = booklet_blocks(booklet, page, size)
        banner, footer = sections.banner(booklet), sections.footer(booklet, page)
        pages.append((blocks, banner if booklet.banner else None, footer))
        own = [*walk_paragraphs(blocks), banner, footer]
        if size > normal:
            # Large print among ordinary copies has styles of its own.
            for paragraph in own:
                paragraph.style += LARGE_SUFFIX
        everything += own
    looks, package = usual_looks(everything), Package(notify)
    package.add("styles", styles_part(looks, normal))
    package.add("settings", sections.settings_part(duplex=duplex))
    printer = Printer(looks, package, png)
    # Encoded a booklet at a time, as a class set in one string would be copied over and over.
    opening, closing = xml_part("document", w("body", "|")).split("|")
    body = BytesIO()
    body.write(opening.encode())
    for number, ((*blocks, last), head, foot) in enumerate(pages, 1):
        margins = {"header": xml_part("hdr", printer.paragraph(head))} if head else {}
        margins["footer"] = xml_part("ftr", printer.paragraph(foot, sections.page_numbers(number)))
        cited = {kind: package.add(kind, xml) for kind, xml in margins.items()}
        section = sections.section_properties(page, cited, duplex=duplex)
        # A section's properties sit in its last paragraph, but the last section's close the body.
        inside, after = ("", section) if number == len(pages) else (section, "")
        assert isinstance(last, WordParagraph)
        mark = sections.end_bookmark(number)
        xml = printer.blocks(blocks) + printer.paragraph(last, mark, inside) + after
        body.write(package.encode_xml(xml))
        step()
    body.write(closing.encode())
    return package.to_bytes(body.getvalue(), title)
