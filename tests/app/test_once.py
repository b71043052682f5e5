"""A double click acts once, on every kind of button that changes something.

To cover a new button, add a row to BUTTONS: its route, a label, and a function that is given a
`Stage` and returns the button, ready to press. A route that no button posts to goes in TYPED.
"""

from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from generator import api
from generator.api import marking
from generator.app.site import create_site
from generator.app.state import AppState
from generator.app.workspace import classes, drafts, own_questions, trash
from generator.app.workspace.data_files import save_data
from generator.marking.scanned import StrayPage
from tests.app.test_backups import back_up
from tests.app.test_marking import Marker
from tests.marking.classroom import roster, row, stored, table
from tests.marking.scanned_class import scanned_class
from tests.marking.school_year import hand_in

TEMPLATE = "title: Sums\nquestion: Double 4.\nnumber: 8\n"
CELLS = "Height,Span\n150,149\n160,163\n170,168\n180,179\n190,193\n"
AT_REST = "body:not([data-busy]), body:has(#ask[open])"


class Stage:
    """Sets up a screen. Each method returns the stage, apart from those that find a button."""

    def __init__(self, teacher, server, home, saved):
        self.teacher, self.page = teacher, teacher.page
        self.server, self.home, self.saved = server, home, saved

    def button(self, name):
        return self.teacher.button(name).first

    def find(self, selector):
        return self.page.locator(selector).first

    def at(self, path):
        self.teacher.visit(path)
        self.teacher.settle()
        return self

    def click(self, target):
        (self.button(target) if isinstance(target, str) else target).click()
        expect(self.page.locator(AT_REST)).to_have_count(1)
        return self

    def fill(self, label, text):
        self.page.get_by_label(label).first.fill(text)
        expect(self.page.locator("[data-pending], body[data-busy]")).to_have_count(0)
        return self

    def tab(self, name):
        self.teacher.tab(name)
        return self

    def quiz(self, rest="", printed=False, **options):
        self.folder = self.saved(("r-from-r2", "r2-from-r", "residual-sign"), **options)[0]
        if printed:
            drafts.mark_printed(self.folder, self.home)
        return self.at(f"/quiz/{self.server.state.build_name(self.folder)}{rest}")

    def library(self):
        self.saved(("r-from-r2",))
        self.saved(("r2-from-r",))
        return self.at("/")

    def bin(self):
        for title in ("One", "Two"):
            trash.discard_build(self.home, self.saved(("r-from-r2",))[0], title)
        return self.at("/deleted")

    def earlier_edition(self):
        self.quiz(printed=True).click("Remove question 1").click("Make a new edition")
        self.teacher.settle()
        return self.at(f"{urlsplit(self.page.url).path}?earlier=1")

    def outdated_quiz(self):
        classes.save_class(self.home, roster("Ada Okafor\nKit Marsh"))
        return self.quiz(roster=roster("Ada Okafor"))

    def long_work(self):
        self.quiz("#options").fill("Versions", "2000").page.keyboard.press("Enter")
        return self

    def register(self):
        return self.at(f"/classes/{classes.save_class(self.home, roster()).key}")

    def data(self, cells=CELLS):
        return self.at(f"/data/{save_data(self.home, api.Upload('Arms', cells.encode())).key}")

    def own_question(self):
        own_questions.save_question(self.home, "Sums", TEMPLATE)
        return self.at("/questions")

    def question_form(self):
        self.at("/questions/editor").find("[data-key=question]").fill("Double 4.")
        return self.fill("The answer", "8")

    def reworded(self):
        self.quiz("/question?slot=0").find("[data-key=question]").press("Control+End")
        self.page.keyboard.type(" Take care.")
        return self

    def altered_question(self):
        self.question_form().click("Save the question").find(".list .name").click()
        return self.fill("The answer", "9")

    def marks(self, screen):
        """Three papers, with questions 2c and 3 open, and a fourth that has lost points."""
        m = Marker(self.teacher, self.server, self.home, engine="typst")
        rows = [row(m.record, index, {"2c": "", "3": ""}) for index in range(3)]
        rows.append(row(m.record, 3, {"3": "0"}))
        marking.mark(m.folder, [table(self.home / "typed.csv", *rows)], pdfs=False)
        return self.at(m.address + screen)

    def screenful(self):
        folder, _ = scanned_class(self.home, 12)
        self.at(f"/quiz/{self.server.state.build_name(folder)}/marks/questions")
        expect(self.page.locator(".glance[data-seen]")).to_have_count(10)
        return self

    def unnamed_scans(self, screen):
        m = Marker(self.teacher, self.server, self.home, names=None)
        m.scan([0, 0, 0], [StrayPage("foreign", "pile.pdf, page 9", "x", "0.png")])
        return self.at(m.address + screen)

    def doubtful_edition(self):
        m = Marker(self.teacher, self.server, self.home, versions=2)
        answers = table(self.home / "typed.csv", row(m.record, 0))
        stored(api.edits.redraw(m.record, 2), self.home)
        self.at(m.address).page.get_by_label("Drop files here").set_input_files(answers)
        self.page.get_by_label(m.versions[0].code).check()
        return self


def scanned_page(s):
    s.unnamed_scans("/names").fill("Student", "Noor").click("Match")
    s.at(urlsplit(s.page.url).path.replace("/names", "/papers"))
    s.click(s.page.get_by_role("link", name="Noor")).click(s.find("summary"))
    return s.button("Remove this page")


def notice(s):
    return s.unnamed_scans("/results").button("Dismiss the notice about open answers")


def progress(s):
    """A marked quiz, from before the class was stored with one name spelt otherwise."""
    folder = s.saved(("r-from-r2",), roster("Ada Okafor\nKit Marsh\nJon Roy"))[0]
    hand_in(folder, {"Ada Okafor": "-", "Jon Roy": "+"}, s.home)
    file = classes.save_class(s.home, roster("Ada Okafor\nKit Marsh\nJohn Roy"))
    return s.at(f"/classes/{file.key}/progress")


def unread_marks(s):
    address = urlsplit(progress(s).page.url).path
    next(s.home.glob("output/*/marking/summary.json")).unlink()
    with patch("generator.app.views.progress.PATIENCE_SECONDS", -1):
        return s.at(address).button("Read them")


def restoring(s):
    (path,) = s.marks("/results").home.glob("output/*/marks.json")
    path.write_bytes(path.read_bytes()[:-10])
    return s.at(urlsplit(s.page.url).path).button("Restore")


def restoring_backup(s):
    (other := s.home.parent / "other").mkdir()
    classes.save_class(other, roster())
    backup = {"name": "backup.zip", "mimeType": "application/zip", "buffer": back_up(other)}
    s.at("/settings").page.get_by_label("Restore").set_input_files(backup)
    return s.find("#ask[open] .primary")


def swapping(s):
    s.quiz().click(s.find(".item-name")).click("Swap for another")
    return s.find(".sample button")


def ticking(s):
    s.marks("/questions").page.locator("#questions a").last.click()
    return s.find("[data-tick]:visible")


# fmt: off
BUTTONS = [
    ("start.begin", "Quiz", lambda s: s.button("Quiz on part 4")),
    ("start.begin_with_one", "Add", lambda s: s.at("/new/blank").find(".sample button")),
    ("library.reuse", "Reuse", lambda s: s.library().button("Reuse with new numbers")),
    ("library.delete", "Delete", lambda s: s.library().button("Delete")),
    ("deleted.restore", "Put back", lambda s: s.bin().button("Put back")),
    ("deleted.erase", "Erase, asking", lambda s: s.bin().button("Erase for good")),
    ("deleted.erase", "Erase, agreed", lambda s: s.bin().click("Erase for good").button("Erase")),
    ("changes.change", "Add", lambda s: s.quiz("#add").find(".sample button")),
    ("changes.change", "Use", swapping),
    ("changes.change", "Remove", lambda s: s.quiz().button("Remove question 1")),
    ("changes.change", "Move", lambda s: s.quiz().button("Move down question 1")),
    ("changes.change", "New numbers", lambda s: s.quiz().button("New numbers for question 1")),
    ("changes.change", "a tick", lambda s: s.quiz("#options").find("#shuffle")),
    ("changes.change", "its label", lambda s: s.quiz("#options").find("[for=shuffle]")),
    ("changes.turn", "Undo",
     lambda s: s.quiz().click("Remove question 1").click("Remove question 1").button("Undo")),
    ("changes.deal", "Update", lambda s: s.outdated_quiz().button("Bring this up to date")),
    ("changes.add_make_up", "Add", lambda s: s.quiz("#options").button("Add a make-up version")),
    ("changes.deal", "Update, printing",
     lambda s: s.outdated_quiz().click("Print or download").button("Bring it up to date")),
    ("changes.bring_back", "Bring back",
     lambda s: s.earlier_edition().button("Make it the present edition")),
    ("jobs.cancel", "Cancel", lambda s: s.long_work().button("Cancel")),
    ("printing.prepare", "Download", lambda s: s.quiz("#print").button("Download")),
    ("question_editor.save", "Use", lambda s: s.reworded().button("Use it in this quiz")),
    ("marking.bring_in", "Mark", lambda s: s.doubtful_edition().button("Mark against that key")),
    ("marking.dismiss_strays", "Forget",
     lambda s: s.unnamed_scans("").button("Forget the pages that belong to no one")),
    ("marking_answers.give", "Wrong", lambda s: s.marks("/questions").button("Wrong")),
    ("marking_answers.give", "a rubric line", ticking),
    ("marking_answers.give", "Save",
     lambda s: s.marks("/questions").fill("Points", "1").button("Save points")),
    ("marking_answers.comment", "again",
     lambda s: s.marks("/questions").fill("Comment", "Why?").click("Wrong").button("Why?")),
    ("marking_answers.flag", "a row", lambda s: s.screenful().find(".glance")),
    ("marking_answers.confirm", "Right", lambda s: s.screenful().button("Mark the rest right")),
    ("marking_answers.undo", "Undo",
     lambda s: s.marks("/questions").click("Wrong").click("Right").button("Undo")),
    ("marking_papers.add", "Start",
     lambda s: s.unnamed_scans("/papers").fill("Student", "Noor").button("Type its answers")),
    ("marking_papers.match", "Match",
     lambda s: s.unnamed_scans("/names").fill("Student", "Noor").button("Match")),
    ("marking_papers.remove", "Remove", lambda s: s.unnamed_scans("/names").button("Remove it")),
    ("marking_papers.take_page", "Remove", scanned_page),
    ("marking.restore", "Restore", restoring),
    ("marking_results.set_points", "Rescore",
     lambda s: s.marks("/results").fill("Points for", "4").button("Rescore")),
    ("marking_results.credit", "Give",
     lambda s: s.marks("/results").button("Give everyone its points")),
    ("marking_results.dismiss", "Dismiss", notice),
    ("marking_results.show_dismissed", "Show",
     lambda s: s.click(notice(s)).button("Show 1 dismissed notice")),
    ("marking_results.make", "Scores", lambda s: s.marks("/results").button("Scores CSV")),
    ("marking_results.retake", "Retake", lambda s: s.marks("/results").button("Make the retake")),
    ("progress.make", "CSV", lambda s: progress(s).button("Progress CSV")),
    ("progress.review", "Make", lambda s: progress(s).click("Make a review").button("Make it")),
    ("progress.read_marks", "Read", unread_marks),
    ("progress.settle", "Ask", lambda s: progress(s).button("Say who is who")),
    ("classes.add", "Read",
     lambda s: s.at("/classes").fill("Or paste names", "Kit Marsh").button("Read the list")),
    ("classes.mend", "a tick", lambda s: s.register().find("#register [type=checkbox]")),
    ("classes.remove", "×", lambda s: s.register().button("Remove Ada Okafor")),
    ("classes.put_back", "Undo", lambda s: s.register().click("Remove Ada Okafor").button("Undo")),
    ("classes.enrol", "Add",
     lambda s: s.register().click("Add students").fill("Names, one", "Wim Oud").button("Add them")),
    ("classes.rename", "Rename",
     lambda s: s.register().click("Rename").fill("Name of the class", "3B").button("Rename it")),
    ("classes.delete", "Delete", lambda s: s.register().button("Delete this list")),
    ("classes.erase", "Erase", lambda s: s.register().click(s.find(".danger")).button("Erase")),
    ("data.add", "Read", lambda s: s.at("/data").fill("Or paste", CELLS).button("Read the table")),
    ("data.make_sheet", "Make", lambda s: s.data().button("Make a quiz")),
    ("data.mend", "Make it", lambda s: s.data(CELLS + "1750,174\n").button("Make it 175")),
    ("data.leave_out", "Leave out", lambda s: s.data().button("Leave out row 2")),
    ("data.delete", "Delete", lambda s: s.data().button("Delete this table")),
    ("questions.begin", "Write", lambda s: s.at("/questions").find("button.way")),
    ("questions.delete", "Delete", lambda s: s.own_question().button("Delete")),
    ("question_editor.save", "Save", lambda s: s.question_form().button("Save the question")),
    ("question_editor.abandon", "Discard", lambda s: s.altered_question().button("Discard them")),
    ("writing.keep_pasted", "Keep",
     lambda s: s.at("/questions/paste").fill("The questions", "1. Double 4.\nAnswer: 8")
     .button("Keep them, and make the quiz")),
    ("backups.make", "Back up", lambda s: s.library().at("/settings").button("Back up")),
    ("backups.restore", "Restore", restoring_backup),
    ("settings.quit_server", "Quit", lambda s: s.at("/settings").button("Quit Statsheet")),
]
# fmt: on

# Sent by typing, by choosing from a list or by choosing a file.
TYPED = {
    *("marking_papers.type_in", "marking_results.gradebook", "settings.change"),
    *("settings.keep_unsent", "writing.read", "questions.write"),
    *("backups.take_piece", "backups.forget"),
    *("question_editor.try_out", "question_editor.add_picture"),
}


def test_every_route_that_changes_something_has_a_row(site):
    routes = {rule.endpoint for rule in site.url_map.iter_rules() if "POST" in rule.methods}
    assert routes == {route for route, _, _ in BUTTONS} | TYPED


@pytest.fixture
def stage(teacher, server, home, saved):
    return Stage(teacher, server, home, saved)


def record_posts(stage):
    """Gives a list, which from now on gains the route of each post that is not in TYPED."""
    routes, posted = create_site(AppState(stage.home), 0, "").url_map.bind(""), []

    def note(request):
        if request.method == "POST":
            route = routes.match(urlsplit(request.url).path, "POST")[0]
            posted.extend({route} - TYPED)

    stage.page.on("request", note)
    return posted


@pytest.mark.browser
@pytest.mark.parametrize(
    ("route", "find"), [pytest.param(r, find, id=f"{r}: {label}") for r, label, find in BUTTONS]
)
def test_a_double_click_acts_once(stage, route, find):
    page, button = stage.page, find(stage)
    button.hover()
    posted = record_posts(stage)

    def click(count):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)

    with page.expect_request(lambda request: request.method == "POST"):
        click(1)
        click(2)
    # The second click may as well land once the reply has put something else under it.
    expect(page.locator(AT_REST)).to_have_count(1)
    page.wait_for_load_state()
    asking, address = page.locator("#ask[open]").count(), urlsplit(page.url).path
    click(2)
    expect(page.locator(AT_REST)).to_have_count(1)
    assert posted == [route]
    assert (page.locator("#ask[open]").count(), urlsplit(page.url).path) == (asking, address)


@pytest.mark.browser
def test_enter_held_on_a_button_acts_once_though_the_next_row_inherits_the_focus(stage):
    stage.register().button("Remove Ada Okafor").focus()
    for _ in range(3):
        stage.page.keyboard.down("Enter")
        stage.teacher.settle()
    expect(stage.page.locator("#register tbody tr")).to_have_count(3)


@pytest.mark.browser
def test_a_button_waits_for_its_own_reply_but_not_for_another_buttons(stage):
    buttons = stage.quiz("#add").page.locator(".sample button")
    buttons.first.wait_for()
    buttons.evaluate_all("([one, two]) => [one, one, two].forEach((each) => each.click())")
    stage.teacher.settle()
    expect(stage.page.locator(".item")).to_have_count(5)


@pytest.mark.browser
def test_every_quick_click_counts_on_a_button_that_only_looks(stage):
    stage.marks("/questions").button("Next").dblclick()
    expect(stage.page.locator("#place")).to_contain_text("3 of 4")
