from dataclasses import replace
from decimal import Decimal
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image

from generator.figures.drawing import lay_out_figure
from generator.record.layers import Bars
from generator.writers.plot_files import PlotFiles
from tests.writers.online.exporting import plot


def pixels(figure, form):
    drawing, files = lay_out_figure(figure, 200, 200, 9), PlotFiles()
    if form == "png":
        return Image.open(BytesIO(files.png(drawing, 72)))
    return pypdfium2.PdfDocument(files.pdf(drawing))[0].render().to_pil().convert("L")


@pytest.mark.parametrize("form", ["png", "pdf"])
def test_a_file_shows_the_plots_layers_and_its_lettering(form):
    bare = plot("Bars.", "")
    bars = Bars(((Decimal(0), Decimal(2)),), Decimal(1))
    empty, full = pixels(bare, form), pixels(replace(bare, layers=(bars,)), form)
    assert empty.size == (200, 200)
    assert full.getpixel((70, 50)) < empty.getpixel((70, 50)) == full.getpixel((150, 50)) == 255
    # Between two dollar signs, this would be maths that matplotlib cannot read.
    titled = pixels(plot("Dots.", r"Cost ($) \nothing ($)"), form)
    assert titled.crop((40, 190, 180, 200)).getextrema()[0] < 128
