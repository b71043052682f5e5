import csv
import io
import json
import re
import subprocess
import zipfile

import openpyxl
import pytest

from generator.api import StatsheetError
from generator.writers.exports import FORMATS, exported
from tests.making import record_of
from tests.reading import page_texts

MIXED = ["compute-residual", "residual-sign", "draw-residual-plot", "read-residual-plot"]


def export(record, form, notes=None):
    return next(iter(exported(record, form, (notes if notes is not None else []).append).values()))


@pytest.fixture
def named(tmp_path):
    (tmp_path / "class.txt").write_text("Name\n=1+1\nZoë Adler\n", encoding="utf-8")
    return record_of(only=MIXED, roster=tmp_path / "class.txt", versions=2)


def test_the_csv_has_a_row_for_each_answer_and_no_formula(named):
    content = export(named, "csv")
    header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert content.startswith(b"\xef\xbb\xbf")
    assert header == [
        "copy",
        "student",
        "question",
        "template",
        "kind",
        "answer",
        "low",
        "high",
        "unit",
        "points",
    ]
    assert [(row[2], row[4]) for row in rows[:5]] == [
        ("1", "number"),
        ("2", "choice"),
        ("3a", "sketch"),
        ("3b", "text"),
        ("4", "choice"),
    ]
    assert {(row[0], row[1]) for row in rows} == {("A", "'=1+1"), ("B", "Zoë Adler")}
    assert all(re.fullmatch(r"-?\d+(\.\d+)?", cell) for cell in rows[0][5:8])


def test_the_workbook_has_real_numbers_frozen_headers_and_mistakes(named):
    book = openpyxl.load_workbook(io.BytesIO(export(named, "xlsx")))
    number, choice = (question.parts[0].answer for question in named.versions[0].questions[:2])
    key = book["Key"]
    assert [sheet.freeze_panes for sheet in book] == ["A2", "A2"]
    assert (key["B2"].value, key["B2"].data_type) == ("=1+1", "s")
    assert [key[f"{c}2"].value for c in "FGH"] == list(
        map(float, (number.value, number.low, number.high))
    )
    wrong = {row[3]: row[5] for row in book["Mistakes"].values if row[:2] == ("A", "2")}
    assert set(wrong) == set("ABCD") - {choice.letter} and all(wrong.values())


def test_the_json_key_has_numbers_and_solutions(named):
    first = json.loads(export(named, "json"))["answers"][0]
    assert first["answer"] == float(named.versions[0].questions[0].parts[0].answer.value)
    assert first["student"] == "=1+1" and "Residual" in first["solution"]


def test_zipgrade_numbers_choices_as_the_paper_does():
    record, notes = record_of(only=MIXED, versions=5, shuffle=True), []
    header, *rows = csv.reader(io.StringIO(export(record, "zipgrade", notes).decode()))
    assert header == ["Key Letter", "Question Number", "Response/Mapping", "Point Value", "Tags"]
    assert [row[:3] for row in rows] == [
        [version.label, name, part.answer.letter]
        for version in record.versions
        for name, _, part in version.answers()
        if part.answer.kind == "choice"
    ]
    assert len(rows) == 10 and "by hand" in notes[0]


def test_zipgrade_refuses_a_sixth_version():
    with pytest.raises(StatsheetError, match="at most five versions"):
        export(record_of(only="residual-sign", versions=6), "zipgrade")


@pytest.mark.latex
def test_the_tex_zip_compiles_by_itself(tmp_path):
    record = record_of(only="read-residual-plot", versions=2)
    zipfile.ZipFile(io.BytesIO(export(record, "tex"))).extractall(tmp_path)
    for name in ("main", "key"):
        command = ["pdflatex", "-interaction=nonstopmode", name]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    first, back, second = page_texts(tmp_path / "main.pdf")
    assert "Version A" in first and not back and "Version B" in second
    assert "Grading grid" in page_texts(tmp_path / "key.pdf")[0]


@pytest.mark.parametrize("form", FORMATS)
def test_an_export_has_the_same_bytes_each_time(named, form):
    assert export(named, form) == export(named, form)
