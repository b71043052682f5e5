import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import generator
from generator import api
from generator.cli.flags import flag_name
from tests.making import REGRESSION
from tests.reading import files_in, page_texts


def test_a_worksheet_is_four_files_and_the_command_names_them(statsheet):
    status, out, _ = statsheet("worksheet", "--part", "3", "--seed", "42")
    folder = Path("output/part3-seed42")
    assert status == 0
    assert set(files_in(folder)) == {"worksheet.pdf", "key.pdf", "key.csv", "record.json"}
    for name in ("worksheet.pdf", "key.pdf"):
        assert f"{folder / name}  ({len(page_texts(folder / name))} pages)" in out


def test_with_no_seed_a_long_one_is_picked_and_told(statsheet):
    _, out, _ = statsheet("preview", "interpret-s")
    seed = re.search(r"Seed (\d{10,})", out)[1]
    assert Path(f"output/preview-interpret-s-seed{seed}/key.pdf").exists()


def test_a_quiz_says_how_many_sheets_it_takes(statsheet):
    _, out, _ = statsheet("quiz", "--part", "3", "--seed", "42", "--versions", "3")
    assert "3 copies on 3 sheets" in out
    assert Path("output/quiz-part3-seed42/copies/version-C.pdf").exists()


def test_the_version_is_the_packages(statsheet):
    assert statsheet("--version")[:2] == (0, f"statsheet {generator.__version__}\n")


@pytest.mark.parametrize("typed", ["quiz --prat 3", "quizz", "export", "check --seeds x"])
def test_a_mistyped_command_gets_a_message(statsheet, typed):
    status, out, err = statsheet(*typed.split())
    assert (status, out) == (2, "") and len(err.splitlines()) == 1


def test_check_expands_a_pattern_that_the_shell_left(statsheet):
    for name in "ab":
        Path(f"{name}.yaml").write_text("question: One and one?\nnumber: 2")
    assert "2 templates checked" in statsheet("check", "*.yaml", "--seeds", "1")[1]


def test_piped_output_is_utf_8_whatever_the_code_page(here):
    Path("class.csv").write_text("Name\nLan Nguyễn\n", encoding="utf-8")
    command = [sys.executable, "-m", "generator", "roster", "class.csv"]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert done.stdout.decode().strip() == "Lan Nguyễn"


def test_nothing_below_the_command_names_a_flag():
    root = Path(generator.__file__).parent
    files = [path for path in root.rglob("*.py") if path.parent.name != "cli"]
    flags = "|".join(re.escape(flag_name(name)) for name in api.Options.model_fields)
    assert len(files) > 100
    assert not [p.name for p in files if re.search(f"({flags})\\b", p.read_text(encoding="utf-8"))]


def test_the_list_is_an_array_in_json(statsheet):
    listed = json.loads(statsheet("list", "--part", "3", "--json")[1])
    assert len(listed) == len(list(REGRESSION.glob("part3/*.yaml"))) > 9
    assert {"id", "title", "part", "kinds", "tags"} <= set(listed[0])


def test_the_roster_goes_to_output_and_its_notices_to_errors(statsheet):
    Path("class.csv").write_text('Student,ID\n  Points Possible,\n"Lee, Sam",1\n')
    status, out, err = statsheet("roster", "class.csv")
    assert (status, out) == (0, "Sam Lee\n") and "Points Possible" in err


def test_fit_reports_unrounded_json(statsheet):
    Path("data.csv").write_text("a,b\n1,1\n2,3\n4,4\n5,\n")
    found = json.loads(statsheet("fit", "data.csv", "--json")[1])
    assert (found["n"], found["slope"], len(found["skipped"])) == (3, pytest.approx(13 / 14), 1)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("worksheet --part 19", "from 1 to"),
        ("worksheet", "--part"),
        ("worksheet --part 3 --seed abc", "abc"),
        ("worksheet --part 3 --seed -1", "at least 0"),
        ("worksheet --part 3 --paper a3", "'letter' or 'a4'"),
        ("worksheet --part 3 --course ib", "ap, alevel or college"),
        ("worksheet --part 3 --out taken/in", "Cannot write"),
        ("worksheet --part 3 --out taken", "is a file"),
        ("worksheet --part 3 --questions 201", "limit of 200"),
        ("worksheet --part 3 --data penguins", "not both"),
        ("quiz --part 3 --versions 2001", "limit of 2000"),
        ("exam --versions 2000", "limit of 30,000"),
        ("quiz --part two", "such as 3"),
        ("quiz --part 3 --roster none.csv", "does not exist"),
        ("preview residual-sing", 'Did you mean "residual-sign"'),
        ("preview residual-sign --set q=1", 'no value named "q"'),
        ("preview residual-sign --set a=1,5", "not a number"),
        ("preview residual-sign --set a=one", "a number is needed"),
        ("preview puzzle-means-sds --set r=1.2", "the size of r must be at most 1"),
        ("preview r-from-r2 --set r2=1.2 b=1", "cannot be set with these values"),
        ("build none.yaml", "does not exist"),
        ("export --to csv", "no build"),
        ("export taken --to csv", "not a Statsheet record"),
        ("list --part 19", "no part 19"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(statsheet, here, command, cause):
    Path("taken").write_text("mine")
    status, out, err = statsheet(*command.split())
    assert status != 0 and out == ""
    assert cause in err and len(err.splitlines()) == 1
    assert [path.name for path in here.iterdir()] == ["taken"]


@pytest.mark.parametrize("command", ["--help", "list"])
def test_browsing_does_not_import_matplotlib(command):
    arguments = [sys.executable, "-X", "importtime", "-m", "generator", command]
    done = subprocess.run(arguments, capture_output=True, text=True, check=True)
    assert "typer" in done.stderr and "matplotlib" not in done.stderr


def test_odd_folders_and_an_ascii_locale_work(here, engine):
    (here / "TEACHE~1").mkdir()
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    environment = os.environ | locale | {"TMPDIR": str(here / "TEACHE~1")}
    options = ["--engine", engine, "--out", "Période 3 v1.2", "--title", "Période"]
    command = [sys.executable, "-m", "generator", "preview", "read-residual-plot", *options]
    subprocess.run(command, env=environment, capture_output=True, check=True)
    assert "Période" in page_texts(here / "Période 3 v1.2/worksheet.pdf")[0]
