from dataclasses import replace

import pytest

from generator.record.blocks import Paragraph, Table
from generator.record.document import Copy, Layout, Section, Student
from generator.writers.exports import export_files
from tests.making import record_of
from tests.writers.word.reading import cells, every, find, keeps_next, style, text, value


def test_each_copy_is_a_section_with_its_own_footer_and_page_numbers(short, export):
    docx = export(short).copies
    for number, (version, section) in enumerate(zip(short.versions, docx.sections, strict=True)):
        footer = docx.margin(section, "footer")
        assert f"{version.code} · Version {version.label}" in text(footer)
        mark = value(docx.booklets()[number][-1], "w:bookmarkStart", "name")
        fields = [each.text for each in every(footer, ".//w:instrText")]
        assert fields == ["PAGE", "SECTIONPAGES", f"PAGEREF {mark}"]
        assert value(section, "w:pgNumType", "start") == "1"
        assert docx.margin(section, "header") is None


@pytest.mark.parametrize(("duplex", "start"), [(True, "oddPage"), (False, "nextPage")])
def test_copies_printed_on_both_sides_start_on_an_odd_page(short, export, duplex, start):
    files = export(replace(short, duplex=duplex))
    assert {value(section, "w:type") for section in files.copies.sections} == {start}
    assert {value(section, "w:type") for section in files.key.sections} == {"nextPage"}


@pytest.mark.parametrize(("paper", "twips"), [("letter", [12240, 15840]), ("a4", [11906, 16838])])
def test_the_paper_is_the_records(short, export, paper, twips):
    files = export(replace(short, paper=paper))
    for section in (*files.copies.sections, *files.key.sections):
        assert [int(value(section, "w:pgSz", side)) for side in "wh"] == twips


def test_the_key_has_a_banner_on_every_page_and_opens_with_the_grading_grid(short, export):
    key = export(short).key
    assert [text(key.margin(each, "header")) for each in key.sections] == ["ANSWER KEY"] * 4
    assert not every(key.body, ".//w:titlePg")
    for version, row in zip(short.versions, cells(key.tables("DataTable")[0])[1:], strict=True):
        letter = version.questions[0].parts[0].answer.letter
        assert row[:3] == [f"Version {version.label}", version.code, letter]


def test_large_print_is_18_points_and_leaves_the_other_copies_alone(short, export):
    first, second, third = short.copies
    files = export(replace(short, copies=(first, replace(second, large_print=True), third)))
    sizes = [min(files.copies.size(p) for p in own if text(p)) for own in files.copies.booklets()]
    assert sizes == [10.5, 18, 10.5]
    assert len(files.notices) == 1
    assert "LibreOffice" in files.notices[0]


def test_page_options_are_kept_or_named_and_namesakes_told_apart(short, export):
    copies = tuple(Copy("A", Student("Sam Lee", each), fewer_choices=True) for each in ("7", "8"))
    record = replace(short, copies=copies, layout=Layout(header="Hill School"))
    plain = export(record)
    fixed = export(replace(record, layout=replace(record.layout, scannable=True, half=True)))
    assert fixed.copies.files == plain.copies.files and len(fixed.notices) == 2
    words = text(plain.copies.body)
    assert words.count("Hill School") == 2 and "Sam Lee (8)" in words
    assert sum(f"({letter})" in words for letter in "ABCD") == 3


def test_a_table_longer_than_a_page_starts_where_there_is_room(showing):
    (table,) = showing(Table(((("1.5",),),) * 80, "row")).copies.tables("DataTable")
    assert not every(table, ".//w:keepNext")


def test_a_long_name_wraps_in_its_own_cell(short, export):
    student = Student("Wolfeschlegelsteinhausenbergerdorff Featherstonehaugh-Cholmondeley")
    docx = export(replace(short, copies=(replace(short.copies[0], student=student),))).copies
    assert cells(docx.tables("SidebySide")[0])[0][0] == f"Name: {student.name}"


def test_a_heading_stays_with_its_question_and_can_start_a_page(short, export):
    version = short.versions[0]
    one, two = version.questions
    parts = Section("First", (one,)), Section("Second", (two,), own_page=True)
    versions = (replace(version, sections=parts),)
    record = replace(short, kind="worksheet", versions=versions, copies=short.copies[:1])
    headings = [p for p in export(record).copies.paragraphs if style(p) == "Heading1"]
    assert [text(p) for p in headings] == ["First", "Second"]
    assert all(map(keeps_next, headings))
    assert [find(p, "w:pPr/w:pageBreakBefore") is not None for p in headings] == [False, True]


def test_a_short_question_is_one_chain_and_one_longer_than_a_page_may_break(showing):
    *chain, last = showing(Paragraph(("A line.",))).copies.paragraphs
    assert all(map(keeps_next, chain))
    assert not keeps_next(last)
    long = showing(*[Paragraph(("A line.",))] * 80).copies.paragraphs
    assert not any(keeps_next(p) for p in long if text(p) == "A line.")


def test_the_same_record_gives_the_same_bytes():
    first, second = (
        export_files(record_of(only=["read-residual-plot"]), "docx", print) for _ in range(2)
    )
    assert first == second


def test_copies_of_one_version_share_their_pictures(export):
    record = record_of(only=["read-residual-plot"])
    docx = export(replace(record, copies=record.copies * 5)).copies
    assert len(every(docx.body, ".//wp:inline")) == 5
    assert sum(name.endswith(".png") for name in docx.files) == 1
