import json
import shutil
from pathlib import Path

import pytest

from generator import api
from generator.record.file import load_record, save_record, to_json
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
    assert page_texts(again.folder / "quiz.pdf")[0].replace("Sam Lee", "Sam Lee (8)", 1) == page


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
        (None, "Sam Lee", "id instead: 7, 8"),
        (None, "Zoe Adler", "Zoë Adler"),
    ],
)
def test_a_reprint_of_nothing_certain_is_refused(built, source, copy, cause):
    with pytest.raises(api.StatsheetError, match=cause):
        api.reprint(source or built.folder, copy)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"format": 99}, "newer Statsheet"), ({"versions": []}, "damaged"), ({"paper": 3}, "damaged")],
)
def test_a_record_that_cannot_be_read_says_so(tmp_path, change, cause):
    path = tmp_path / "record.json"
    path.write_text(json.dumps(json.loads(to_json(record_of(only="interpret-s"))) | change))
    with pytest.raises(api.StatsheetError, match=cause):
        load_record(path)


def test_a_stored_record_of_format_1_still_prints(here, request):
    shutil.copy(request.path.parent / "format-1.json", "record.json")
    stored = json.loads(Path("record.json").read_bytes())
    again = api.reprint("record.json", None, TYPST)
    assert json.loads(to_json(again.record)) == stored
    assert stored["versions"][0]["code"] in page_texts(again.folder / "quiz.pdf")[0]


def test_an_export_goes_beside_the_latest_build_or_where_it_is_sent(built):
    assert api.export(None, "xlsx") == [built.folder / "key.xlsx"]
    assert api.export(built.folder, "csv", Path("to/grades.csv")) == [Path("to/grades.csv")]
    assert Path("to/grades.csv").read_bytes() == (built.folder / "key.csv").read_bytes()


def test_an_export_keeps_a_file_that_was_edited(built):
    (built.folder / "key.json").write_text("edited")
    api.export(built.folder, "json")
    assert (built.folder / "earlier/1/key.json").read_text() == "edited"
