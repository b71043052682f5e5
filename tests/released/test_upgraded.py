"""Builds of release 0.1.0 as release 0.2.0 left them. make_upgraded.py says how they were made."""

import json
import zipfile
from pathlib import Path

import pytest

from generator import api
from generator.api import marking
from generator.record.file import load_record
from tests.marking.classroom import read

TESTS = Path(__file__).parents[1]


@pytest.mark.parametrize("form", ["", "-unique", "-versions", "-worksheet"])
def test_they_open_as_they_would_have_from_0_1_0_and_with_the_same_marks(here, form):
    name = f"format-1{form}"
    with zipfile.ZipFile(TESTS / "released" / "upgraded.zip") as archive:
        archive.extractall(here)
    record, first = api.open_build(name)[1], load_record(next(TESTS.glob(f"*/{name}.json")))
    assert (record.versions, record.plan.slots) == (first.versions, first.plan.slots)
    marking.mark(name, pdfs=False)
    now, then = (
        read(here / name / "marks.csv"),
        json.loads(Path("expected.json").read_bytes())[name],
    )
    assert [row | {"response": ""} for row in now] == [row | {"response": ""} for row in then]
