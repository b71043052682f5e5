"""The areas that the press reports are where the ink is."""

from dataclasses import replace
from functools import partial

import pypdfium2
import pytest
from PIL import ImageOps

from generator.writers.layout.fitting import fit_copy
from generator.writers.layout.scan_margins import scan_margins
from generator.writers.layout.sides import booklet_sides
from generator.writers.pdf import latex, typst
from generator.writers.pdf.binding import Binder
from generator.writers.pdf.corner_codes import BAR_WIDTH, SIDE, bar_positions
from generator.writers.pdf.typesetting import Typesetting
from tests.writers.printing import EIGHT, accommodated, class_set, laid

DOTS_A_MM = 8


def typeset(record, engine):
    """The pages as pictures, before any corner codes, and their areas."""
    plan = partial(booklet_sides, fit_copy(record, *next(record.handouts())), record.paper)
    typesetting = Typesetting({"latex": latex, "typst": typst}[engine], None, lambda: None)
    for leaves in typesetting.typeset([plan]):
        content, areas = Binder(engine).add(leaves, "").bind(""), [leaf.areas for leaf in leaves]
        assert not any("/Annots" in leaf.page.obj for leaf in leaves)
    with pypdfium2.PdfDocument(content) as pdf:
        scale = DOTS_A_MM * 25.4 / 72
        return [ImageOps.invert(page.render(scale).to_pil().convert("L")) for page in pdf], areas


def ink(page, x, y, width, height):
    """The bounds of the ink in a box, in mm from its top left."""
    box = [round(DOTS_A_MM * each) for each in (x, y, x + width, y + height)]
    found = page.crop(box).point(lambda shade: shade > 60).getbbox()
    return found and [each / DOTS_A_MM for each in found]


@pytest.mark.parametrize("large", [False, True])
def test_every_answer_has_its_area_and_the_corners_are_clear(engine, large):
    record = class_set(1, (*EIGHT, "draw-residual-plot", "match-residual-plot"))
    pages, areas = typeset(laid(accommodated(record, large_print=large), scannable=True), engine)
    expected = [("name", None)]
    for name, _, part in record.versions[0].answers():
        letters = "ABCD" if part.answer.kind == "choice" else [None]
        expected += [(name, letter) for letter in letters]
    assert list(dict.fromkeys((a.question, a.option) for page in areas for a in page)) == expected
    kinds = {name: part.answer.kind for name, _, part in record.versions[0].answers()}
    for page, own in zip(pages, areas, strict=True):
        wide, tall = (each / DOTS_A_MM for each in page.size)
        corners = ((x, y) for x in (0, wide - 22.8) for y in (0, tall - 22.8))
        assert not any(ink(page, x, y, 22.8, 22.8) for x, y in corners)
        for area in own:
            x, y, width, height = area.box
            size = {"choice": (4.2, 4.2), "number": (42, 11)}.get(kinds.get(area.question))
            assert ink(page, *area.box)
            if size:
                assert (width, height) == pytest.approx(size, abs=0.02)
                around = ink(page, x - 0.5, y - 0.5, width + 1, height + 1)
                assert around == pytest.approx([0.5, 0.5, width + 0.5, height + 0.5], abs=0.26)
                assert not ink(page, x + 1, y + 1, width - 2, height - 2)


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_an_unnamed_copy_has_a_clear_name_line_on_every_page(engine, paper):
    named = replace(laid(class_set(1), scannable=True), paper=paper)
    inset = scan_margins(named).inset
    unnamed = replace(named, copies=(replace(named.copies[0], student=None),))
    pages, areas = typeset(unnamed, engine)
    assert len(pages) > 1
    for page, own in zip(pages, areas, strict=True):
        (line,) = (area for area in own if area.question == "name")
        assert ink(page, *line.box) and not ink(page, 0, 0, inset + 14.8, inset + 14.8)
        for x, y in bar_positions(page.width / DOTS_A_MM, inset):
            assert not ink(page, x - 2, y - 2, BAR_WIDTH + 4, SIDE + 4)
    assert not any(area.question == "name" for area in typeset(named, engine)[1][1])
