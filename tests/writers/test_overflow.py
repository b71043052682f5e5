"""Nothing falls off a page in silence."""

import re

import pypdfium2
import pytest

from generator.errors import StatsheetError
from generator.record.blocks import Figure, Math, Paragraph, Table
from generator.writers.layout import heights
from tests.reading import page_texts, squeezed
from tests.writers.printing import class_set, copies, image, showing
from tests.writers.test_layout import assert_inside_margins


def checked(tmp_path, record, engine):
    (path := tmp_path / "quiz.pdf").write_bytes(copies(record, engine))
    assert_inside_margins(path)
    return page_texts(path)


def test_a_tall_table_continues_overleaf_under_its_headings(tmp_path, engine):
    rows = [(("Plot",), ("Yield",)), *(((f"p{n}q",), (str(n),)) for n in range(75))]
    pages = checked(tmp_path, showing("Read on.", Table(tuple(rows), "row")), engine)
    assert re.findall(r"p(\d+)q", " ".join(pages)) == list(map(str, range(75)))
    assert len(pages) > 1 and all("Plot Yield" in page for page in pages if re.search(r"p\d", page))


def test_a_wide_table_is_cut_into_bands(tmp_path, engine):
    rows = tuple(tuple((f"{mark}{n}q",) for n in range(40)) for mark in "hv")
    (page,) = checked(tmp_path, showing(Table(rows, "row")), engine)
    assert set(re.findall(r"v(\d+)q", page)) == set(map(str, range(40)))


def test_a_box_of_notes_with_plots_runs_on_in_a_second_box(tmp_path, engine):
    stem = class_set(1, ("read-residual-plot",)).versions[0].questions[0].stem
    plot = next(block for block in stem if isinstance(block, Figure))
    notes = tuple(each for n in range(6) for each in (Paragraph((f"Idea{n}.",)), plot))
    pages = checked(tmp_path, showing("Go.", notes=notes), engine)
    assert len(pages) > 1 and re.findall(r"Idea(\d)", " ".join(pages)) == list("012345")


def test_text_that_runs_longer_than_predicted_is_set_again(tmp_path, engine, monkeypatch):
    true = heights.depth
    monkeypatch.setattr(heights, "depth", lambda *given: 0.8 * true(*given))
    record = showing(*(f"Line{n} " + "of words " * 30 for n in range(30)))
    pages = checked(tmp_path, record, engine)
    assert re.findall(r"Line(\d+)", " ".join(pages)) == list(map(str, range(30)))


def sum_over_two(terms):
    top = Math("row", tuple("+".join("1" * terms)))
    return Paragraph((Math("row", (Math("frac", (top, Math("row", ("2",)))),)),))


def test_a_wide_formula_shrinks_or_is_refused(tmp_path, engine):
    assert squeezed(*checked(tmp_path, showing(sum_over_two(34)), engine)).count("+") == 33
    with pytest.raises(StatsheetError, match="too wide"):
        copies(showing(sum_over_two(90)), engine)


def test_a_row_taller_than_the_page_is_refused():
    with pytest.raises(StatsheetError, match="taller than the page"):
        copies(showing(Table(((("a",), ("b",)), (("c",), ("word " * 2000,))), "row")))


@pytest.mark.parametrize(("size", "form"), [((3000, 600), "png"), ((300, 2400), "jpeg")])
def test_a_picture_keeps_its_shape_and_stays_on_the_page(tmp_path, engine, size, form):
    checked(tmp_path, showing("Look.", image(*size, form)), engine)
    with pypdfium2.PdfDocument(tmp_path / "quiz.pdf") as pdf:
        (found,) = pdf[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        left, bottom, right, top = found.get_bounds()
    assert (right - left) / (top - bottom) == pytest.approx(size[0] / size[1], rel=0.01)


def test_a_space_after_a_no_break_space_still_ends_a_line(tmp_path, engine):
    (page,) = checked(tmp_path, showing("word\xa0 " * 60), engine)
    assert page.count("word") == 60


@pytest.mark.latex
def test_latex_reports_a_line_that_was_wrongly_thought_to_fit(monkeypatch):
    monkeypatch.setattr("generator.writers.pdf.latex.fit_size", lambda text, size, room: size)
    with pytest.raises(StatsheetError, match="inside the margins"):
        copies(showing(sum_over_two(90)), "latex")
