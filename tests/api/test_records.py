import json
import shutil
from pathlib import Path

import pytest

from generator import api
from generator.record.file import load_record, save_record, serialize_record, to_json
from tests.making import record_of, saved
from tests.reading import files_in, key_rows, page_texts

TYPST = api.Options(engine="typst")


@pytest.fixture
def built(here):
    saved(here, "let: {n: 'between(2, 99)'}\nquestion: Double {{ n }}.\nnumber: 2 * n", "own.yaml")
    Path("class.csv").write_text("Name,ID\nSam Lee,7\nSam Lee,8\nZoë Adler,9\n", encoding="utf-8")
    text = "seed: 5\nroster: class.csv\nversions: 2\nquestions: [own.yaml, read-residual-plot]"
    return api.build(saved(here, text, "monday.yaml"), TYPST)


def test_a_record_reads_back_as_it_was_written(tmp_path):
    record = record_of("exam", versions=2)
    save_record(record, tmp_path / "record.json")
    assert load_record(tmp_path / "record.json") == record


def test_a_reprint_is_the_same_after_its_template_has_gone(built):
    Path("own.yaml").unlink()
    assert files_in(api.reprint(built.folder / "record.json", None, TYPST).folder) == files_in(
        built.folder
    )


def test_a_footers_code_finds_a_build_that_has_been_replaced(built):
    page = page_texts(built.folder / "copies/2-Sam-Lee.pdf")[0]
    code = built.record.versions[1].code
    assert code in page
    saved(Path(), "question: Edited.\nnumber: 1", "own.yaml")
    api.build(Path("monday.yaml"), TYPST)
    again = api.reprint(code.lower(), "8", TYPST)
    assert page_texts(again.folder / "quiz.pdf")[0] == page and "Sam Lee (8)" in page


def test_one_copy_in_large_print_keeps_its_answers(built):
    again = api.reprint(built.folder, "zoë adler", api.Options(engine="typst", large_print=True))
    assert again.record.copies[0].large_print
    assert key_rows(again.folder) == [
        r for r in key_rows(built.folder) if r["student"] == "Zoë Adler"
    ]


@pytest.mark.parametrize(
    ("source", "copy", "cause"),
    [
        ("AAAA-2222", None, "No record"),
        (None, "Sam Lee", r"Sam Lee \(7\); Sam Lee \(8\)"),
        (None, "Zoe Adler", "Zoë Adler"),
    ],
)
def test_a_reprint_of_nothing_certain_is_refused(built, source, copy, cause):
    with pytest.raises(api.StatsheetError, match=cause):
        api.reprint(source or built.folder, copy)


def stored_text(only):
    return b"".join(serialize_record(record_of(only=only))).decode()


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"format": 99}, "newer Statsheet"), ({"versions": []}, "damaged"), ({"paper": 3}, "damaged")],
)
def test_a_record_that_cannot_be_read_says_so(tmp_path, change, cause):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(json.loads(stored_text("interpret-s")) | change))
    with pytest.raises(api.StatsheetError, match=cause):
        load_record(path)


@pytest.mark.parametrize(
    ("was", "now"),
    [('"letter":"', '"letter":"b'), ('"low":"', '"low":"99'), ('"number":2', '"number":7')],
)
def test_a_record_that_contradicts_itself_is_damaged(tmp_path, was, now):
    path = tmp_path / "record.json"
    path.write_text(stored_text("r2-from-r,r-swap-axes").replace(was, now), "utf-8")
    with pytest.raises(api.StatsheetError, match="is damaged: in"):
        load_record(path)


def holds(now, stored):
    """Whether all that was stored is there still, whatever has been added."""
    if isinstance(stored, dict):
        return all(holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return all(holds(*pair) for pair in zip(now, stored, strict=True))
    return now == stored


@pytest.mark.parametrize("name", ["format-1", "format-1-unique", "format-1-versions"])
def test_a_stored_record_of_format_1_opens_whole_and_prints(here, request, name):
    shutil.copy(request.path.parent / f"{name}.json", "record.json")
    stored = json.loads(Path("record.json").read_bytes())
    again = api.reprint("record.json", None, TYPST)
    assert holds(json.loads(to_json(again.record)), stored | {"format": 6})
    parts = [part for _, _, part in again.record.versions[0].answers()]
    numbers = [part.answer for part in parts if part.answer.kind == "number"]
    assert numbers and all(each.precision or each.exact for each in numbers)
    assert all(
        line.worth * len(part.rubric) == part.points for part in parts for line in part.rubric
    )
    assert stored["versions"][0]["code"] in page_texts(again.folder / "quiz.pdf")[0]


def test_an_export_goes_beside_the_latest_build_or_where_it_is_sent(built):
    assert api.export(None, "xlsx") == [built.folder / "key.xlsx"]
    assert api.export(built.folder, "csv", Path("to/grades.csv")) == [Path("to/grades.csv")]
    assert Path("to/grades.csv").read_bytes() == (built.folder / "key.csv").read_bytes()


def test_an_export_keeps_a_file_that_was_edited(built):
    (built.folder / "key.json").write_text("edited")
    api.export(built.folder, "json")
    assert (built.folder / "earlier/1/key.json").read_text() == "edited"
