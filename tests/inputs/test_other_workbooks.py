"""OpenDocument and Excel 97 workbooks, wherever a table is read."""

from datetime import date
from decimal import Decimal
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
import xlwt

from generator.api import marking
from generator.errors import StatsheetError
from generator.inputs.data.pairs import read_data
from generator.inputs.rosters.roster import read_roster
from tests.marking.classroom import quiz, read, row, stored

GRADES = [
    ["First name", "Last name", "ID number", "Essay (Real)", "Joined"],
    ["José", "Peña", "0042", 8.5, "-"],
    ["Ada", "Okafor", "0041", 70, ""],
]
_SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text")
)


def ods_cell(value, more=""):
    if value == "":
        return f"<table:table-cell {more}/>"
    kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    start = f"<table:table-cell office:value-type={kind} {more}>"
    return f"{start}<text:p>{value}</text:p></table:table-cell>"


def ods_row(cells, more=""):
    # Moodle starts a line for each cell.
    return "\n".join([f"<table:table-row {more}>", *cells, "</table:table-row>\n"])


def ods(path, *sheets, after=""):
    tables = "".join(
        f'<table:table table:name="Tab {number}">\n'
        + "".join(ods_row(map(ods_cell, cells)) for cells in rows)
        + f"{after}</table:table>\n"
        for number, rows in enumerate(sheets, 1)
    )
    body = f"<office:body><office:spreadsheet>\n{tables}</office:spreadsheet></office:body>"
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        content = f"<office:document-content {_SPACES}>{body}</office:document-content>"
        archive.writestr("content.xml", content)
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
    return path


def xls(path, *sheets, more=()):
    book = xlwt.Workbook()
    for number, rows in enumerate(sheets, 1):
        sheet = book.add_sheet(f"Tab {number}")
        for at, cells in enumerate(rows):
            for column, value in enumerate(cells):
                sheet.write(at, column, value)
        for cell in more:
            sheet.write(*cell)
    book.save(path)
    return path


@pytest.fixture(params=[ods, xls])
def save(request, tmp_path):
    def saved(*sheets, name="class"):
        return request.param(tmp_path / f"{name}.{request.param.__name__}", *sheets)

    return saved


def test_a_roster_is_read_from_the_sheet_that_has_names(save):
    roster = read_roster(save([["Autumn term"]], [*GRADES, ["Kit", "Marsh", 5003]]))
    students = [(each.name, each.id) for each in roster.students]
    assert students == [("José Peña", "0042"), ("Ada Okafor", "0041"), ("Kit Marsh", "5003")]
    assert 'Skipped the sheet "Tab 1"' in roster.notices[0]


def test_data_keep_their_digits_and_rows_their_numbers(save):
    rows = [[], ["", "x", "y"], ["", 1.234, 100], ["", 2, ""], ["", 3, -0.1], ["", 4, 1e-7]]
    data = read_data(save(rows))
    assert data.x.values == (Decimal("1.234"), 3, 4)
    assert data.y.values == (100, Decimal("-0.1"), Decimal("1e-7"))
    assert "row 4" in data.skipped[0]


def test_responses_are_marked_and_a_gradebook_filled(save, tmp_path):
    record = quiz(tmp_path)
    folder, answers = stored(record, tmp_path), row(record, 0, {"3": 1.5})
    typed = save([list(answers), list(answers.values())], name="typed")
    filled = marking.mark(folder, [typed], gradebook=save(GRADES), pdfs=False).files[1]
    scores = [
        (each["ID number"], each["Essay (Real)"], each["Fruit quiz"]) for each in read(filled)
    ]
    assert scores == [("0042", "8.5", ""), ("0041", "70", "85")]


def test_a_date_is_not_taken_for_a_number(tmp_path):
    dated = (3, 1, date(2026, 3, 4), xlwt.easyxf(num_format_str="D-MMM"))
    path = xls(tmp_path / "a.xls", [["x", "y"], [1, 2], [2, 5], [3], [4, 9]], more=[dated])
    with pytest.raises(StatsheetError, match="2026-03-04"):
        read_data(path)


def test_the_empty_rest_of_a_sheet_does_not_count(tmp_path):
    wide = ods_cell("", 'table:number-columns-repeated="16384"')
    rest = ods_row([wide], 'table:number-rows-repeated="1048000"')
    assert len(read_roster(ods(tmp_path / "a.ods", GRADES, after=rest)).students) == 2


def repeated(value, rows, columns):
    cell = ods_cell(value, f'table:number-columns-repeated="{columns}"')
    return ods_row([cell], f'table:number-rows-repeated="{rows}"')


REFUSED = {
    "1,500,000 cells": lambda path: xls(path, GRADES, more=[(9000, 255, 1)]),
    "counting empty ones": lambda path: ods(path, GRADES, after=repeated(1, 50_000, 400)),
    "10 MB of text": lambda path: ods(path, GRADES, after=repeated("a" * 9000, 100, 20)),
    "150,000 XML elements": lambda path: ods(path, GRADES, after="<a/>" * 150_000),
    "500 columns": lambda path: ods(path, GRADES, after=repeated(1, 1, 501)),
    "2,000 students": lambda path: ods(path, GRADES, after=repeated("Al", 2500, 2)),
    "damaged": lambda path: path.write_bytes(xls(path, GRADES).read_bytes()[:700]),
    "empty": lambda path: xls(path, []),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_workbook_past_a_limit_is_refused_by_name(tmp_path, cause):
    REFUSED[cause](path := tmp_path / "class.xls")
    with pytest.raises(StatsheetError, match=cause):
        read_roster(path)
