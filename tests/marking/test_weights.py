"""Scores where an exam's sections have weights."""

from decimal import Decimal
from pathlib import Path

import pytest

from generator import api
from generator.api import marking
from generator.bank.plan import SectionPlan
from generator.marking.retakes import plan_retake
from generator.record.weights import weighted_score
from generator.sheets import edits
from tests.marking.classroom import (
    CHAIN,
    PICK,
    ROSTER,
    SAY,
    Heard,
    read,
    roster,
    row,
    stored,
    table,
    wrong_letter,
)


@pytest.fixture
def marked(tmp_path, here, untypeset):
    """A choice for 1 point counts as much as the other 9. Ada loses it, and José 3 of the 9."""
    for name, text in {"pick": PICK, "chain": CHAIN, "say": SAY}.items():
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
    sections = (
        SectionPlan(weight=50, questions=("pick.yaml",)),
        SectionPlan(weight=50, questions=("chain.yaml", "say.yaml")),
    )
    plan = api.Plan("exam", sections=sections, base=tmp_path)
    record = api.draft(plan, api.Options(seed=7), roster())
    folder = stored(record, tmp_path)
    ada = row(record, 0, {"1": wrong_letter(record.versions[0])})
    typed = table(tmp_path / "typed.csv", ada, row(record, 1, {"3": "0"}), row(record, 2))
    return folder, marking.mark(folder, [typed], pdfs=False).book


def scores(folder):
    return [(each["score"], each["out_of"]) for each in read(folder / "scores.csv")][:3]


def test_each_section_counts_by_its_weight_and_not_its_points(marked):
    assert scores(marked[0]) == [("50", "100"), ("83.3", "100"), ("100", "100")]


def test_a_retaken_question_keeps_its_sections_weight(marked, tmp_path):
    record = marking.draft_retake(marked[0])
    folder = api.store(record, home=tmp_path)
    typed = table(tmp_path / "again.csv", row(record, 0), row(record, 1, {"1": "1.5"}))
    marking.mark(folder, [typed], pdfs=False)
    # José now has 7.5 of the second section's 9 points.
    found = [(each["first_score"], each["final_score"]) for each in read(folder / "scores.csv")]
    assert found == [("50", "100"), ("83.3", "91.7")]


def test_a_retake_goes_by_the_weighted_score(marked):
    _, wanted = plan_retake(marked[1], Decimal(80), print)
    assert list(wanted) == [0]


def test_a_question_moved_after_marking_counts_in_its_new_section(marked):
    """The first section then has 7 points, of which Ada has 6, and José lost all of the second."""
    heard = Heard()
    api.edit(marked[0], api.Changes(move=[(2, 1)]), listener=heard)
    assert scores(marked[0]) == [("92.9", "100"), ("50", "100"), ("100", "100")]
    assert "Rescored the papers already marked (2)" in heard


def test_a_weight_that_is_mended_after_marking_rescores_the_papers(here, untypeset):
    for name, text in {"pick": PICK, "chain": CHAIN}.items():
        Path(f"{name}.yaml").write_text(text, encoding="utf-8")
    Path("class.csv").write_text(ROSTER, encoding="utf-8")

    def build(weight):
        Path("final.yaml").write_text(
            f"sections: [{{weight: {weight}, questions: pick.yaml}},"
            f" {{weight: {100 - weight}, questions: chain.yaml}}]"
        )
        return api.build("final.yaml", api.Options(seed=7, roster="class.csv"))

    first = build(50)
    ada = row(first.record, 0, {"1": wrong_letter(first.record.versions[0])})
    marking.mark(first.folder, [table(Path("typed.csv"), ada)], pdfs=False)
    assert scores(build(20).folder)[0] == ("80", "100")


def test_no_question_is_removed_after_marking_though_the_score_would_stay_out_of_100(marked):
    with pytest.raises(api.StatsheetError, match="One quiz has one total"):
        api.edit(marked[0], api.Changes(remove=[3]))


def test_a_question_removed_before_marking_counts_with_its_neighbours_on_the_papers(marked):
    script = marked[1].scripts[1]
    now = edits.remove(marked[1].record, 3).versions[0]
    earned, possible = {0: 1, 1: 6, 2: 0}, {0: 1, 1: 6, 2: 3}
    assert weighted_score(now, script.version, earned, possible) == Decimal("83.3")
