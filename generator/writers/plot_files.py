"""Plots as files that carry their own lettering, for formats with no typesetter behind them.

Each label is outlined once and then painted like any other shape. That is many times as fast as
matplotlib's own text, and needs none of its process-wide settings.
"""

from functools import cache
from io import BytesIO
from pathlib import Path as File

import matplotlib
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.font_manager import FontProperties
from matplotlib.ft2font import FT2Font
from matplotlib.path import Path
from matplotlib.textpath import TextPath
from matplotlib.transforms import Affine2D
from PIL import Image

from generator.figures.drawing import Drawing, Label
from generator.figures.painting import Painting
from generator.record.blocks import X, Y, unmark_variables
from generator.writers.tex import describe_char

_FOLDER = File(matplotlib.get_data_path(), "fonts", "ttf")
# The second of each pair has more scripts.
_FONTS = {
    "plain": ("STIXGeneral.ttf", "DejaVuSans.ttf"),
    "bold": ("STIXGeneralBol.ttf", "DejaVuSans-Bold.ttf"),
    "italic": ("STIXGeneralItalic.ttf",),
}
_GREYS = bytes(shade for shade in range(256) for _ in "rgb")
_BOX = "□"
_SHARE_BEFORE = {"left": 0.0, "center": 0.5, "right": 1.0}


@cache
def _font_characters(font: str) -> frozenset[str]:
    return frozenset(map(chr, FT2Font(str(_FOLDER / font)).get_charmap()))


class PlotFiles:
    """Renders one export's plots. `missing` gathers characters with no font, shown as a box."""

    def __init__(self) -> None:
        self.missing: set[str] = set()
        self._outlines: dict[tuple[str, bool, str], Path] = {}

    def png(self, drawing: Drawing, dpi: int) -> bytes:
        size = round(drawing.width * dpi / 72), round(drawing.height * dpi / 72)
        renderer = RendererAgg(*size, dpi)  # type: ignore[no-untyped-call]
        for artist in self._artists(drawing):
            artist.draw(renderer)
        ink = Image.frombuffer("RGBA", size, renderer.buffer_rgba())  # type: ignore[no-untyped-call]
        # Plots are grey, so one channel says it all.
        page = Image.new("L", size, "white")
        page.paste(ink.getchannel("R"), mask=ink)
        # With a palette, Pillow tries no filters, which take longer than the compressing.
        page.putpalette(_GREYS)
        file = BytesIO()
        page.save(file, "png", compress_level=3, dpi=(dpi, dpi))
        return file.getvalue()

    def pdf(self, drawing: Drawing) -> bytes:
        # These are slow to import, and a PNG needs neither.
        from matplotlib.backends.backend_pdf import FigureCanvasPdf
        from matplotlib.figure import Figure

        figure = Figure((drawing.width / 72, drawing.height / 72), frameon=False)
        for artist in self._artists(drawing):
            figure.add_artist(artist)
        file = BytesIO()
        unsaid = dict.fromkeys(("Creator", "Producer", "CreationDate"))
        FigureCanvasPdf(figure).print_pdf(file, metadata=unsaid)  # type: ignore[no-untyped-call]
        return file.getvalue()

    def missing_glyph_notices(self) -> list[str]:
        return [
            f"The plots' fonts lack {describe_char(char)}, so they show {_BOX} for it."
            for char in sorted(self.missing)
        ]

    def _artists(self, drawing: Drawing) -> tuple[Artist, Artist]:
        labels = [(each, self._outline(each)) for each in drawing.labels if each.text.strip()]
        return Painting(drawing), _Lettering(labels)

    def _outline(self, label: Label) -> Path:
        """Return the label as a path one em high, with its anchor at the origin."""
        key = label.text, label.bold, label.align
        if key not in self._outlines:
            text = unmark_variables(label.text)
            style = "italic" if label.text in (X, Y) else "bold" if label.bold else "plain"
            font = min(_FONTS[style], key=lambda name: len(set(text) - _font_characters(name)))
            lacking = set(text) - _font_characters(font)
            self.missing |= lacking
            # Between two bare dollar signs, matplotlib would read maths.
            text = "".join(_BOX if char in lacking else char for char in text).replace("$", r"\$")
            path = TextPath((0, 0), text, 1, FontProperties(fname=_FOLDER / font))
            across = [x for x, _ in path.vertices.tolist()]
            shift = _SHARE_BEFORE[label.align] * max(across, default=0)
            self._outlines[key] = path.transformed(Affine2D().translate(-shift, 0))
        return self._outlines[key]


class _Lettering(Artist):
    def __init__(self, labels: list[tuple[Label, Path]]) -> None:
        super().__init__()
        self._labels = labels

    def draw(self, renderer: RendererBase) -> None:
        pen = renderer.new_gc()
        pen.set_linewidth(0)
        pen.set_snap(False)
        scale = float(renderer.points_to_pixels(1.0))  # type: ignore[arg-type]
        for label, outline in self._labels:
            turn = 90 if label.upright else 0
            place = Affine2D().scale(label.size).rotate_deg(turn).translate(*label.at)
            renderer.draw_path(pen, outline, place.scale(scale), (0, 0, 0))
        pen.restore()
