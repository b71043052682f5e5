"""Data in the forms that textbooks, calculators, online forms and spreadsheets give them."""

import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

from generator.errors import StatsheetError
from generator.files import restrict_reads
from generator.inputs.data.pairs import read_data
from generator.inputs.rosters.roster import read_roster
from generator.inputs.tables.upload import Upload

ROWS = [["Load", "Stretch"], [2, 11], [3, 19], [5, 24], [8, 40]]
POINTS = ((2, 3, 5, 8), (11, 19, 24, 40))


def read(text, *columns):
    return read_data(Upload("data", text.encode()), *columns)


def points(data):
    return data.x.values, data.y.values


@pytest.mark.parametrize(
    "text",
    [
        "Load (N),2,3,5,8\nStretch (mm),11,19,24,40\n",
        "Springs\nTrial\tA\tB\tC\tD\nLoad\t2\t3\t5\t8\nStretch\t11\t19\t24\t40\n",
        "2;3;5;8\n11;19;24;40\n",
        "{2,3,5,8}→L1\n{11,19,24,40}→L2\n",
        "x <- c(2, 3, 5, 8)\ny <- c(11, 19, 24, 40)\n",
        "load = [2, 3, 5, 8]\nstretch = [11, 19, 24, 40]\n",
        "Load: 2 3 5 8\nStretch: 11 19 24 40\n",
        "Load: 2, 3, 5, 8\nStretch: 11, 19, 24, 40\n",
        "(2, 11), (3, 19),\n(5, 24), (8, 40)\n",
        "Springs\n(Load, Stretch)\n(2;11)\n(3;19)\n(5;24)\n(8;40)\n",
        "{(2,11),(3,19),(5,24),(8,40)}",
    ],
)
def test_data_written_across_are_read_and_said_to_be(text):
    data = read(text)
    assert points(data) == POINTS
    assert data.notices[0].startswith("Read ")


def test_rows_are_chosen_by_name_where_there_are_several():
    text = "Mass,1,4,1,5,9\nLoad,2,3,5,8,\nStretch,11,19,24,40,7\n"
    data = read(text, "load", "stretch")
    assert points(data) == POINTS
    assert data.skipped[0].startswith("Left out column 6")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("L1={1,2,3,4}\nL2={5,7,9}\n", "4 and 3 values"),
        ("(1,2)\n(2,1,200)\n(3,4)\n", ":2: .*not a pair"),
        ("x,1,2,3,4,5\ny,2,four,5,9,9\n", 'column 3: "four"'),
        ("No,Age,Height\n1,14,5'2\n2,15,5'7\n3,17,6'0\n", '"Height" is not a number.*"No" only'),
        ("Pupil ID,Lap,Age\n71,1:05,14\n12,0:58,15\n40,1:11,17\n", '"Lap" is a time'),
        ("x,y\n1,170 cm\n2,66\n3,182 cm\n", "one unit"),
    ],
)
def test_what_could_be_read_two_ways_is_refused(text, cause):
    with pytest.raises(StatsheetError, match=cause):
        read(text)


def test_a_column_that_counts_is_x_if_nothing_else_could_be_or_it_is_named():
    assert read("Week,Cases,Note\n1,3,wet\n2,7,\n3,12,dry\n").x.name == "Week"
    assert read("Week,Date,Cases\n1,3/9,3\n2,10/9,7\n3,17/9,12\n", "week").y.name == "Cases"


@pytest.mark.parametrize(
    "label", ["County total", "TOTAL (all sites)", "National average", "Highest"]
)
def test_a_summary_is_left_out_whatever_it_sums(label):
    data = read(f"Site,x,y\nA,2,11\nMean Girls,3,19\nTotal Recall,5,24\nD,8,40\n{label},20,90\n")
    assert points(data) == POINTS
    assert label in data.skipped[0]


def test_a_forms_answers_may_carry_their_unit_or_not():
    data = read('"Sleep? (in hours, please)",Run\n2 hrs,11 km\n3,19\n5 hours,24km\n8h,40\n')
    assert (points(data), data.x.unit, data.y.unit) == (POINTS, "hours", "km")
    assert data.notices == ('Took every value of "Run" to be in km, as is written beside some.',)


def test_a_guess_at_a_comma_is_reported_and_a_clean_file_has_no_notice():
    assert '"1,200" under "y" as 1200' in read('x,y\n1,900\n2,"1,200"\n3,950\n').notices[0]
    assert not read("Who,x,y\nA,1,2.125\nB,2,5\nC,4,6\n").notices


def test_sums_of_money_may_run_to_trillions():
    assert read("x,y\n1,27360935000000\n2,3\n3,4\n").y.values[0] == 27_360_935_000_000


def test_the_sheet_with_the_table_is_read_and_the_rest_are_named(workbook):
    cover = [["About this file"], ["Sheet", "Table"], ["Tab 2", "Springs"], ["Made in", 2026]]
    path = workbook(cover, ROWS, [["a", "b"], [1, 2], [2, 1], [4, 4]])
    data = read_data(path)
    assert points(data) == POINTS
    assert "Tab 1" in data.notices[0] and "Tab 3" in data.notices[1]
    assert read_data(path, "a", "b").x.values == (1, 2, 4)
    assert len(read_roster(workbook(cover, [["Al Roy"], ["Bo Ek"], ["Kai Wu"]])).students) == 3


def test_hidden_rows_are_named(workbook):
    book = load_workbook(path := workbook(ROWS))
    book.active.row_dimensions[3].hidden = True
    book.save(path)
    assert "row 3, which is hidden" in read_data(path).notices[0]


@pytest.mark.parametrize(
    ("part", "form"),
    [
        ("META-INF/manifest.xml", "not a spreadsheet"),
        ("Index/Document.iwa", "Numbers"),
        ("word/document.xml", "Word"),
        ("data.csv", "zip archive"),
    ],
)
def test_another_kind_of_zip_is_named(tmp_path, part, form):
    with ZipFile(tmp_path / "data.xlsx", "w") as archive:
        archive.writestr(part, "")
    with pytest.raises(StatsheetError, match=form):
        read_data(tmp_path / "data.xlsx")


def test_reading_a_workbook_never_swaps_the_output_or_the_warning_filters(workbook):
    path, before, seen = workbook(ROWS), (sys.stdout, warnings.filters), set()

    def watched(_):
        sys.setprofile(lambda *_: seen.add((id(sys.stdout), id(warnings.filters))))
        try:
            return points(read_data(path))
        finally:
            sys.setprofile(None)

    read_data(path)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(watched, range(4))) == {POINTS}
    assert seen == {tuple(map(id, before))}


def test_a_confined_thread_reads_only_its_folder_and_the_shipped_sets(workbook, tmp_path):
    path = workbook(ROWS)
    with restrict_reads(tmp_path / "home"):
        assert read_data("co2").x.name == "Year"
        for outside in (path, tmp_path / "home" / ".." / "absent.csv"):
            with pytest.raises(StatsheetError, match="outside your Statsheet folder"):
                read_data(outside)
    assert points(read_data(path)) == POINTS


@pytest.mark.parametrize("form", ["Site,x,y\nUtah,19,92\n{}", "Site,x,y\n{}Utah,19,92\n"])
def test_a_row_near_the_total_of_the_others_is_pointed_out(form):
    rows = "A,2,11\nB,3,19\nC,5,24\nD,8,40\n"
    (notice,) = read(form.format(rows)).notices
    assert '"Utah, 19, 92"' in notice and "total" in notice
    assert points(read(f"Site,x,y\n{rows}Statewide,19,92\n")) == POINTS


def test_a_numbering_that_is_taken_for_want_of_another_column_is_pointed_out():
    text = "Pupil,Naps,Mood\n1,2,good\n2,0,poor\n3,3,fair\n"
    assert '"Pupil" as x' in read(text).notices[0]
    assert not read(text, "pupil").notices and not read(text.replace("Pupil", "Week")).notices


def test_a_unit_may_be_spelt_out():
    data = read("Load,Stretch\n2 kgs,11 cms\n3kg,19\n5 kilos,24 centimetres\n8,40 cm\n")
    assert points(data) == POINTS


def test_three_rows_of_years_are_offered_by_their_names():
    with pytest.raises(StatsheetError, match='"Year", "Cats" and "Dogs"'):
        read("Year,1990,1995,2000,2005\nCats,3,5,8,9\nDogs,4,4,6,7\n")
