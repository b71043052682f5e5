import pytest

from generator.errors import StatsheetError
from tests.marking.classroom import key, read, row, table, wrong_letter


def results(sat, *papers):
    rows = (
        {"QuizName": "Fruit", "FirstName": first, "LastName": last, "StudentID": "42"}
        | {"CustomID": id, "Key Version": version, "Stu1": letter, "Points1": "0"}
        for first, last, id, version, letter in papers
    )
    return table(sat.home / "zipgrade.csv", *rows)


def test_only_the_students_own_bubbles_count(lettered):
    versions = [lettered.version(index) for index in range(4)]
    numbers = [str("AB".index(version.label) + 1) for version in versions]
    lettered.mark(
        results(
            lettered,
            ("Ada", "Okafor", "", versions[0].label, key(versions[0])["1"]),
            ("José", "Peña", "", numbers[1], wrong_letter(versions[1])),
        )
    )
    # ZipGrade's own number for Ada is the school's for José, but her row is not taken for his.
    assert lettered.marks("0042")["1"]["mistake"] == "Picks the smallest."
    assert lettered.marks("0041")["1"]["status"] == "right"
    lettered.mark(results(lettered, ("Sam", "Lee", "43", "", "AB"), ("Sam", "Lee", "44", "", "")))
    assert [lettered.marks(id)["1"]["status"] for id in ("0043", "0044")] == ["open", "blank"]
    lettered.type_in(row(lettered.record, 2))
    assert lettered.scores()[2] == "10"


@pytest.mark.parametrize("column", ["PriKey", "Key"], ids=["website", "phone"])
def test_results_for_which_zipgrade_had_another_key_are_refused(lettered, column):
    version = lettered.version(0)
    right, who = key(version)["1"], {"FirstName": "Ada", "LastName": "Okafor", "KeyVersion": "A"}
    longer = {f"{each}{n}": right for n in range(1, 9) for each in ("Stu", column)}
    others = set("ABCD") - {key(each)["1"] for each in lettered.record.versions}
    for cells in (longer, {"Stu1": right, f"{column}1": min(others)}):
        with pytest.raises(StatsheetError, match="key is not this quiz's"):
            lettered.mark(table(lettered.home / "quiz.csv", who | cells))
    assert not (lettered.folder / "marks.json").exists()
    lettered.mark(table(lettered.home / "quiz.csv", who | {"Stu1": right, f"{column}1": right}))
    assert lettered.marks("0041")["1"]["status"] == "right"


def test_sources_that_disagree_wait_for_the_teacher(lettered):
    lettered.mark(results(lettered, ("Sam", "Lee", "43", "", wrong_letter(lettered.version(2)))))
    book = lettered.type_in(row(lettered.record, 2))
    assert lettered.marks("0043")["1"]["status"] == "open"
    assert "zipgrade.csv:2" in book.sat[0].marks[0].verdict.note


def test_a_paper_with_another_version_bubbled_is_left_out_and_named(lettered):
    other = "B" if lettered.version(2).label == "A" else "A"
    lettered.mark(
        results(lettered, ("Sam", "Lee", "43", other, "A"), ("Sam", "Lee", "44", "", "A"))
    )
    assert not lettered.marks("0043")
    assert lettered.marks("0044")
    assert f"but bubbled {other}" in lettered.heard


def test_without_a_roster_a_namesake_with_another_id_is_another_student(sitting):
    sat = sitting(names=None, versions=2)
    right, wrong = key(sat.version(0))["1"], wrong_letter(sat.version(0))
    sat.mark(results(sat, ("Sam", "Lee", "7", "A", right)))
    sat.mark(results(sat, ("Sam", "Lee", "8", "A", wrong)))
    assert [sat.marks(id)["1"]["status"] for id in "78"] == ["right", "wrong"]


def test_papers_with_no_name_and_the_id_0_are_not_one_students(sitting):
    sat = sitting(names=None, versions=2)
    right, wrong = key(sat.version(0))["1"], wrong_letter(sat.version(0))
    rows = ({"StudentID": "0", "Key Version": "A", "Stu1": each} for each in (right, wrong))
    sat.mark(table(sat.home / "zipgrade.csv", *rows))
    marks = [each for each in read(sat.folder / "marks.csv") if each["question"] == "1"]
    assert [each["status"] for each in marks] == ["right", "wrong"]
