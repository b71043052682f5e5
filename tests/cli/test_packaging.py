import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from generator.cli.main import load_program
from generator.cli.make import translate
from generator.errors import StatsheetError
from tests.reading import files_in

ROOT = Path(__file__).parents[2]


def test_the_wheel_alone_prints_the_same_worksheet(statsheet, here):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", here / "dist"]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    zipfile.ZipFile(next(here.glob("dist/*.whl"))).extractall("site")
    options = ["worksheet", "--part", "3", "--seed", "42", "--engine", "typst", "--out"]
    script = (
        "import generator.files as f; print(f.TEMPLATES); import generator.__main__ as m; m.main()"
    )
    environment = os.environ | {"PYTHONPATH": str(here / "site")}
    command = [sys.executable, "-c", script, *options, "wheel"]
    done = subprocess.run(command, env=environment, check=True, capture_output=True, text=True)
    assert done.stdout.startswith(str(here / "site"))
    statsheet(*options, "checkout")
    assert files_in(here / "wheel") == files_in(here / "checkout")


@pytest.fixture
def make(here):
    """Runs make, and gives the arguments that the command is then run with."""
    if not shutil.which("make"):
        pytest.skip("make is not installed")
    shutil.copy(ROOT / "Makefile", here)
    (here / "pyproject.toml").touch()
    (here / ".venv/bin").mkdir(parents=True)
    (here / ".venv/ready").touch()
    echo = here / ".venv/bin/statsheet"
    echo.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    echo.chmod(0o755)

    def run_make(*typed):
        environment = {"PATH": os.environ["PATH"]}
        done = subprocess.run(
            ["make", "-s", *typed], capture_output=True, text=True, env=environment
        )
        if done.returncode:
            raise StatsheetError(done.stderr)
        goal, _, *rest = done.stdout.splitlines()
        return translate(load_program, goal, *rest)

    return run_make


def test_make_passes_its_variables_on_as_text(make, here):
    title = """Costs $5 `touch a` $(shell touch b); it's "due" #3"""
    passed = make("quiz", "PART=3", f"TITLE={title}", "NAME_COLUMN=Full name", "SHUFFLE=1")
    expected = ["--part=3", "--name-column=Full name", f"--title={title}", "--shuffle"]
    assert passed == ["quiz", *expected, "--"]
    assert not (here / "a").exists() and not (here / "b").exists()


@pytest.mark.parametrize(
    ("typed", "passed"),
    [
        ("quiz DATA=a.csv LARGE_PRINT=off", "quiz --data=a.csv --no-large-print --"),
        ("key CODE=K7QM-2XPD", "export --to=xlsx -- K7QM-2XPD"),
        ("edit BUILD=q POINTS=3=4 NO_NOTES=No", "edit --points=3=4 --notes -- q"),
        ("mark BUILD=q FILE=a.pdf", "mark -- q a.pdf"),
        ("mark BUILD=q NO_CREDIT=3 RESTORE=0", "mark --no-credit=3 -- q"),
        ("exam UNIT=all HALF=", "exam --unit=all --"),
        ("preview SET=a=1 ID=b WATCH=yes", "preview --watch -- b a=1"),
    ],
)
def test_make_honours_what_it_is_given(make, typed, passed):
    assert make(*typed.split()) == passed.split()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("quiz VERSION=4", "does not take VERSION"),
        ("quiz part=3", "does not take part"),
        ("reprint CODE=a SEED=1", "does not take SEED"),
        ("quiz SHUFFLE=maybe", "on or off"),
        ("key CODE=a RECORD=b", "only one of"),
        ("mark FILE=a.pdf", "Name the quiz"),
        ("test SEED=1", "does not take SEED"),
    ],
)
def test_make_refuses_what_it_would_ignore(make, typed, cause):
    with pytest.raises(StatsheetError, match=cause):
        make(*typed.split())


def test_make_splits_only_the_variables_that_hold_several(make):
    passed = make("mark", "FILES=b.pdf c.xlsx", "FILE=my scan.pdf", "BUILD=period 2")
    assert passed == ["mark", "--", "period 2", "my scan.pdf", "b.pdf", "c.xlsx"]


def test_a_variable_for_one_of_two_goals_is_kept_from_the_other(statsheet):
    status, out, _ = statsheet("history", "--make", "quiz history", "PART=3", "JSON=1")
    assert (status, out) == (0, "[]\n")


def test_a_variable_may_come_from_the_environment(make, monkeypatch):
    monkeypatch.setenv("PART", "3")
    assert make("quiz") == ["quiz", "--part=3", "--"]
    assert make("quiz", "PART=4") == ["quiz", "--part=4", "--"]
