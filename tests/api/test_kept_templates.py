"""A quiz keeps the templates and stories that it was made from."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from generator import api
from generator.record.plain import plain_blocks
from tests.making import REGRESSION, roster_of, saved
from tests.marking.classroom import Heard

DOUBLE = """
let: {n: 'between(100, 999)'}
question: |
  Double {{ n }}.

  ![A red square](art/red.png)
parts:
  - {ask: Do it., number: 2 * n}
  - include: ./shared.yaml
"""


def stems(record):
    return [plain_blocks(version.questions[0].stem) for version in record.versions]


@pytest.fixture
def record(here):
    Path("own/art").mkdir(parents=True)
    Image.new("RGB", (40, 40), "red").save("own/art/red.png")
    saved(here / "own", "ask: And treble it.\nnumber: 3 * n\n", "shared.yaml")
    plan = api.Plan(questions=[str(saved(here / "own", DOUBLE, "double.yaml"))])
    return api.open_build(api.store(api.draft(plan, roster=roster_of("Ada Obi,,"))))[1]


@pytest.mark.parametrize("since", ["edited", "written over", "deleted"])
def test_a_late_student_a_make_up_and_a_retake_get_the_classs_question(record, here, since):
    if since == "deleted":
        shutil.rmtree("own")
    else:
        text = (
            DOUBLE.replace("Double", "Halve") if since == "edited" else "question: Two?\nnumber: 2"
        )
        saved(here / "own", text, "double.yaml")
        saved(here / "own", "ask: And halve it.\nnumber: n / 2\n", "shared.yaml")
    later = api.edits.with_class(record, roster_of("Al Late,,"), versions=1)
    later = api.edits.redraw(later, 1, "Al Late")
    versions = (*later.versions, *api.personal(record, {0: [0]}, "Retake").versions)
    for question in (version.questions[0] for version in versions):
        double, treble = (part.answer.value for part in question.parts)
        assert plain_blocks(question.stem).startswith(f"Double {double // 2}.")
        assert 3 * double == 2 * treble
        assert question.stem[1] == record.versions[0].questions[0].stem[1]
    assert len(set(stems(later))) == 3


def test_new_numbers_for_everyone_take_up_the_file_as_it_stands_and_say_so(record, here):
    saved(here / "own", DOUBLE.replace("Double", "Take twice"), "double.yaml")
    again = api.edits.redraw(record, 1, listener=(heard := Heard()))
    assert "now follows “double”" in heard
    shutil.rmtree("own")
    later = api.edits.renew(api.edits.with_class(again, versions=1))
    assert all(each.startswith("Take twice") for each in stems(later))


def test_a_teachers_story_is_kept_too(here):
    (own := here / "own").mkdir()
    shipped = next(
        path for path in REGRESSION.glob("stories/xy/*") if "used-cars" in path.read_text("utf-8")
    )
    (own / "mine.yaml").write_text(
        shipped.read_text("utf-8").replace("used-cars", "our-cars"), "utf-8"
    )
    options = api.Options(seed=1, templates=own)
    record = api.edits.story(
        api.draft(api.Plan(questions=["compute-residual"]), options), 1, "our-cars"
    )
    shutil.rmtree(own)
    assert [v.questions[0].story for v in api.edits.versions(record, 3).versions] == [
        "our-cars"
    ] * 3


def test_a_shipped_template_that_a_later_release_changes_is_drawn_as_it_was(here):
    record = api.draft(api.Plan(questions=["r2-from-r"]))
    slot = record.plan.slots[0]
    older = replace(
        slot.files[0], content=b"let: {n: 'between(2, 99)'}\nquestion: Was {{ n }}.\nnumber: n"
    )
    record = replace(record, plan=replace(record.plan, slots=(replace(slot, files=(older,)),)))
    assert stems(api.edits.versions(record, 2))[1].startswith("Was ")
