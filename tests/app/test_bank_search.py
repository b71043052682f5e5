"""Searching the bank, without a browser. searches.yaml has the queries."""

from pathlib import Path

import pytest
import yaml

from generator import api
from generator.app.phrases import COURSES
from generator.app.workspace.bank_cards import Filters, find_cards
from generator.app.workspace.samples import sample_quiz, set_story, shipped_entries
from generator.app.workspace.search_terms import plain_words, search_terms
from generator.bank import shipped
from generator.builds.stored_files import StoredFile
from tests.app.posting import post

SEARCHES = yaml.safe_load(Path(__file__).with_name("searches.yaml").read_bytes())


def shown(words, course="ap", own=(), **filters):
    return [card.shown for card in find_cards(course, own, Filters(words, **filters))[0]]


def is_in_the_top_three(words, wanted):
    """In every course that has a question that is wanted."""
    good = [e for e in shipped_entries().values() if {e.id, e.id.partition(":")[0]} & set(wanted)]
    courses = [course for course in COURSES if any(course in (e.courses or [course]) for e in good)]
    assert courses, words
    return all({e.id for e in good} & set(shown(words, course)[:3]) for course in courses)


def test_what_a_teacher_wants_is_among_the_first_three():
    assert len(SEARCHES) >= 100
    assert [words for words, ids in SEARCHES.items() if not is_in_the_top_three(words, ids)] == []


@pytest.mark.parametrize(
    "same",
    [
        ("slope", "Gradient", "gradients", "gradi"),
        ("r²", "R-squared", "r^2", "r2", "coefficient of determination"),
        ("LSRL", "lines of best fit", "least-squares regression line"),
        ("chi squared", "χ²", "Chi-Square"),
        ("residual plot", "residuals plots", "residul plot", "questions on residual plots"),
    ],
)
def test_dialect_plurals_and_slips_change_nothing(same):
    first, *others = map(shown, same)
    assert first and others == [first] * len(others)


def test_no_phrase_is_a_synonym_of_two_terms():
    same = shipped.read_plain(shipped.TEMPLATES / "synonyms.yaml")["same"]
    for term, others in same.items():
        read = {tuple(search_terms(plain_words(each))) for each in (term, *others)}
        assert len(read) == 1, term


@pytest.mark.parametrize(
    "typed", ['"slope', "slope*", "(slope", "-slope", "^slope:", "slope\0", "slope AND", "{slope}'"]
)
def test_the_search_engines_own_syntax_is_only_text(typed):
    assert shown(typed) == shown("slope")


def test_an_operator_is_a_word_like_any_other():
    assert shown("slope NOT intercept") == shown("slope not intercept") != []
    assert shown("zzyzx 統計") == []
    assert shown("*") == shown("")


def test_words_that_are_only_printed_are_found_and_names_in_formulas_are_not():
    assert "combined-mean:missing" in shown("smudged")
    assert shown("underestimates")[0] == "residual-sign"
    assert "defines" not in shipped_entries()["interpret-slope"].words


@pytest.mark.parametrize(
    ("course", "words", "template"),
    [
        ("ap", "basketball", ""),
        ("ap", "coffee confidence interval", ""),
        ("ap", "battery slope", "interpret-slope"),
        ("alevel", "seeds binomial", ""),
        ("alevel", "football", ""),
    ],
)
def test_a_word_of_a_story_finds_questions_set_in_it(course, words, template):
    cards, ranking = find_cards(course, (), Filters(words))
    assert not ranking.is_partial and not ranking.read_as
    assert cards[0].shown.startswith(template)
    record = set_story(sample_quiz([cards[0].shown], course), 0, cards[0].story[0])
    assert words.split()[0] in repr(record.versions[0].questions[0].stem).lower()


@pytest.mark.parametrize(
    "words", ["residual plot", "explain the slope", "chi square GOF", "mean of a random sample"]
)
def test_words_of_statistics_choose_no_story(words):
    assert {card.story for card in find_cards("ap", (), Filters(words))[0]} == {None}


def test_a_story_that_cannot_give_numbers_leaves_the_question_as_it_was():
    record = sample_quiz(["five-number-summary:boxplot"], "ap")
    assert set_story(record, 0, "coffee-machine-cups") == record


def test_a_card_adds_its_question_in_the_story_that_it_shows(client, home):
    card = client.get("/bank/cards?words=basketball+slope").json["swap"][0]
    assert 'name="template" value="interpret-slope@free-throws"' in card
    sample = client.get("/bank/sample?template=interpret-slope@free-throws").json["text"]
    assert "basketball" in sample
    quiz = post(client, "/new/blank", template="interpret-slope@free-throws")["go"].split("#")[0]
    post(client, f"{quiz}/change/add", template="match-r")
    post(client, f"{quiz}/change/add", template="interpret-r@free-throws")
    post(client, f"{quiz}/change/swap", slot=1, template="residual-sign@car-weight")
    stories = [each.story for each in api.open_build(None, home)[1].versions[0].questions]
    assert stories == ["free-throws", "car-weight", "free-throws"]


def test_a_card_is_in_its_courses_words():
    titles = {}
    for course in ("ap", "alevel"):
        card = find_cards(course, (), Filters("slope"))[0][0]
        titles[course] = card.tasks[card.shown].title
    assert titles == {"ap": "Interpreting the slope", "alevel": "Interpreting the gradient"}


def test_a_template_has_one_card_which_opens_at_the_task_that_matches():
    templates = [key.partition(":")[0] for key in shown("")]
    assert len(templates) == len(set(templates)) > 150
    assert shown("draw a pie chart")[0] == "bar-and-pie:draw-pie"


def test_every_task_has_a_label_of_its_own_and_no_label_is_left_over():
    cards = [shipped.read_plain(path) for path in shipped.find_paths("cards.yaml")]
    tasks = {name: labels for card in cards for name, labels in card["tasks"].items()}
    labelled = {f"{name}:{case}" for name, labels in tasks.items() for case in labels}
    assert labelled == {key for key in shipped_entries() if ":" in key}
    assert all(len(set(labels.values())) == len(labels) for labels in tasks.values())
    assert {name for card in cards for name in card["also"]} <= shipped.template_files().keys()


def test_filters_leave_only_the_tasks_that_pass():
    (card,) = find_cards("alevel", (), Filters("binomial test", difficulty="2"))[0][:1]
    assert list(card.tasks) == ["binomial-test:two-tailed", "binomial-test:unaided"]
    assert {k for key in shown("multiple choice") for k in shipped_entries()[key].kinds} == {
        "choice"
    }


def test_a_teachers_question_is_found_as_it_now_reads(tmp_path):
    file = StoredFile(tmp_path / "mine.yaml")
    for now, before in (("walrus", "narwhal"), ("narwhal", "walrus")):
        options = f"[{{text: A {now}, correct: true}}, {{text: A seal, mistake: It is smaller.}}]"
        file.path.write_text(f"title: Tusks\nquestion: Which is it?\nchoices: {options}\n")
        assert (shown(now, own=[file]), shown(before, own=[file])) == ([f"own-{file.key}"], [])


def test_the_page_says_how_it_read_the_words_and_which_course_has_them(client):
    def page(words):
        return client.get("/bank/cards", query_string={"words": words}).json["swap"][0]

    assert "for “residual”" in page("residul")
    assert "none has all those words" in page("slope zzyzx")
    assert f"{COURSES['college']} has some" in page("bonferroni")
    assert f"{COURSES['college']} has questions with all" in page("bonferroni mean")
    assert "<b>" not in client.get("/bank?words=<b>residul").json["swap"][0]
