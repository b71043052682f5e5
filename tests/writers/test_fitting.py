"""How copies are fitted to their paper, and each of the page options."""

import re
from dataclasses import replace

import pypdfium2
import pytest

from generator import api
from generator.errors import StatsheetError
from generator.record.answers import Choice
from generator.record.blocks import Paragraph
from generator.writers.layout.density import MODEST_STEPS
from generator.writers.layout.fitting import fits_limit, pages_needed
from generator.writers.layout.handout import lay_out_copy
from generator.writers.layout.paging import paginate
from generator.writers.layout.question import _merge_last_paragraphs
from generator.writers.pdf.press import print_record
from tests.making import PARTS, record_of, saved
from tests.reading import page_texts, squeezed
from tests.writers.printing import (
    EIGHT,
    TICKET,
    accommodated,
    class_set,
    copies,
    ignore,
    laid,
    type_sizes,
)


def work_space(content):
    """The points between the first question's last line and its blank, far to the right."""
    with pypdfium2.PdfDocument(content) as pdf:
        text = pdf[0].get_textpage()
        runs = [text.get_rect(index) for index in range(text.count_rects())]
        blank = next(
            run for run in runs if "Answer" in text.get_text_bounded(*run) and run[0] > 120
        )
        return min(run[1] for run in runs if run[1] > blank[3]) - blank[1]


@pytest.mark.parametrize("part", PARTS)
def test_a_ten_minute_quiz_takes_one_side(part):
    record = record_of("quiz", part, minutes=10, versions=2, simplex=True)
    assert len(page_texts(copies(record))) == 2


def test_eight_questions_take_one_sheet_a_student(engine):
    pages = page_texts(copies(class_set(6), engine))
    assert [re.findall(r"Page \d of \d", page) for page in pages] == [
        ["Page 1 of 2"],
        ["Page 2 of 2"],
    ] * 6


def test_spare_room_goes_to_work_space():
    alone = work_space(copies(class_set(1, ("compute-residual",))))
    crowded = work_space(copies(laid(class_set(1, ("compute-residual",) * 5), pages=1)))
    assert alone > 100 > crowded > 20


def test_a_sheet_is_tightened_to_the_pages_that_it_needs_and_no_fewer(engine):
    record = class_set(1, EIGHT * 2)
    needed = pages_needed(record)
    tight = copies(laid(record, pages=needed), engine)
    assert len(page_texts(tight)) == needed < len(page_texts(copies(laid(record, pages=9))))
    assert re.findall(r"(\d+)\. ?\(\d+ point", " ".join(page_texts(tight))) == [
        str(number) for number in range(1, 17)
    ]
    assert min(type_sizes(tight, "least-squares")) >= 10
    assert fits_limit(laid(record, pages=needed)) and not fits_limit(laid(record, pages=needed - 1))
    with pytest.raises(StatsheetError, match=f"need {needed} sides") as refusal:
        copies(laid(record, pages=needed - 1), engine)
    assert refusal.value.troubles[0].option == "pages"


def test_large_print_is_exempt_from_pages():
    record = laid(accommodated(class_set(1), large_print=True), pages=1)
    assert fits_limit(record) and len(page_texts(copies(record))) > 3


def test_tickets_share_a_sheet_but_not_a_file(tmp_path, engine):
    record = laid(class_set(3, TICKET), half=True)
    assert print_record(record, tmp_path, engine, ignore, ignore).sheets == 2
    named = [sorted(set(re.findall(r"Kid\dx", p))) for p in page_texts(tmp_path / "quiz.pdf")]
    assert named == [["Kid0x", "Kid1x"], [], ["Kid2x"]]
    with pypdfium2.PdfDocument(tmp_path / "quiz.pdf") as pdf:
        text = pdf[0].get_textpage()
        assert "Kid1x" not in text.get_text_bounded(0, 396, 612, 792)
        assert "Kid0x" not in text.get_text_bounded(0, 0, 612, 396)
        middle = pdf[0].render(2).to_pil().convert("L").crop((0, 790, 1224, 794))
        assert middle.getextrema()[0] < 200, "there is no line to cut along"
    for number, own in enumerate(sorted((tmp_path / "copies").iterdir())):
        assert set(re.findall(r"Kid\dx", *page_texts(own))) == {f"Kid{number}x"}


def test_a_lone_unnamed_ticket_is_printed_twice():
    record = laid(record_of(only=list(TICKET)), half=True)
    (page,) = page_texts(copies(record))
    assert page.count(record.versions[0].code) == 2


@pytest.mark.parametrize(
    ("only", "scannable", "said"), [(EIGHT, False, "need 2 sides"), (TICKET, True, "scanned")]
)
def test_what_cannot_be_a_ticket_is_refused(only, scannable, said):
    with pytest.raises(StatsheetError, match=said) as refusal:
        copies(laid(class_set(1, only), half=True, scannable=scannable))
    assert refusal.value.troubles[0].option == "half"


def test_notes_can_be_left_out_and_a_header_put_in(engine):
    record = record_of("worksheet", 3)
    assert "Key ideas" in page_texts(copies(record, engine))[0]
    first = page_texts(copies(laid(record, notes=False, header="Hill & Dale #2"), engine))[0]
    assert "Key ideas" not in first and "Worked example" not in first
    assert f"Hill & Dale #2 {record.title}" in first


def test_extra_space_is_more_than_a_classmate_can_get_and_is_not_named():
    record = class_set(1, ("compute-residual",))
    plain, extra = copies(record), copies(accommodated(record, extra_space=True))
    assert work_space(extra) > 1.4 * work_space(plain)
    assert page_texts(extra) == page_texts(plain)


def test_fewer_choices_drops_a_wrong_option_and_keeps_the_letters():
    record = accommodated(class_set(1, ("residual-sign",)), fewer_choices=True)
    answer = record.versions[0].questions[0].parts[0].answer
    assert isinstance(answer, Choice)
    page = squeezed(*page_texts(copies(record)))
    letters = re.findall(r"\(([A-D])\)", page)
    assert (
        len(letters) == 3 and f"({answer.letter}){squeezed(*answer.right.content[0].text)}" in page
    )


def test_one_copy_prints_as_it_does_in_the_class_set():
    record = class_set(6)
    alone = replace(record, copies=record.copies[4:5])
    assert page_texts(copies(alone)) == page_texts(copies(record))[8:10]


def test_a_last_question_is_not_left_on_a_sheet_of_its_own():
    def pages(record, density):
        booklet = lay_out_copy(record, *next(record.handouts()), density)
        return len(paginate(booklet.keeps, booklet.trim))

    records = (class_set(1, ("compute-residual",) * count) for count in range(8, 20))
    spilling = next(record for record in records if pages(record, MODEST_STEPS[-1]) == 3)
    assert len(page_texts(copies(spilling))) == 2


def test_notes_that_take_the_room_are_named():
    with pytest.raises(StatsheetError, match="key ideas") as refusal:
        copies(laid(record_of("worksheet", 3, size=2), half=True))
    assert refusal.value.troubles[0].option == "no_notes"


def test_a_tests_formulas_take_no_page_of_their_own():
    (page,) = page_texts(copies(record_of(only=list(TICKET), reference=True)))
    assert "Least-squares line:" in page


@pytest.mark.parametrize("limit", [{"half": True}, {"pages": 1}])
def test_what_no_page_can_hold_is_named_whatever_the_limit(tmp_path, limit):
    cell = " ".join(["word"] * 1400)
    path = saved(tmp_path, f"question: |\n  | a | b |\n  |---|---|\n  | 1 | {cell} |\nmodel: Yes.")
    with pytest.raises(api.StatsheetError, match="taller than the page"):
        api.render(api.draft(api.Plan(questions=[path]), api.Options(**limit)), engine="typst")


def test_a_tight_page_does_not_run_a_list_of_data_into_the_question():
    data, story, ask = (Paragraph((text,)) for text in ("3, 5, 8", "Jo counted.", "Find the mean."))
    assert _merge_last_paragraphs((data, ask), False) == (data, ask)
    assert len(_merge_last_paragraphs((story, ask), False)) == 1
