"""Renders a drawing's ink as a vector file, in a worker.

On paper the typesetter sets the labels. They come out in the page's own font and in any script,
and a plot without text takes a tenth of the time. The ink goes straight to matplotlib's renderers,
as a Figure would take longer to import and to save than the ink takes to draw.
"""

# matplotlib gives no types for its SVG and PDF renderers.
# mypy: allow-untyped-calls

from functools import lru_cache
from io import BytesIO, StringIO

import matplotlib

from generator.figures.ink import Ink
from generator.figures.painting import paint

_DPI = 72
matplotlib.rcdefaults()
matplotlib.rcParams["svg.hashsalt"] = "statsheet"


def _render_svg(ink: Ink) -> bytes:
    from matplotlib.backends.backend_svg import RendererSVG

    text, unsigned = StringIO(), dict.fromkeys(("Creator", "Date", "Format", "Type"))
    renderer = RendererSVG(ink.width, ink.height, text, metadata=unsigned)
    paint(ink, renderer)
    renderer.finalize()
    return text.getvalue().encode()


def _render_pdf(ink: Ink) -> bytes:
    from matplotlib.backends.backend_pdf import PdfFile, RendererPdf

    content = BytesIO()
    file = PdfFile(content, metadata=dict.fromkeys(("Creator", "Producer", "CreationDate")))
    file.newPage(ink.width / _DPI, ink.height / _DPI)
    renderer = RendererPdf(file, _DPI, ink.height / _DPI, ink.width / _DPI)
    paint(ink, renderer)
    renderer.finalize()
    file.finalize()
    file.close()
    return content.getvalue()


@lru_cache(maxsize=256)
def _render_ink(ink: Ink, form: str) -> bytes:
    return {"svg": _render_svg, "pdf": _render_pdf}[form](ink)


def render_files(inks: dict[str, Ink]) -> dict[str, bytes]:
    return {name: _render_ink(ink, name.rpartition(".")[2]) for name, ink in inks.items()}
