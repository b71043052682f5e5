"""An edit changes what it names, and nothing else."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from decimal import ROUND_DOWN, Decimal, localcontext
from pathlib import Path

import pytest

from generator import api
from generator.api import editing
from generator.record.file import load_record, save_record, to_json
from generator.record.plain import plain_blocks
from generator.sheets import edits
from tests.making import record_of, roster_of, saved

MIXED = ["puzzle-means-sds", "residual-sign", "r-swap-axes", "compute-residual"]
DOUBLE = "let: {n: 'between(100, 999)'}\nquestion: Double {{ n }}.\nnumber: 2 * n\n"
CLASS = ["Ada Obi,5001,2", "Bo Kim,5002,2", "Cy Diaz,5003,2"]
HERE = Path(__file__).parent


def by_slot(record):
    """Each holder's questions, whatever their numbers on the paper."""
    return {
        (copy.student.name if copy.student else copy.version, q.slot): replace(q, number=0)
        for copy, version in record.handouts()
        for q in version.all_questions
    }


def differing(before, after):
    old, new = by_slot(before), by_slot(after)
    return {key for key in old.keys() | new.keys() if old.get(key) != new.get(key)}


def templates(version):
    return [question.template for question in version.questions]


def values(record, number=1):
    return [v.questions[number - 1].parts[0].answer.value for v in record.versions]


@pytest.fixture(params=["versions", "unique", "format 1 unique", "format 1 versions"])
def quiz(request, here):
    saved(here, DOUBLE, "double.yaml")
    if request.param.startswith("format"):
        return api.open_build(HERE / f"{request.param.replace(' ', '-')}.json")[1]
    options = api.Options(seed=8, versions=2 if request.param == "versions" else None, shuffle=True)
    plan = api.Plan(questions=["double.yaml", "r2-from-r", "r-swap-axes"])
    return api.draft(plan, options, roster_of(*CLASS))


def number_of(record, template):
    return templates(record.versions[0]).index(template) + 1


@pytest.mark.parametrize(
    "edit",
    [
        lambda record, q: edits.redraw(record, q),
        lambda record, q: edits.replace(record, q, "match-r"),
        lambda record, q: edits.remove(record, q),
        lambda record, q: edits.points(record, q, "7.5"),
    ],
    ids=["redraw", "replace", "remove", "points"],
)
def test_an_edit_changes_its_question_in_every_copy_and_no_other(quiz, edit, tmp_path):
    edited = edit(quiz, number_of(quiz, "r2-from-r"))
    assert differing(quiz, edited) == {(name, 1) for name in ("Ada Obi", "Bo Kim", "Cy Diaz")}
    assert not {v.code for v in quiz.versions} & {v.code for v in edited.versions}
    save_record(edited, tmp_path / "record.json")
    assert load_record(tmp_path / "record.json") == edited


def test_a_redraw_in_one_copy_leaves_the_other_codes(quiz):
    edited = edits.redraw(quiz, 2, "bo kim")
    slot = quiz.versions[1].questions[1].slot
    assert differing(quiz, edited) == {("Bo Kim", slot)}
    assert [a.code == b.code for a, b in zip(quiz.versions, edited.versions, strict=True)] == [
        index != 1 for index in range(len(quiz.versions))
    ]


def test_new_numbers_keep_their_story_and_never_come_round_again():
    record, seen = record_of(only=["compute-residual"]), set()
    story = record.versions[0].questions[0].story
    for _ in range(6):
        seen.add(record.versions[0].questions[0].stem)
        record = edits.redraw(record, 1)
    assert len(seen) == 6 and record.versions[0].questions[0].story == story


def test_a_late_student_changes_nobody_else(quiz):
    late = edits.with_class(quiz, roster_of("Al New,5009,2", *CLASS[::-1]))
    assert [copy.student.name for copy in late.copies][:2] == ["Al New", "Cy Diaz"]
    assert {name for name, _ in differing(quiz, late)} == {"Al New"}
    assert {v.code for v in quiz.versions} <= {v.code for v in late.versions}
    totals = {sum(q.points for q in version.questions) for version in late.versions}
    assert len(totals) == 1


def test_a_make_up_has_no_name_and_changes_nobody(quiz):
    count = 1 if quiz.unique else 3
    more = edits.with_class(quiz, versions=count)
    assert (more.versions[:-1], more.copies[:-1]) == (quiz.versions, quiz.copies)
    assert more.copies[-1].student is None
    assert sorted(templates(more.versions[-1])) == sorted(templates(quiz.versions[0]))


def test_late_students_share_the_classs_letters_and_leave_the_make_up_nameless():
    record = edits.make_up(api.draft(CHOICES, api.Options(versions=2), roster_of(*CLASS)))
    after = edits.with_class(record, roster_of(*CLASS, "Al Late,5009,2", "Mia Later,5010,2"))
    assert sorted(copy.version for copy in after.copies if copy.student) == list("AAABB")
    assert after.copies[-1] == record.copies[-1] and after.versions == record.versions


def test_a_mended_name_keeps_its_copy(quiz):
    mended = edits.with_class(quiz, roster_of("Adaeze Obi,5001,2", *CLASS[1:]))
    assert mended.versions == quiz.versions and mended.copies[0].student.name == "Adaeze Obi"


def test_moving_and_adding_renumber_but_draw_nothing_again(quiz):
    edited = edits.move(edits.add(quiz, "match-r"), 4, 2)
    assert {slot for _, slot in differing(quiz, edited)} == {3}
    for old, new in zip(quiz.versions, edited.versions, strict=True):
        assert templates(new) == [*templates(old)[:1], "match-r", *templates(old)[1:]]
        assert [question.number for question in new.questions] == [1, 2, 3, 4]


def test_a_reworded_copy_keeps_the_numbers(quiz, here):
    saved(here, DOUBLE.replace("Double", "What is twice"), "twice.yaml")
    edited = edits.replace(quiz, number_of(quiz, "double"), "twice.yaml")
    for (name, slot), old in by_slot(quiz).items():
        new = by_slot(edited)[name, slot]
        assert new.parts == old.parts or new.parts[0].answer.value == old.parts[0].answer.value
        before = plain_blocks(old.stem).removesuffix(" Give the exact value.")
        assert plain_blocks(new.stem) == before.replace("Double", "What is twice")


@pytest.mark.parametrize("template", ["residual-sign", "workshop-printout", "match-r"])
def test_a_reworded_shipped_question_keeps_its_story_numbers_and_letters(here, template):
    record = record_of(only=["r2-from-r", template], versions=3)
    copy = api.new_template("mine", like=template)
    text = copy.read_text(encoding="utf-8").replace("question: |\n", "question: |\n  Read on.\n")
    copy.write_text(text, encoding="utf-8")
    for old, new in zip(record.versions, edits.replace(record, 2, copy).versions, strict=True):
        was, now = old.questions[1], new.questions[1]
        assert plain_blocks(now.stem) == f"Read on. {plain_blocks(was.stem)}"
        assert [p.answer.kind == "choice" and p.answer.letter for p in now.parts] == [
            p.answer.kind == "choice" and p.answer.letter for p in was.parts
        ]


def test_a_changed_template_changes_no_copy_and_no_total(quiz, here):
    saved(here, DOUBLE.replace("2 * n", "3 * n") + "points: 9", "double.yaml")
    late = edits.with_class(quiz, versions=3)
    assert late.versions[: len(quiz.versions)] == quiz.versions
    assert {q.points for v in late.versions for q in v.questions if q.template == "double"} == {2}


def test_only_new_numbers_from_a_lost_template_that_was_not_kept_are_refused(quiz):
    Path("double.yaml").unlink()
    number = number_of(quiz, "double")
    assert len(edits.with_class(quiz, versions=3).versions) > len(quiz.versions)
    if quiz.plan.slots[0].files:
        assert differing(quiz, edits.redraw(quiz, number))
    else:
        with pytest.raises(api.StatsheetError, match='"double" is gone'):
            edits.redraw(quiz, number)
    edited = edits.points(edits.move(quiz, number, 1), 1, 4)
    assert edited.versions[0].questions[0].points == 4
    assert edits.redraw(edits.add(edited, "match-r"), number_of(edited, "r2-from-r"))


def test_another_story_reaches_every_copy_and_the_next():
    record = edits.story(record_of(only=MIXED, versions=3), 4, "used-cars")
    assert {v.questions[3].story for v in edits.versions(record, 4).versions} == {"used-cars"}
    assert "used-cars" in dict(edits.stories(record, 4))


def test_points_are_shared_among_the_parts_and_their_rubrics():
    question = edits.points(record_of(only="workshop-printout"), 1, 25).versions[0].questions[0]
    assert question.points == 25
    for part in question.parts:
        assert not part.rubric or sum(line.worth for line in part.rubric) == part.points


def test_sections_split_join_and_go_with_their_last_question():
    record = edits.split_section(record_of(only=MIXED, versions=2), 3, "Harder")
    shape = lambda r: [(s.title, len(s.questions)) for s in r.versions[1].sections]  # noqa: E731
    assert shape(record) == [("", 2), ("Harder", 2)]
    assert shape(edits.move(record, 1, 4)) == [("", 1), ("Harder", 3)]
    assert shape(edits.move(record, 2, 2, section=1)) == [("", 1), ("Harder", 3)]
    assert shape(edits.remove(edits.remove(record, 4), 3)) == [("", 2)]
    assert edits.join_section(record, 1).versions == record_of(only=MIXED, versions=2).versions


def test_layout_changes_no_code_and_can_be_undone(quiz):
    on = api.Options(paper="a4", large_print=True, header="Hill School", simplex=True, pages=3)
    off = api.Options(paper="letter", large_print=False, header="", simplex=False, pages=0)
    edited = edits.options(quiz, on)
    assert edited.versions == quiz.versions and all(copy.large_print for copy in edited.copies)
    assert edits.options(edited, off) == quiz


def test_a_new_title_is_a_new_paper_with_the_same_questions(quiz):
    edited = edits.options(quiz, api.Options(title="Friday"))
    assert not differing(quiz, edited) and edited.versions[0].code != quiz.versions[0].code


def test_one_story_in_all_copies_can_be_asked_for_before_or_after():
    roster = roster_of(*(f"Student {name},{n},1" for n, name in enumerate("ABCDEF")))
    plan = api.Plan(questions=["compute-residual", "interpret-slope"])
    before = api.draft(plan, api.Options(seed=1, same_story=True), roster)
    after = edits.options(
        api.draft(plan, api.Options(seed=1), roster), api.Options(same_story=True)
    )
    for record in (before, after):
        assert len({tuple(q.story for q in v.questions) for v in record.versions}) == 1
        assert len(set(values(record))) > 3


def test_five_choices_and_one_printout_keep_the_numbers():
    record = record_of(only=["match-r", "line-from-printout", "r2-from-r"], versions=4)
    edited = edits.options(record, api.Options(choices=5, printout="r"))
    for old, new in zip(record.versions, edited.versions, strict=True):
        assert len(new.questions[0].parts[0].answer.options) == 5
        assert new.questions[0].stem == old.questions[0].stem
        assert [b.style for b in new.questions[1].stem if b.block == "printout"] == ["r"]
        assert new.questions[2] == old.questions[2]


def test_next_years_quiz_has_the_same_questions_and_new_numbers(quiz):
    renewed = edits.renew(quiz, 9)
    old, new = by_slot(quiz), by_slot(renewed)
    assert {k: (q.template, q.points) for k, q in new.items()} == {
        k: (q.template, q.points) for k, q in old.items()
    }
    assert all(new[key].stem != old[key].stem for key in old if key[1] == 0)


def test_a_retake_has_only_the_questions_named(quiz):
    retake = api.personal(quiz, {0: [0, 2], 2: [1]}, "Retake", seed=3)
    assert [(c.student.name, templates(v)) for c, v in retake.handouts()] == [
        ("Ada Obi", ["double", "r-swap-axes"]),
        ("Cy Diaz", ["r2-from-r"]),
    ]
    assert by_slot(retake)["Ada Obi", 0].stem != by_slot(quiz)["Ada Obi", 0].stem


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda r: edits.remove(r, 9), "from 1 to 4"),
        (lambda r: edits.move(r, 1, 0), "from 1 to 4"),
        (lambda r: edits.add(r, "residual-sing"), 'Did you mean "residual-sign"'),
        (lambda r: edits.add(r, "data-line"), "your own data"),
        (lambda r: edits.story(r, 1, "used-car"), 'Did you mean "used-cars"'),
        (lambda r: edits.points(r, 1, "-2"), "not a number of points"),
        (lambda r: edits.points(r, 1, "."), "not a number of points"),
        (lambda r: edits.options(r, api.Options(course="alevel")), "cannot be changed"),
        (lambda r: edits.remove(record_of(only="match-r"), 1), "only question"),
        (lambda r: api.Plan("test"), "no kind of sheet"),
        (lambda r: api.read_roster("gone.csv"), "does not exist"),
    ],
)
def test_an_impossible_edit_is_refused(edit, cause):
    with pytest.raises(api.StatsheetError, match=cause):
        edit(record_of(only=MIXED))


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_edits_leaves_a_sound_record(seed, tmp_path):
    dice = random.Random(seed)
    record = record_of("worksheet", 4, size=4, versions=2, shuffle=bool(seed % 2))
    for _ in range(12):
        count = len(record.versions[0].questions)
        q, other = dice.randint(1, count), dice.randint(1, count)
        edit, *arguments = dice.choice(
            [
                (edits.add, dice.choice(MIXED)),
                (edits.replace, q, dice.choice(MIXED)),
                (edits.move, q, other),
                (edits.split_section, q, "Next"),
                (edits.versions, dice.randint(1, 3)),
                (edits.remove, q) if count > 1 else (edits.redraw, q),
            ]
        )
        record = edit(record, *arguments)
        save_record(record, tmp_path / "record.json")
        assert load_record(tmp_path / "record.json") == record
        shapes = {
            tuple((s.title, frozenset(q.slot for q in s.questions)) for s in version.sections)
            for version in record.versions
        }
        assert len(shapes) == 1


def test_questions_on_the_class_data_need_no_file_and_stay_together(here):
    rows = "".join(f"{150 + 3 * n},{148 + 3 * n + n * 7 % 5}\n" for n in range(14))
    table = api.read_data(api.Upload("arms.csv", f"Height (cm),Arm span (cm)\n{rows}".encode()))
    record = api.draft(api.Plan(questions=["r2-from-r", "data-predict"], data=table))
    assert templates(record.versions[0]) == [
        "r2-from-r",
        "data-describe",
        "data-line",
        "data-predict",
    ]
    assert len(edits.versions(edits.add(record, "data-s"), 2).versions) == 2
    with pytest.raises(api.StatsheetError, match="builds on"):
        edits.remove(record, 3)
    assert list(here.iterdir()) == []


def test_threads_and_their_decimal_settings_change_nothing():
    def work(seed):
        record = edits.add(edits.redraw(record_of("quiz", 3, seed=seed, versions=2), 2), "match-r")
        return to_json(record), api.render(record, "pdf", engine="typst"), api.render(record, "csv")

    def oddly(seed):
        with localcontext(prec=4, rounding=ROUND_DOWN):
            return work(seed)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(oddly, [1, 2, 1, 2])) == [work(1), work(2)] * 2


class Impatient(api.Listener):
    steps = 0

    def progress(self, stage, done, total):
        self.steps += 1

    def cancelled(self):
        return self.steps > 1


def test_long_work_stops_when_it_is_cancelled(here):
    record = record_of("quiz", 3, versions=6)
    for work in (
        lambda listener: api.draft(api.Plan(parts=[3]), api.Options(versions=900), None, listener),
        lambda listener: edits.redraw(record, 1, listener=listener),
        lambda listener: api.render(record, "canvas", listener=listener),
        lambda listener: api.save(record, engine="typst", listener=listener),
    ):
        with pytest.raises(api.Cancelled):
            work(listener := Impatient())
        assert listener.steps == 2
    assert list(here.iterdir()) == []


def test_a_record_holds_what_marking_needs():
    stored = json.loads(to_json(record_of("worksheet", 3)))
    parts = [
        p for s in stored["versions"][0]["sections"] for q in s["questions"] for p in q["parts"]
    ]
    assert stored["format"] == 6 and len(stored["plan"]["slots"]) > 8
    assert all(p["answer"]["precision"] for p in parts if p["answer"]["kind"] == "number")
    assert all(Decimal(line["worth"]) > 0 for part in parts for line in part["rubric"])


def test_the_footer_speaks_of_simulated_data_only_once_there_are_some(here):
    record = api.draft(api.Plan(questions=[saved(here, "question: One and one?\nnumber: 2")]))
    assert (record.data_note, edits.add(record, "match-r").data_note) == ("", "Data are simulated.")


@pytest.mark.parametrize("how", ["replace", "add", "plan"])
def test_a_copy_of_a_question_on_the_data_is_set_on_the_data(here, how):
    data = api.read_data("stackloss")
    basis = ["data-describe", "data-line"]
    options = api.Options(seed=2)
    record = api.draft(api.Plan(questions=[*basis, "data-s"], data=data), options)
    text = edits.source(record, 3).read_text().replace("id: data-s\n", "")
    saved(here, text.replace("What does this say", "What can you tell"), "mine.yaml")
    if how == "plan":
        after = api.draft(api.Plan(questions=["mine.yaml"], data=data), options)
    elif how == "add":
        after = edits.add(edits.remove(record, 3), "mine.yaml")
    else:
        after = edits.replace(record, 3, "mine.yaml")
    old = plain_blocks(record.versions[0].questions[2].stem)
    for version in edits.versions(after, 2).versions:
        new = plain_blocks(version.questions[2].stem)
        assert new == old.replace("What does this say", "What can you tell") != old
    assert after.data_note == record.data_note
    with pytest.raises(api.StatsheetError, match="builds on"):
        edits.remove(after, 2)


def test_an_unrelated_question_in_the_place_of_one_on_the_data_has_its_own(here):
    record = api.draft(api.Plan(data=api.read_data("stackloss")), api.Options(seed=2))
    saved(here, DOUBLE, "data-s.yaml")
    after = edits.replace(record, 3, "data-s.yaml")
    assert "Double" in plain_blocks(after.versions[0].questions[2].stem)
    assert "simulated" in after.data_note and "simulated" not in record.data_note


def test_a_late_retake_has_every_question_that_the_others_have(quiz):
    retake = api.personal(quiz, {0: [0], 1: [1, 2]}, "Retake")
    later = edits.with_class(retake, roster_of(*CLASS))
    assert [len(version.questions) for _, version in later.handouts()] == [1, 2, 3]


def test_a_retake_names_the_student_who_would_be_left_with_nothing(quiz):
    retake = api.personal(quiz, {0: [0, 1], 1: [0]}, "Retake")
    with pytest.raises(api.StatsheetError, match=f"{retake.copies[1].student.name}'s retake"):
        edits.remove(retake, 1)


def test_new_numbers_on_a_retake_leave_each_student_their_own_questions(quiz):
    retake = edits.with_class(api.personal(quiz, {0: [0], 1: [1, 2]}, "Retake"), versions=1)
    renewed = edits.renew(retake, 99)
    assert list(by_slot(renewed)) == list(by_slot(retake)) and len(renewed.copies) == 3
    assert not {v.code for v in renewed.versions} & {v.code for v in retake.versions}


def test_who_was_measured_changes_only_when_named_and_only_where_it_is_printed():
    options = api.Options(seed=2, data="stackloss", about="the first plant")
    record = api.draft(api.Plan("worksheet"), options)
    assert edits.options(record, api.Options(data="stackloss")) == record
    again = api.Options(data="stackloss", about="the second plant")
    after = editing.apply_changes(record, api.Changes(), again, api.Listener())
    assert "the second plant" in plain_blocks(after.versions[0].questions[0].stem)
    assert differing(record, after) == {("A", 0)}


def test_a_sheet_whose_record_lacks_its_data_keeps_the_question_that_prints_them():
    record = api.draft(api.Plan("worksheet"), api.Options(seed=2, data="stackloss"))
    record = replace(record, plan=replace(record.plan, data=None, key=""))
    for edit in (lambda: edits.remove(record, 1), lambda: edits.replace(record, 2, "match-r")):
        with pytest.raises(api.StatsheetError, match="builds on"):
            edit()
    assert len(edits.remove(record, 3).plan.slots) == len(record.plan.slots) - 1


def test_an_edit_names_the_copies_to_print_when_the_rest_still_hold(statsheet, here):
    def said(*changes):
        status, _, notices = statsheet("edit", "friday", *changes)
        assert status == 0
        return [line for line in notices.splitlines() if line.startswith("Only these")]

    (here / "class.csv").write_text("Name\nAda Obi\nBo Kim\n")
    statsheet("quiz", "--only=r2-from-r", "--roster=class.csv", "--out=friday", "--engine=typst")
    (here / "class.csv").write_text("Name\nAda Obi\nAl Late\nBo Kim\n")
    assert said("--roster=class.csv") == ["Only these copies are new or changed: Al Late."]
    assert said("--redraw=Bo Kim:1") == ["Only these copies are new or changed: Bo Kim."]
    assert said("--redraw=Bo Kim:1", "--paper=a4") == []


@pytest.mark.parametrize("when", ["drafting", "editing"])
def test_no_shuffle_asks_about_the_data_before_it_prints_them(when):
    plan = api.Plan(questions=["r2-from-r", "data-predict", "data-s", "r-swap-axes"])
    options = api.Options(seed=3, data="stackloss", versions=8, shuffle=when == "drafting")
    record = edits.options(api.draft(plan, options), api.Options(shuffle=True))
    orders = {" ".join(templates(version)) for version in record.versions}
    opening = "data-describe data-line"
    together = (f"{opening} data-predict data-s", f"{opening} data-s data-predict")
    assert len(orders) > 2 and all(any(run in order for run in together) for order in orders)


def test_data_given_to_a_quiz_that_has_none_are_asked_about(quiz):
    def edited(record, **changes):
        options = api.Options(data="stackloss")
        return editing.apply_changes(record, api.Changes(**changes), options, api.Listener())

    after, count = edited(quiz), len(quiz.plan.slots)
    assert templates(after.versions[0])[count : count + 2] == ["data-describe", "data-line"]
    assert by_slot(quiz).items() <= by_slot(after).items()
    assert edited(after) == after
    assert templates(edited(quiz, add=["data-describe"]).versions[0])[count:] == ["data-describe"]


def letters(record):
    return ["".join(p.answer.letter for *_, p in each.answers()) for each in record.versions]


CHOICES = api.Plan(questions=["residual-sign", "r-swap-axes", "read-residual-plot"])


@pytest.mark.parametrize("versions", [24, None])
def test_a_new_question_does_not_share_its_letter_with_an_old_one(versions):
    roster = None if versions else roster_of(*(f"Pupil {n},{5000 + n},2" for n in range(24)))
    record = edits.remove(api.draft(CHOICES, api.Options(seed=4, versions=versions), roster), 1)
    added = letters(edits.add(record, "residual-sign"))
    # By chance, 6 of 24 would.
    assert all(sum(each[2] == each[at] for each in added) <= 12 for at in (0, 1))
    assert letters(edits.redraw(record, 2)) == letters(record)


@pytest.mark.parametrize("seed", range(4))
def test_make_ups_take_their_turn_of_the_letters_after_a_question_has_gone(seed):
    record = edits.remove(api.draft(CHOICES, api.Options(seed=seed, versions=2)), 1)
    assert sorted(each[1] for each in letters(edits.versions(record, 4))) == list("ABCD")


@pytest.mark.parametrize(
    "rows",
    [
        ["Al Late,5009,2", "Mia Later,5010,2"],
        [*CLASS, "Al Late,5009,2", "Mia Later,5010,2"],
    ],
    ids=["the late list, grown", "one period"],
)
def test_a_roster_of_some_of_the_class_leaves_nobody_out(rows):
    both = roster_of(*CLASS, "Di Roy,5004,3", "Ed Fox,5005,3")
    record = edits.with_class(api.draft(CHOICES, roster=both), roster_of("Al Late,5009,2"))
    after = edits.with_class(record, roster_of(*rows))
    assert {name for name, _ in differing(record, after)} == {"Mia Later"}
    assert len(after.copies) == 7


def test_a_program_may_name_folders_and_copies_with_plain_strings(here):
    record = api.draft(CHOICES, roster=roster_of(*CLASS))
    assert api.store(record, "friday") == Path("friday")
    assert api.editions("friday") == [Path("friday/record.json")]
    assert api.export("friday", "csv", "mine.csv") == [Path("mine.csv")]
    assert api.render(record, "csv", copies="Bo Kim").count(b"Bo Kim") == 3


@pytest.mark.parametrize("seed", range(2, 6))
def test_a_retake_and_new_numbers_keep_the_case_that_the_class_was_set(seed):
    def task(record):
        return [(type(p.answer), p.points) for p in record.versions[0].questions[0].parts]

    first = record_of(only=["venn-probability"], seed=1)
    assert task(api.personal(first, {0: [0]}, "Retake", seed=seed)) == task(first)
    assert task(edits.renew(first, seed)) == task(first)
