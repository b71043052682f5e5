"""Marking a screenful at a time, and the cards and comments that follow."""

from decimal import Decimal

import pytest
from playwright.sync_api import expect

from generator import api
from generator.api import marking
from generator.app import cards
from generator.app.workspace import hand_marking
from generator.app.workspace.erasing_marks import erase_students
from generator.errors import StatsheetError
from generator.marking.screenfuls import screenfuls
from generator.marking.statistics import answer_stats
from generator.record.answer_text import key_text
from generator.record.plain import plain_text
from tests.marking.classroom import key, read
from tests.marking.scanned_class import scanned_class

EMPTY = {"box": "p0-page.png"}
UNSEEN = "button.glance[aria-pressed=false]:not([data-seen])"


def question(folder, name):
    return next(each for each in answer_stats(marking.open_marks(folder)) if each.name == name)


def statuses(folder, name):
    return [mark.verdict.status for _, mark in question(folder, name).answers]


def comments(folder, name="5"):
    return [mark.entry.comment for _, mark in question(folder, name).answers]


def confirm(folder, rows):
    stamps, papers = [row.stamp for row in rows], [row.paper.id for row in rows]
    return hand_marking.confirm_rows(folder, stamps, papers)[1]


def test_only_written_unflagged_and_unchanged_rows_are_confirmed_and_one_undo_opens_them(home):
    # The last paper was read by a release that cut no picture of the box.
    folder, _ = scanned_class(home, 8, {(0, "4"): EMPTY, (7, "4"): {}})
    (shown,) = screenfuls(question(folder, "4"))
    assert [row.paper.id for row in shown] == [1, 2, 3, 4, 5, 6, 7]
    hand_marking.flag_answer(folder, 2, "4", flagged=True)
    hand_marking.give_mark(folder, 3, "4", "wrong")
    hand_marking.match_paper(folder, 4, hand_marking.StudentRef(name="Zoe Oud", agreed=True))
    before = (folder / "marks.csv").read_bytes()
    assert confirm(folder, shown[:-1]) == 2
    right = [s.paper.id for s, m in question(folder, "4").answers if m.verdict.status == "right"]
    assert right == [5, 6]
    assert confirm(folder, shown[:-1]) == 0
    with pytest.raises(StatsheetError, match="marked meanwhile"):
        hand_marking.flag_answer(folder, 5, "4", flagged=True)
    hand_marking.undo(folder)
    assert (folder / "marks.csv").read_bytes() == before


def test_a_doubtful_bubble_is_confirmed_as_its_letter_and_not_as_right(home):
    readings = {(at, "1"): {"likely": "A", "doubt": "Faint."} for at in range(5)}
    folder, versions = scanned_class(home, 6, readings | {(5, "1"): {"doubt": "Two bubbles."}})
    assert statuses(folder, "1") == ["open"] * 6
    assert confirm(folder, *screenfuls(question(folder, "1"))) == 5
    wanted = ["right" if key(each)["1"] == "A" else "wrong" for each in versions[:5]]
    assert "wrong" in wanted and statuses(folder, "1") == [*wanted, "open"]


def test_a_card_has_what_follows_only_from_a_number_that_is_known(home):
    folder, versions = scanned_class(home, 4)
    hand_marking.enter_response(folder, 1, "3a", "17")
    hand_marking.give_mark(folder, 2, "3a", "wrong")
    hand_marking.give_mark(folder, 3, "3a", "right")
    mistake = versions[3].questions[2].parts[0].answer.mistakes[0]
    hand_marking.give_mark(folder, 4, "3a", "wrong", mistake.mistake_id)
    followed = [cards.followed_answer(*each) for each in question(folder, "3b").answers]
    assert [each and key_text(each) for each in followed] == [
        "34",
        None,
        None,
        f"{2 * mistake.value}",
    ]
    assert not any(cards.followed_answer(*each) for each in question(folder, "3c").answers)


def test_a_rubric_highlights_this_copys_values_alone(home):
    item = question(scanned_class(home, 3)[0], "5")
    wordings, mark = cards.rubric_wordings(item), item.answers[0][1]
    mean = plain_text(mark.part.answer.model).split()[-2]
    runs = [
        cards.highlighted(plain_text(line.text), mark.part, at, wordings[at])
        for at, line in enumerate(mark.part.rubric)
    ]
    assert [[words for words, is_own in line if is_own] for line in runs] == [[], [mean], []]
    assert ["".join(words for words, _ in line) for line in runs] == [
        plain_text(line.text) for line in mark.part.rubric
    ]


def test_a_comment_outlasts_marks_and_regrading_and_is_undone_and_erased(home):
    folder, _ = scanned_class(home, 3)
    hand_marking.set_comment(folder, 1, "5", "See me, Lee0.")
    hand_marking.set_comment(folder, 2, "5", "Kim, this is Lee0’s wording.")
    hand_marking.set_comment(folder, 2, "5", "")
    hand_marking.undo(folder)
    for mark in ("right", "blank", "clear", "1"):
        hand_marking.give_mark(folder, 2, "5", mark)
    api.edit(folder, api.Changes(points=[(5, "6")]))
    assert comments(folder) == ["See me, Lee0.", "Kim, this is Lee0’s wording.", ""]
    with pytest.raises(StatsheetError, match="limit of 400"):
        hand_marking.set_comment(folder, 3, "5", "x" * 401)
    erase_students(folder, [marking.open_marks(folder).sat[0].key], "", "")
    assert comments(folder) == ["Kim, this is …’s wording.", ""]


class Keyboard:
    """Counts the keys that mark a scanned class."""

    def __init__(self, teacher, server, home, count, readings=None):
        self.teacher, self.page, self.count = teacher, teacher.page, 0
        self.folder, self.versions = scanned_class(home, count, readings)
        self.address = f"/quiz/{server.state.build_name(self.folder)}/marks/questions"
        teacher.visit(self.address)

    def press(self, *keys):
        self.count += len(keys)
        for each in keys:
            self.page.keyboard.press(each)
        self.teacher.settle()

    def at(self, title, place):
        expect(self.page.locator("#bench-title")).to_contain_text(f"{title}. ")
        expect(self.page.locator("#place")).to_contain_text(place)

    def look(self):
        expect(self.page.locator(UNSEEN)).to_have_count(0)

    def told(self, words):
        expect(self.page.locator("#last")).to_contain_text(words)


@pytest.mark.browser
def test_a_quiz_with_a_quarter_of_its_numbers_wrong_takes_at_most_three_keys_a_paper(
    teacher, server, home
):
    papers, numbers = 20, ("3a", "3b", "3c", "4")
    doubts = {(at, name): {"likely": "A"} for at, name in ((3, "1"), (9, "1"), (14, "2"))}
    k = Keyboard(teacher, server, home, papers, doubts)
    for name in ("1", "2"):
        k.at(name, "Screenful 1 of 1")
        k.look()
        k.press("Enter")
    for turn, name in enumerate(numbers):
        wrong = range(turn, papers, 4)
        for screen in range(2):
            k.at(name, f"Screenful {screen + 1} of 2")
            k.look()
            k.press(*(str((at + 1) % 10) for at in wrong if at // 10 == screen), "Enter")
        for at in wrong:
            k.at(name, f"Kim Lee{at},")
            k.page.keyboard.type("7\n")
        teacher.settle()
        k.press("Enter")
    k.at("5", "1 of 20")
    k.press(*("r" if at % 4 else "w" for at in range(papers)))
    assert k.count <= 3 * papers
    for turn, name in enumerate(numbers):
        assert statuses(k.folder, name) == [
            "wrong" if at % 4 == turn else "right" for at in range(papers)
        ]
    assert all(row["score"] for row in read(k.folder / "scores.csv"))


@pytest.mark.browser
def test_enter_confirms_only_rows_that_were_seen_and_flags_outlast_a_reload(teacher, server, home):
    lost = {"box": "gone.png", "written": True}
    k = Keyboard(teacher, server, home, 12, {(1, "3a"): EMPTY, (2, "3a"): lost})
    k.page.locator("#steps a").first.focus()
    k.press("1")
    k.told("Kim Lee0 is flagged")
    teacher.check_access()
    # Only the first few rows fit.
    k.page.set_viewport_size({"width": 800, "height": 640})
    k.page.reload()
    expect(k.page.locator("#row-1")).to_have_attribute("aria-pressed", "true")
    expect(k.page.locator("#row-4[data-seen]")).to_have_count(1)
    k.press("Enter")
    k.told("had not been in view")
    found = statuses(k.folder, "3a")
    assert found[:4] == ["open", "open", "open", "right"] and found[8:] == ["open"] * 4
    k.press("u")
    k.told("Undone.")
    assert statuses(k.folder, "3a") == ["open"] * 12
    k.page.set_viewport_size({"width": 1366, "height": 768})
    k.press("3")
    k.look()
    # A second Enter, the moment that the next rows arrive, is for rows that nobody has read.
    k.page.evaluate(
        """() => document.addEventListener("replied", () => setTimeout(() => {
            const enter = new KeyboardEvent("keydown", {key: "Enter", bubbles: true});
            document.body.dispatchEvent(enter);
        }), {once: true})"""
    )
    k.press("Enter")
    k.told("None was marked")
    assert statuses(k.folder, "3a") == ["open"] * 3 + ["right"] * 7 + ["open"] * 2
    k.look()
    k.press("Enter")
    k.told("2 answers marked right. Now 3 to mark singly.")
    slip = k.versions[0].questions[2].parts[0].answer.mistakes[0].value
    k.press(*str(slip), "Enter")
    k.told(f"Kim Lee0: {slip} is wrong, 0 of 2. Subtracts instead of adding.")
    k.page.get_by_role("link", name="3b ·").click()
    k.page.get_by_role("link", name="One at a time").click()
    expect(k.page.locator(".follows:visible")).to_have_text(
        f"From their own (a): {Decimal(2 * slip)}"
    )
    expect(k.page.locator(".earlier:visible")).to_contain_text(f"answered {slip}")
    teacher.check_access()


@pytest.mark.browser
def test_a_key_after_a_dash_does_not_mark_a_scan_that_was_not_yet_shown(teacher, server, home):
    k = Keyboard(teacher, server, home, 3, {(at, "3a"): EMPTY for at in range(3)})
    k.at("3a", "1 of 3")
    k.press("-", "r")
    assert statuses(k.folder, "3a") == ["blank", "open", "open"]
    k.told("Kim Lee0: blank. Nothing was marked for Kim Lee1.")
    k.press("r")
    assert statuses(k.folder, "3a") == ["blank", "right", "open"]


@pytest.mark.browser
def test_answers_that_are_left_open_bar_no_way_to_the_results(teacher, server, home):
    k = Keyboard(teacher, server, home, 3)
    k.page.get_by_role("link", name="5 ·").click()
    k.at("5", "1 of 3")
    k.press("Enter", "r", "Enter")
    expect(k.page.locator("#finished")).to_contain_text("marked, but for Kim Lee0 and Kim Lee2")
    k.press("Enter")
    k.page.wait_for_url("**/results")
    assert statuses(k.folder, "5") == ["open", "right", "open"]


@pytest.mark.browser
def test_letters_and_digits_can_be_turned_off(teacher, server, home):
    k = Keyboard(teacher, server, home, 2)
    teacher.visit("/settings")
    k.page.get_by_label("Turn off the letter and digit keys").check()
    teacher.settle()
    teacher.visit(k.address)
    k.look()
    k.press("1", "Enter")
    k.told("2 answers marked right")
    k.page.get_by_role("link", name="5 ·").click()
    k.at("5", "1 of 2")
    k.press("w", "1")
    k.page.locator("#comment").focus()
    k.press(*"Fine", "Enter")
    teacher.press("Full marks")
    assert statuses(k.folder, "5") == ["right", "open"] and comments(k.folder) == ["Fine", ""]
    k.press("Control+z")
    assert statuses(k.folder, "5") == ["open", "open"]


@pytest.mark.browser
def test_a_comment_is_typed_once_and_a_held_arrow_spares_the_address_bar(teacher, server, home):
    k = Keyboard(teacher, server, home, 4)
    k.page.get_by_role("link", name="5 ·").click()
    k.at("5", "1 of 4")
    lines = k.page.locator("[data-tick]:visible")
    place = lines.last.bounding_box()
    k.press("/", *"<b>Why?", "Enter", "w", "a", "r")
    # One that is left for a click is saved too, for the student it was typed for.
    k.press("/", *"Neat")
    teacher.press("Full marks")
    k.press("b")
    k.told("Comment for Kim Lee3: Neat")
    assert comments(k.folder) == ["<b>Why?", "<b>Why?", "Neat", "Neat"]
    assert lines.last.bounding_box() == place
    teacher.check_access()
    k.press("u")
    k.told("Undone. Kim Lee3 has no comment.")
    k.page.reload()
    k.at("5", "4 of 4")
    k.press("a", "/", "x", "Escape")
    assert comments(k.folder)[3] == "<b>Why?"
    k.press("b", "/", *"Unts", "Enter", "/", "Backspace", "Backspace", *"its", "Enter")
    assert comments(k.folder)[3] == "<b>Why?\nNeat\nUnits"
    k.press("a")
    k.told("Comment for Kim Lee3: Neat · Units")
    assert cards.comments_on(question(k.folder, "5")) == ["<b>Why?", "Neat", "Units"]
    k.page.evaluate(
        """() => { const real = history.replaceState.bind(history); window.changes = 0;
            history.replaceState = (...all) => { window.changes += 1; real(...all); }; }"""
    )
    for _ in range(122):
        k.page.keyboard.down("ArrowRight")
    k.page.wait_for_function("() => location.search === '?paper=2'")
    assert k.page.evaluate("changes") < 100
