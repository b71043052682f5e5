import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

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


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_make_passes_its_variables_on_as_text(here):
    shutil.copy(ROOT / "Makefile", here)
    (here / "pyproject.toml").touch()
    (here / ".venv/bin").mkdir(parents=True)
    (here / ".venv/ready").touch()
    echo = here / ".venv/bin/statsheet"
    echo.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    echo.chmod(0o755)
    title = """Costs $5 `touch a` $(shell touch b); it's "due" #3"""
    command = [
        "make",
        "-s",
        "quiz",
        "PART=3",
        f"TITLE={title}",
        "NAME_COLUMN=Full name",
        "SHUFFLE=1",
    ]
    done = subprocess.run(
        command, check=True, capture_output=True, text=True, env={"PATH": os.environ["PATH"]}
    )
    expected = ["quiz", "--part=3", f"--title={title}", "--name-column=Full name", "--shuffle"]
    assert done.stdout.splitlines() == expected
    assert not (here / "a").exists() and not (here / "b").exists()
