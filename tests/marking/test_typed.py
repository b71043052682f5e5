from io import BytesIO

import pytest
from openpyxl import load_workbook

from generator import api
from generator.api.marking import Overrule
from generator.errors import StatsheetError
from tests.marking.classroom import key, read, row, subtracted, table, wrong_letter


def workbook(record):
    return load_workbook(BytesIO(api.render(record, "responses")))


def test_the_workbook_has_a_row_a_student_and_cells_of_text(unique):
    sheet = workbook(unique.record).active
    header, first, *_ = rows = list(sheet.values)
    assert header == ("student", "student_id", "copy", "1", "2a", "2b", "2c", "3")
    assert first[:4] == ("Ada Okafor", "0041", unique.version(0).code, None)
    assert len(rows) == 5
    assert {cell.number_format for line in sheet.iter_rows() for cell in line} == {"@"}


def test_a_filled_workbook_is_marked(unique):
    book = workbook(unique.record)
    for index in (0, 1, 3):
        for column, response in enumerate(key(unique.version(index)).values(), 4):
            book.active.cell(index + 2, column, response)
    book.active["D3"], book.active["H3"], book.active["H5"] = "-", 1.5, None
    book.save(unique.home / "responses.xlsx")
    unique.mark(unique.home / "responses.xlsx")
    scores = read(unique.folder / "scores.csv")
    assert list(scores[0]) == [
        "student",
        "student_id",
        "section",
        "copy",
        "score",
        "out_of",
        "open",
    ]
    assert [(each["score"], each["out_of"], each["open"]) for each in scores] == [
        ("10", "10", "0"),
        ("7.5", "10", "0"),
        ("", "10", "0"),
        ("", "10", "1"),
    ]
    marks = unique.marks("0042")
    assert ",".join(marks["1"]) == (
        "copy,student,student_id,question,response,status,points,out_of,mistake"
    )
    assert [marks[name]["status"] for name in ("1", "2a", "3")] == ["blank", "right", "partial"]
    assert marks["1"]["response"] == "-"


def test_a_number_that_follows_from_the_students_own_earns_credit(unique):
    version = unique.version(0)
    slip = subtracted(version)
    changes = {"1": wrong_letter(version), "2a": slip, "2b": 2 * slip, "2c": 1}
    unique.type_in(row(unique.record, 0, changes), row(unique.record, 1, {"2a": 5, "2b": 11}))
    marks = unique.marks("0041")
    assert [(marks[name]["status"], marks[name]["mistake"]) for name in changes] == [
        ("wrong", "Picks the smallest."),
        ("wrong", "Subtracts instead of adding."),
        ("right", "Follows from the student’s own (a)."),
        ("wrong", ""),
    ]
    assert unique.marks("0042")["2b"]["status"] == "wrong"


def test_a_wrong_number_waits_for_the_one_that_it_may_follow_from(unique):
    unique.type_in(row(unique.record, 0, {"2a": "", "2b": 10}))
    assert unique.marks("0041")["2b"]["status"] == "open"
    unique.type_in({"student": "Ada Okafor", "2a": "5"})
    assert unique.scores()[0] == "8"


def test_a_later_file_corrects_a_response_but_never_the_teachers_mark(unique):
    unique.type_in(row(unique.record, 0, {"2c": 1, "3": 1}))
    unique.mark(overrules=[Overrule("ada okafor", "2c", "0,5")])
    unique.type_in(row(unique.record, 0, {"1": "", "3": 2}))
    marks = unique.marks("0041")
    assert [marks[name]["points"] for name in ("1", "2c", "3")] == ["1", "0.5", "2"]
    unique.mark(overrules=[Overrule("41", "2c", "clear")])
    assert unique.marks("0041")["2c"]["points"] == "2"


def test_rows_that_disagree_in_one_run_stay_open(unique):
    unique.type_in(row(unique.record, 0, {"3": 1}), row(unique.record, 0, {"3": 2}))
    marks = unique.marks("0041")
    assert (marks["3"]["status"], marks["3"]["points"], marks["1"]["status"]) == (
        "open",
        "",
        "right",
    )


@pytest.mark.parametrize(
    "text",
    [
        "Fruit quiz;;\n\nStudent;Q2(a);3;Notes\n;;\nOkafor, Ada;{a},0;1,5;late\nAverage;3;1\n",
        "STUDENT ID\t2 A\t3\r\n41\t'{a}\t1.5\r\n",
        'copy,2a,3\n{code},"{a}",1.5 pts\n',
    ],
)
def test_a_table_is_read_however_it_was_saved(unique, text):
    version = unique.version(0)
    path = unique.home / "answers.txt"
    path.write_text(text.format(a=key(version)["2a"], code=version.code.lower()), "utf-16")
    unique.mark(path)
    assert [unique.marks("0041")[name]["points"] for name in ("2a", "3")] == ["2", "1.5"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("student,1\nSam Lee,A\n", r"Sam Lee \(0043\) or Sam Lee \(0044\)"),
        ("student,1\nAda Okafer,A\n", "Is Ada Okafer the same student as Ada Okafor"),
        (
            "student,student_id,1\nAda Okafor,42,A\n",
            "the same student as Ada Okafor .* or José Peña",
        ),
        (
            "student,student_id,1\nAda Okafor,77,A\n",
            "id 77.* the same student as Ada Okafor .id 0041",
        ),
        ("student,copy,1\nJosé Peña,{code},A\n", "is Ada Okafor’s"),
        ("student,copy,1\nAda Okafor,ZZZZ-2222,A\n", "no copy"),
        ("student,2\nAda Okafor,5\n", "Its answers are 1, 2a, 2b, 2c, 3"),
        ("student,2a,2b\nAda Okafor,2,5,7\n", "more cells than the header"),
        ("student,1,Q1\nAda Okafor,A,B\n", "Two columns"),
        ("student,period\nAda Okafor,1\n", "neither a table of responses"),
    ],
)
def test_a_table_that_cannot_be_trusted_is_refused_and_changes_nothing(unique, text, words):
    unique.type_in(row(unique.record, 1))
    before = (unique.folder / "marks.json").read_bytes()
    path = unique.home / "odd.csv"
    path.write_text(text.format(code=unique.version(0).code), encoding="utf-8")
    with pytest.raises(StatsheetError, match=words):
        unique.mark(table(unique.home / "good.csv", row(unique.record, 0)), path)
    assert (unique.folder / "marks.json").read_bytes() == before


def test_students_share_unnamed_versions(sitting):
    sat = sitting(names=None, versions=2)
    a, b = (key(sat.version(index)) for index in (0, 1))
    rows = [
        {"student": "Kim", "copy": "A"} | a,
        {"student": "=Lou", "copy": "a"} | a | {"3": 0},
        {"student": "", "copy": "B"} | b,
        {"student": "", "copy": "B"} | b,
    ]
    sat.type_in(*rows)
    sat.type_in(*rows)
    scores = [(each["student"], each["score"]) for each in read(sat.folder / "scores.csv")]
    assert scores == [("Kim", "10"), ("'=Lou", "7"), ("", "10"), ("", "10")]


def test_mending_a_students_version_replaces_their_paper(lettered):
    other = lettered.version(1)
    assert other.label != lettered.version(0).label
    lettered.type_in(row(lettered.record, 0) | key(other))
    assert lettered.scores()[0] != "10"
    lettered.type_in(row(lettered.record, 0, {"copy": other.label}) | key(other))
    assert lettered.scores() == ["10", "", "", ""]


def test_shuffled_copies_are_typed_by_their_own_numbers(sitting):
    sat = sitting(shuffle=True)
    assert len({tuple(key(version)) for version in sat.record.versions}) > 1
    sat.type_in(*(row(sat.record, index) for index in range(4)))
    assert sat.scores() == ["10"] * 4


def test_a_late_student_with_a_spare_copy_is_marked_and_named(lettered):
    lettered.type_in({"student": "Ben Lee", "copy": "A"} | key(lettered.record.versions[0]))
    assert lettered.scores() == ["", "", "", "", "10"]
    assert "Ben Lee is not on the roster" in lettered.heard


@pytest.mark.parametrize("copy", [0, 1])
def test_a_namesake_in_the_next_class_takes_nothing_from_the_first(sitting, copy):
    sat = sitting(names=None, versions=2)
    first = {"student": "Kim", "period": "1", "copy": "A"} | key(sat.version(0))
    second = {"student": "Kim", "period": "2", "copy": "AB"[copy]} | key(sat.version(copy))
    sat.type_in(first)
    sat.type_in(second | {"3": 0})
    assert sat.scores() == ["10", "7"]
    sat.type_in(second | {"3": 1})
    assert sat.scores() == ["10", "8"]
    assert "those of an earlier file: 1 for Kim." in sat.heard
    sat.mark(overrules=[Overrule("Kim (2)", "3", "2")])
    assert sat.scores() == ["10", "9"]
