"""An edit typesets only the pages that it changes, and archives only what it replaces."""

import json
from pathlib import Path

import pikepdf
import pypdfium2
import pytest

from generator import api
from generator.api import marking
from generator.marking.editions import file_digest
from generator.writers.pdf import anchors, latex, typst
from tests.reading import files_in, page_texts
from tests.scans import piles

CLASS = ["Ana Ruiz,1", "Bo Kim,2", "Cy Lo,3"]
FOLDER = Path("q")
REDRAW = api.Options(redraw=("Bo Kim:1",))


def roster(*rows):
    Path("class.csv").write_text("\n".join(["Name,ID", *rows]))
    return Path("class.csv")


def build(engine="typst", rows=CLASS, **options):
    options = {"seed": 4, "only": "read-residual-plot", "roster": roster(*rows), **options}
    return api.quiz([], api.Options(engine=engine, out=FOLDER, **options))


def look(path):
    """Each page's pixels, and the tags that a screen reader walks, with the page of each."""

    def walk(element):
        if isinstance(element, pikepdf.Array):
            yield from (found for kid in element for found in walk(kid))
        elif isinstance(element, pikepdf.Dictionary):
            page = "/Pg" in element and pdf.pages.index(pikepdf.Page(element.Pg))
            yield str(element.get("/S")), str(element.get("/Alt")), page
            yield from walk(element.get("/K"))

    with pikepdf.open(path) as pdf, pypdfium2.PdfDocument(path) as shown:
        assert not pdf.get_warnings()
        # A page that was replaced, and is still in the file, would count here.
        pages = sum(isinstance(o, pikepdf.Dictionary) and "/MediaBox" in o for o in pdf.objects)
        pixels = [hash(bytes(page.render(1).buffer)) for page in shown]
        return pixels, pages, list(walk(pdf.Root.get("/StructTreeRoot")))


def assert_as_fresh(edited, engine="typst"):
    fresh = api.save(edited.record, "fresh", engine=engine)
    assert (edited.pages, edited.sheets) == (fresh.pages, fresh.sheets)
    made = files_in(fresh.folder)
    assert {name for name in files_in(FOLDER) if not name.startswith("earlier/")} == set(made)
    for name, content in made.items():
        if name.endswith(".pdf"):
            assert look(FOLDER / name) == look(fresh.folder / name), name
        else:
            assert (FOLDER / name).read_bytes() == content, name


@pytest.fixture
def typeset(here, monkeypatch):
    """The sides that are typeset."""
    sides = []
    for module in (latex, typst):
        monkeypatch.setattr(module, "source", lambda s, f=module.source: sides.extend(s) or f(s))
    return sides


def test_a_redraw_sets_one_copy_and_its_page_of_the_key(typeset, engine):
    build(engine, scannable=True)
    before = files_in(FOLDER)
    typeset.clear()
    edited = api.edit(FOLDER, options=REDRAW)
    assert len(typeset) == 2
    archived = files_in(FOLDER / "earlier/1")
    assert set(before) - set(archived) == {
        "quiz.pdf",
        "copies/1-Ana-Ruiz.pdf",
        "copies/3-Cy-Lo.pdf",
    }
    assert archived.items() <= before.items()
    assert_as_fresh(edited, engine)


@pytest.mark.parametrize(
    ("built", "change"),
    [
        ({"scannable": True}, {"roster": ["Al New,9", "Ana Ruiz,1", "Cy Lo,3", "Cy Lo,4"]}),
        ({"versions": 2}, {"redraw": ("B:1",)}),
        ({"half": True}, {"redraw": ("Bo Kim:1",)}),
        ({}, {"header": "Room 4"}),
        ({}, {"paper": "a4"}),
        ({}, {"simplex": True}),
        ({}, {"large_print": True}),
    ],
    ids=lambda options: "-".join(options),
)
def test_pages_are_those_of_a_fresh_build_after_each_of_two_edits(here, built, change):
    build(**built)
    if "roster" in change:
        change = {"roster": roster(*change["roster"]), "new": ("Cy Lo",)}
    api.edit(FOLDER, options=api.Options(**change))
    assert_as_fresh(api.edit(FOLDER, options=api.Options(redraw=("Ana Ruiz:1",))))


@pytest.mark.latex
def test_no_page_is_kept_from_the_other_engine(here):
    build("latex")
    assert_as_fresh(api.edit(FOLDER, options=REDRAW.model_copy(update={"engine": "typst"})))


def test_a_page_of_the_key_that_runs_over_has_the_whole_key_set_again(here, monkeypatch):
    build()
    read_marks, calls = anchors.read_anchors, []

    def overrun_once(*arguments):
        calls.append(arguments)
        areas, overrun = read_marks(*arguments)
        return areas, 50 if len(calls) == 2 else overrun

    monkeypatch.setattr(anchors, "read_anchors", overrun_once)
    assert_as_fresh(api.edit(FOLDER, options=REDRAW))


@pytest.mark.parametrize("name", ["quiz.pdf", "key.pdf", "copies/3-Cy-Lo.pdf"])
def test_a_pdf_that_was_written_on_is_archived_and_not_reused(here, name):
    build()
    annotated = (FOLDER / name).read_bytes().replace(b"%PDF-1.7", b"%PDF-1.6")
    (FOLDER / name).write_bytes(annotated)
    (FOLDER / "copies/1-Ana-Ruiz.pdf").unlink()
    assert_as_fresh(api.edit(FOLDER, options=REDRAW))
    assert (FOLDER / "earlier/1" / name).read_bytes() == annotated


def test_a_packed_edition_keeps_its_identity_and_still_reprints_and_scans(here, monkeypatch):
    monkeypatch.setattr("generator.builds.folder._WORTH_PACKING", 0)
    first = build(scannable=True, simplex=True)
    code, digest = first.record.versions[1].code, file_digest(FOLDER / "record.json")
    printed = page_texts(FOLDER / "copies/2-Bo-Kim.pdf")
    sheets = (piles.sat(FOLDER, n, dpi=150, kind="filled", letter="B") for n in (1, 2, 3))
    scan = piles.as_pdf(Path("scan.pdf"), [sheet.picture for sheet in sheets])
    for name in ("Bo Kim", "Cy Lo"):
        api.edit(FOLDER, options=api.Options(redraw=(f"{name}:1",)))
    packed = FOLDER / "earlier/1/record.json"
    assert "versions" not in json.loads(packed.read_bytes()) and file_digest(packed) == digest
    assert page_texts(api.reprint(code, code).folder / "quiz.pdf") == printed
    # As if a later release laid the pages out otherwise, so that only the kept ones will do.
    monkeypatch.setattr("generator.writers.pdf.press.copies_pdf", None)
    sat = marking.mark(FOLDER, [scan], pdfs=False).book.sat
    assert [script.paper.code for script in sat] == [v.code for v in first.record.versions]


def test_a_copy_with_fewer_choices_is_set_again_when_its_options_come_unlinked(here):
    text = "question: Which is a colour?\nchoices: [{text: Red, correct: true}, Dog, Cat]\n"
    Path("class.csv").write_text("Name,Accommodations\nAna Ruiz,fewer choices\nBo Kim,")
    options = {"only": "colour.yaml", "roster": "class.csv", "engine": "typst", "out": FOLDER}
    for seed in range(1, 30):
        Path("colour.yaml").write_text(f"{text}ordered: true")
        before = api.draft(api.Plan(), api.Options(seed=seed, **options))
        Path("colour.yaml").write_text(text)
        if api.edits.replace(before, 1, "colour.yaml").versions[0].code == before.versions[0].code:
            break
    else:
        pytest.fail("no seed left the options in their order")
    api.save(before, FOLDER, engine="typst")
    assert_as_fresh(api.edit(FOLDER, api.Changes(replace=((1, "colour.yaml"),))))
