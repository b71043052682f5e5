"""A limit on pages, through a quiz's life."""

from dataclasses import replace

import pytest

from generator import api
from generator.record.plain import plain_blocks
from generator.sheets import edits
from generator.sheets.paging import shorten_to_fit
from generator.writers.layout.fitting import fits_limit
from tests.making import roster_of, saved
from tests.reading import page_texts

# About one draw in three is too long for half a page.
UNEVEN = """
let: {n: 'between(100, 999)'}
question: |
  Double {{ n }}.
  {% if n > 700 %}
  FILLER
  {% endif %}
number: 2 * n
""".replace("FILLER", "Take your time over it. " * 200)
CLASS = [f"Kid{n}x Lee,{5000 + n},2" for n in range(9)]


class Heard(api.Listener):
    def __init__(self):
        self.said = ""

    def notice(self, message):
        self.said += message


@pytest.fixture
def ticket(here):
    saved(here, UNEVEN, "uneven.yaml")
    plan = api.Plan(questions=["uneven.yaml"])
    drafts = (
        api.draft(plan, api.Options(seed=seed, half=True), roster_of(CLASS[0])) for seed in range(9)
    )
    return next(filter(fits_limit, drafts))


@pytest.mark.parametrize(
    "edit",
    [
        lambda record: edits.with_class(record, roster_of(*CLASS)),
        lambda record: edits.with_class(record, versions=8),
    ],
    ids=["late students", "make-ups"],
)
def test_copies_that_come_later_keep_to_the_pages(ticket, edit):
    unlimited = edit(replace(ticket, layout=replace(ticket.layout, half=False)))
    assert not fits_limit(replace(unlimited, layout=ticket.layout))
    later = edit(ticket)
    assert fits_limit(later) and later.versions[0] == ticket.versions[0]
    assert len({version.code for version in later.versions}) == 9


def test_new_numbers_keep_to_the_pages(ticket):
    record = edits.with_class(ticket, roster_of(*CLASS))
    assert fits_limit(edits.redraw(record, 1)) and fits_limit(edits.renew(record, 99))


def test_extra_space_gives_way_last_and_says_so():
    heard = Heard()
    plan = api.Plan(questions=["compute-residual"] * 8)
    record = api.draft(plan, api.Options(seed=1, pages=1), roster_of(CLASS[0]))
    record = replace(record, copies=(replace(record.copies[0], extra_space=True),))
    assert len(page_texts(api.render(shorten_to_fit(record, heard), "pdf"))) == 1
    assert "no room for Kid0x Lee's extra work space" in heard.said


def test_ten_minutes_of_many_short_questions_still_take_one_side():
    record = api.draft(api.Plan("quiz", [5]), api.Options(seed=1, size=8))
    assert len(page_texts(api.render(record, "pdf"))) > 1
    short = shorten_to_fit(record, Heard(), minutes=10)
    assert len(page_texts(api.render(short, "pdf"))) == 1 and short.layout == record.layout


def test_a_roster_for_an_unnamed_quiz_keeps_the_copy_that_was_printed():
    record = api.draft(api.Plan(questions=["compute-residual"]), api.Options(seed=1))
    named = edits.with_class(record, roster_of(*CLASS[:2]))
    assert named.versions[2:] == record.versions and named.copies[2].student is None
    assert edits.with_class(record, roster_of(*CLASS[:2]), 1).versions == record.versions


@pytest.mark.parametrize("later", [False, True])
def test_an_exams_formula_sheet_is_one_section_and_gives_no_sentence_away(later):
    options = api.Options(seed=1, size=1, reference=not later)
    record = api.draft(api.Plan("exam", [2, 8, 9]), options)
    record = edits.options(record, api.Options(reference=True))
    (sheet,) = (section for section in record.versions[0].sections if section.own_page)
    text = plain_blocks(sheet.notes)
    assert "Least-squares line" in text and "Confidence interval" in text
    assert "Sentence frames" not in text and "leverage" not in text


@pytest.mark.parametrize(
    ("limit", "lifted"), [({"pages": 1}, {"pages": 0}), ({"half": True}, {"half": False})]
)
@pytest.mark.parametrize("plan", [api.Plan("quiz", [2, 3, 4]), api.Plan("worksheet", [3])])
def test_questions_that_were_dropped_to_fit_return_as_they_were(plan, limit, lifted, tmp_path):
    options = api.Options(seed=3, versions=2, shuffle=True, no_notes=True)
    record = api.draft(plan, options)
    short = edits.options(record, api.Options(**limit))
    assert len(short.versions[0].questions) < len(record.versions[0].questions) - 1
    short = api.open_build(api.store(short, tmp_path, home=tmp_path))[1]
    assert edits.options(short, api.Options(**lifted)) == record


def test_they_return_as_far_as_there_is_room_and_to_copies_made_since():
    record = api.draft(api.Plan("worksheet", [3]), api.Options(seed=3, no_notes=True))
    short = edits.versions(edits.options(record, api.Options(pages=1)), 2)
    counts = [
        {len(version.questions) for version in each.versions}
        for each in (short, *(edits.options(short, api.Options(pages=n)) for n in (2, 0)))
    ]
    (one,), (two,), (whole,) = counts
    assert one < two < whole == len(record.versions[0].questions)
