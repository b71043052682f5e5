"""Make-ups, what a change does to a printed key, lengths, and the print dialog's notes."""

import pytest
from playwright.sync_api import expect

from generator import api
from generator.api import marking
from generator.app.pages import count_pages, page_picture, read_pages
from generator.app.workspace import drafts
from generator.record.plain import plain_answer
from tests.app.browsing import pdf_pages
from tests.app.posting import address, post
from tests.marking import classroom

NAMES = "Name\nAda Okafor\nKit Marsh\nOla Berg\n"


class Quiz:
    """A quiz that is changed and printed through the page's forms."""

    def __init__(self, site, client, home, names=NAMES, **options):
        self.client, self.home = client, home
        self.folder = drafts.create(classroom.quiz(home, names, **options), home).folder
        self.address = address(site, self.folder)

    @property
    def draft(self):
        return drafts.open_draft(self.folder, self.home)

    def post(self, path, **fields):
        return post(self.client, f"{self.address}/{path}", revision=self.draft.revision, **fields)

    def pdf(self, what, **fields):
        return self.client.get(self.post(f"print/{what}", **fields)["download"]).data

    def asked(self, path, **fields):
        return self.post(path, **fields).get("ask", {}).get("text")


@pytest.fixture
def quiz(site, client, home):
    return lambda *names, **options: Quiz(site, client, home, *names, **options)


def pictures(pdf):
    return [page_picture(pdf, index, 400) for index in range(count_pages(pdf))]


@pytest.mark.parametrize(
    ("names", "options", "letter"),
    [
        ("", {}, "B"),
        ("", {"versions": 2, "shuffle": True}, "C"),
        (NAMES, {"versions": 2}, "C"),
        (NAMES, {"scannable": True}, "A"),
    ],
    ids=["one version", "letters", "a class with letters", "unique copies"],
)
def test_a_make_up_leaves_a_printed_and_marked_quiz_as_it_was(quiz, home, names, options, letter):
    q = quiz(names, **options)
    before, pile = q.draft.record, pictures(q.pdf("copies"))
    first, version = next(before.handouts())
    name = first.student.name if names else "Ada Okafor"
    written = next(str(each.number) for each in version.questions if each.template == "say")
    row = {"student": name, "copy": first.version} | classroom.key(version) | {written: "0"}
    marking.mark(q.folder, [classroom.table(home / "class.csv", row)], pdfs=False)

    said = f"Added version {letter}. The other copies and their keys are unchanged."
    assert q.post("make-up")["say"] == [said]
    after, seat = q.draft.record, len(before.copies)
    copy, added = list(after.handouts())[seat]
    assert (after.versions[:-1], after.copies[:-1]) == (before.versions, before.copies)
    assert (copy.student, copy.version, added.points) == (None, letter, version.points)
    assert added.code not in {each.code for each in before.versions}

    (alone,) = (text for text in pdf_pages(q.pdf("copy", seat=seat)) if text)
    key = " ".join(pdf_pages(q.pdf("copy-key", seat=seat)))
    assert added.code in alone and added.code in key
    assert all(p.label != "a" or plain_answer(p) in key for *_, p in added.answers())
    assert not any(each.code in key for each in before.versions)
    assert pictures(q.pdf("copies"))[: len(pile)] == pile

    row = {"student": "Kit Marsh", "copy": letter} | classroom.key(added)
    marking.mark(q.folder, [classroom.table(home / "late.csv", row)], pdfs=False)
    scores = {each["student"]: each["score"] for each in classroom.read(q.folder / "scores.csv")}
    assert (scores[name], scores["Kit Marsh"]) == ("7", "10")


def test_more_versions_are_shared_out_until_somebody_holds_a_printed_copy(quiz, home):
    def letters():
        return "".join(copy.version for copy in q.draft.record.copies if copy.student)

    q = quiz(versions=1)
    q.post("change/versions", versions=2)
    assert letters() == "ABA"
    drafts.mark_printed(q.folder, home)
    for count in (3, 4):
        q.post("change/versions", versions=count, confirmed=1)
        assert (letters(), len(q.draft.record.versions)) == ("ABA", count)


def test_a_second_make_up_keeps_the_first_and_undo_takes_one_away(quiz):
    q = quiz()
    q.post("make-up")
    once = q.draft.record
    q.post("make-up")
    assert q.draft.record.versions[:-1] == once.versions
    assert [copy.version for copy in q.draft.record.copies[3:]] == ["A", "B"]
    q.post("undo")
    assert q.draft.record == once


@pytest.mark.parametrize(
    ("options", "path", "fields", "words"),
    [
        ({}, "option", {"changed": "title", "title": "Fruit"}, "the key stays right"),
        ({}, "option", {"changed": "paper", "paper": "a4"}, "the key stays right"),
        ({}, "redraw", {"slot": 1}, "Every copy will need a new key"),
        ({}, "points", {"slot": 0, "points": 5}, "Every copy will need a new key"),
        ({}, "step", {"slot": 1}, "Every copy will need a new key"),
        ({}, "redraw", {"slot": 1, "alone": 1, "copy": 1}, "a new key for Kit Marsh."),
        ({"versions": 2}, "redraw", {"slot": 1, "alone": 1, "copy": 1}, "key for version B."),
        ({"versions": 2}, "versions", {"versions": 4}, "key for version C and version D."),
        # The key's row for Ola Berg has the answers to version C.
        ({"versions": 3}, "versions", {"versions": 2}, "a new key for Ola Berg."),
        ({"versions": 4}, "versions", {"versions": 3}, "the key stays right"),
    ],
)
def test_a_change_after_printing_says_whose_key_it_spoils(quiz, home, options, path, fields, words):
    q = quiz(**options)
    printed = drafts.mark_printed(q.folder, home).record
    assert words in q.asked(f"change/{path}", **fields)
    assert q.draft.record == printed


def test_a_key_that_was_said_to_hold_is_not_spoilt_unasked(quiz, home):
    q = quiz()
    drafts.mark_printed(q.folder, home)
    q.post("make-up")
    assert not q.asked("change/redraw", slot=1, alone=1, copy=3)
    assert "key for Ada Okafor and version A." in q.asked("change/redraw", slot=1, alone=1, copy=0)
    assert not q.asked("change/redraw", slot=1, confirmed=1)
    assert not q.asked("change/redraw", slot=1)


def test_a_student_is_not_moved_off_their_printed_key_unasked(quiz, home):
    q = quiz(versions=3)
    drafts.mark_printed(q.folder, home)
    q.post("make-up")
    assert "a new key for Ola Berg." in q.asked("change/versions", versions=2)


def test_a_length_is_counted_in_the_sides_that_it_is_chosen_in(site, client, saved):
    folder, record = saved(("workshop-raw-data", "workshop-curved") * 2)
    sides = sum(bool(page.text) for page in read_pages(api.render(record, engine="typst")))
    reply = post(client, f"{address(site, folder)}/change/option", changed="pages", pages=sides)
    shown = "".join(reply["swap"])
    assert sides > 2
    assert f"selected>{sides} sides</option>" in shown
    assert f"<span>{sides} sides</span>" in shown
    assert f"{sides} sides. Print double-sided." in shown


@pytest.mark.browser
def test_the_dialog_adds_a_make_up_and_keeps_an_exports_notes(teacher, saved, server, home):
    folder, _ = saved(("workshop-raw-data", "residual-sign"), classroom.roster(NAMES))
    page = teacher.page
    teacher.visit(f"/quiz/{server.state.build_name(folder)}#print")
    teacher.settle()
    page.get_by_text("Word, Canvas").click()
    teacher.press("Canvas quiz")
    teacher.press("Moodle question bank")
    heard = classroom.Heard()
    api.render(api.open_build(folder, home)[1], "canvas", listener=heard)
    assert heard.notices
    expect(page.locator("#notes-canvas .note li")).to_have_text(heard.notices)
    expect(page.locator("#notes-canvas")).to_contain_text("Import Course Content")
    expect(page.get_by_text("Moodle XML format")).to_be_in_viewport()
    expect(page.locator("#said .toast")).to_have_count(0)
    teacher.check_access()

    teacher.press("Add a make-up version")
    expect(page.get_by_text("other copies and their keys are unchanged")).to_be_visible()
    expect(page.locator("#seat :checked")).to_have_text("Version A, make-up")
    expect(page.locator("#notes-canvas")).to_be_empty()
    assert "Version A" in teacher.shown()[0]
    assert teacher.printed("copy") == teacher.shown()
    teacher.press("Print or download")
    teacher.choose("Just one", "Kit Marsh")
    assert "Kit Marsh" in teacher.printed("copy")[0]
    assert "Kit Marsh" in teacher.printed("copy-key")[0]
    teacher.tab("Class and page")
    expect(page.get_by_label("Versions")).to_have_value("")
