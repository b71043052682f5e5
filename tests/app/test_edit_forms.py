"""The editor's forms, where what is sent is easy to get wrong."""

import pytest

from generator import api
from generator.app.workspace import drafts
from generator.record.plain import plain_blocks
from tests.app.posting import address, post

PLANES = """stories:
  - id: paper-planes
    individual: plane
    setting: A class measured the wingspan and flight distance of {n} paper planes.
    x: {name: wingspan, unit: cm, range: [8, 30], step: 0.5}
    y: {name: flight distance, unit: meters, range: [3, 14], step: 0.1}
    direction: rises
    strengths: [strong, moderate]
"""


@pytest.fixture
def changing(client, site, home):
    """For a build's folder, gives a function that sends a change and returns the record."""

    def of(folder):
        def change(action, **fields):
            fields["revision"] = drafts.open_draft(folder, home).revision
            reply = post(client, f"{address(site, folder)}/change/{action}", **fields)
            assert "errors" not in reply
            return drafts.open_draft(folder, home).record

        return change

    return of


def grouped(record):
    return [[each.slot for each in section.questions] for section in record.versions[0].sections]


def test_a_heading_counts_as_a_place_when_a_question_is_moved(saved, changing):
    change = changing(saved()[0])
    assert grouped(change("split", slot=2)) == [[0, 1], [2]]
    assert grouped(change("step", slot=1, down=1)) == [[0], [1, 2]]
    assert grouped(change("step", slot=1)) == [[0, 1], [2]]
    assert grouped(change("drop", slot=0, target=2)) == [[1], [0, 2]]
    assert grouped(change("drop", slot=2, target=1, after=1)) == [[1, 2], [0]]
    assert grouped(change("step", slot=0, down=1)) == [[1, 2], [0]]


def test_new_numbers_in_one_shuffled_version_go_to_the_question_that_was_chosen(saved, changing):
    folder, before = saved(versions=4, shuffle=True)
    orders = [[each.slot for each in version.questions] for version in before.versions]
    copy = next(index for index, order in enumerate(orders) if order.index(1) != orders[0].index(1))
    after = changing(folder)("redraw", slot=1, alone=1, copy=copy)
    assert [
        (index, old.slot)
        for index, (was, now) in enumerate(zip(before.versions, after.versions, strict=True))
        for old, new in zip(was.questions, now.questions, strict=True)
        if old != new
    ] == [(copy, 1)]


@pytest.mark.parametrize(
    ("name", "on", "off"),
    [("half", 1, ""), ("no_notes", 1, ""), ("header", "Hillside", ""), ("pages", 2, 0)],
)
def test_an_option_can_be_turned_off_again(saved, changing, name, on, off):
    folder, before = saved(("r-from-r2",))
    change = changing(folder)
    assert getattr(api.edits.in_force(change("option", changed=name, **{name: on})), name) == on
    assert change("option", changed=name, **{name: off}) == before


def test_one_quizs_options_are_not_the_next_ones(saved, changing, client, home):
    post(client, "/settings", changed="header", header="Hillside")
    change = changing(saved(("r-from-r2",))[0])
    change("option", changed="header", header="Room 12")
    assert change("option", changed="paper", paper="a4").layout.header == "Room 12"
    post(client, "/new", kind="quiz", part=4, size=1, course="alevel")
    post(client, "/new/blank", template="r-from-r2")
    record = api.open_build(None, home)[1]
    assert (record.layout.header, record.paper, record.course) == ("Hillside", "letter", "ap")


def test_a_question_that_another_tab_removed_is_not_mistaken_for_its_neighbour(client, site, saved):
    quiz = address(site, saved()[0])
    post(client, f"{quiz}/change/remove", slot=1)
    (error,) = post(client, f"{quiz}/change/remove", slot=1)["errors"]
    assert error["message"] == "That question is no longer on the sheet."


def test_a_teachers_own_story_is_offered_whatever_state_their_templates_are_in(
    client, home, changing
):
    (home / "questions" / "stories").mkdir(parents=True)
    (home / "questions" / "broken.yaml").write_text("question: {{")
    (home / "questions" / "stories" / "planes.yaml").write_text(PLANES)
    quiz = post(client, "/new/blank", template="compute-residual")["go"].partition("#")[0]
    assert "Wingspan and flight distance" in client.get(f"{quiz}?chosen=0").text
    record = changing(api.history(home)[0].folder)("story", slot=0, story="paper-planes")
    assert "wingspan" in plain_blocks(record.versions[0].questions[0].stem)


@pytest.mark.parametrize(("typed", "title"), [("", "Unit 2 Test"), ("Mine", "Mine")])
def test_a_pasted_test_keeps_its_own_title_unless_one_is_typed(client, home, typed, title):
    text = "Unit 2 Test\n\n1. Find 14 - 11.\nAnswer: 3\n"
    post(client, "/questions/paste", text=text, title=typed)
    assert api.history(home)[0].title == title


def test_a_table_that_cannot_be_plotted_says_what_to_do_next(client):
    cells = "Sleep,Time,Shoe\n5,400,5\n6,slow,7\n7,380,6\n8,360,9\n9,355,8\n"
    table = post(client, "/data", pasted=cells)["go"]
    assert "Choose a column for x and one for y" in client.get(table).text
    assert "1 row to check" in client.get(f"{table}?x=Sleep&y=Time").text


@pytest.mark.parametrize("side", ["sheet", "key"])
def test_a_change_that_cannot_be_printed_is_refused_whichever_side_is_shown(
    client, site, saved, home, side
):
    folder, before = saved(("compute-residual",) * 9)
    change = f"{address(site, folder)}/change/option"
    (error,) = post(client, change, changed="half", half=1, side=side)["errors"]
    assert "do not fit in half a side" in error["message"]
    assert drafts.open_draft(folder, home).record == before


def test_a_quiz_that_was_changed_after_printing_can_be_marked_from_the_list(
    client, saved, home, changing
):
    folder, _ = saved()
    assert "Mark</a>" not in client.get("/").text
    drafts.mark_printed(folder, home)
    changing(folder)("points", slot=0, points=5, confirmed=1)
    listed = client.get("/").text
    assert "Mark</a>" in listed and "Changed since printing" in listed
