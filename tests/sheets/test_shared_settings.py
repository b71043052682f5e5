"""Templates whose question stands in a shared file."""

from pathlib import Path

import pytest

from generator import api
from generator.app.workspace.samples import shipped_entries
from generator.sheets import edits
from tests.making import record_of

SETTING = "let: {a: 'between(11, 99)'}\nquestion: A crate holds {{ a }} apples.\n"
TEMPLATE = "include: ./crate.yaml\nparts: [{ask: 'How many are in two?', number: 2 * a}]\n"


@pytest.fixture
def own(here):
    Path("own").mkdir()
    Path("own/crate.yaml").write_text(SETTING)
    Path("own/double.yaml").write_text(TEMPLATE)
    return Path("own")


def stem(record):
    return record.versions[0].questions[0].stem


def test_a_shipped_one_can_be_redrawn_and_is_found_in_its_own_file():
    record = record_of(only=["interpret-p-value:mean"])
    assert stem(edits.redraw(record, 1)) != stem(record)
    assert edits.source(record, 1).name == "interpret-p-value.yaml"


def test_a_teachers_is_kept_with_its_setting(own):
    record = record_of(only=["own/double.yaml"])
    for path in own.iterdir():
        path.unlink()
    assert stem(edits.redraw(record, 1)) != stem(record)


def test_a_setting_in_the_folder_of_templates_is_not_taken_for_one(own):
    assert record_of(only=["double"], templates=own).plan.slots[0].template == "double"


def test_a_fault_in_a_setting_is_reported_and_so_is_a_file_that_nothing_includes(own):
    (own / "crate.yaml").write_text(SETTING.replace("between", "betwen"))
    (own / "alone.yaml").write_text(SETTING)
    with pytest.raises(api.StatsheetError) as caught:
        record_of(only=["double"], templates=own)
    alone, crate = str(caught.value).splitlines()
    assert "alone.yaml" in alone and "exactly one" in alone
    assert "crate.yaml:1" in crate and "betwen" in crate


def test_the_browsers_bank_is_searched_by_the_words_of_a_setting():
    assert "significance" in shipped_entries()["chi-square-test:independence"].words
