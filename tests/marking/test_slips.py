"""Feedback slips, read from the PDF as a teacher would cut them."""

import re
from itertools import pairwise

import pypdfium2
import pytest

from generator import api
from generator.api import marking
from generator.builds.markbooks import change_marks
from generator.marking.feedback_sheets import feedback_sheets
from generator.marking.marks import AnswerEntry
from generator.writers.pdf.pdfium_lock import PDFIUM_LOCK
from tests.marking.classroom import CHAIN, Heard, row, subtracted

ALL_BLANK = dict.fromkeys(("1", "2a", "2b", "2c", "3"), "-")
COMMENT = r"Nice & 100% #1 $x_2$ \input{a} <b>@me</b> *so* [it] //on"


def sit(sitting, count, **options):
    """Every third student has full marks, and the next has none."""
    names = "Student,Student ID\n" + "".join(f"Kim Lee{n:02},{n}\n" for n in range(count))
    sat = sitting(names=names, **options)
    sat.type_in(*(row(sat.record, n, ({}, ALL_BLANK, {"1": "-"})[n % 3]) for n in range(count)))
    return sat


def comment(sat, paper, answer, text):
    with change_marks(sat.folder / "record.json") as change:
        own = change.pile.papers[paper]
        change.pile.put(own.with_entry(answer, AnswerEntry(own.entry(answer).heard, comment=text)))


def cut_up(sat, engine):
    """Each page's text between its cut lines, which alone reach into the margin."""
    found = []
    path = marking.write_result(sat.folder, "feedback.pdf", engine=engine)
    with PDFIUM_LOCK:
        for page in (document := pypdfium2.PdfDocument(path)):
            (wide, tall), text = page.get_size(), page.get_textpage()
            margin = page.render(crop=(20, 0, wide - 40, 0), grayscale=True).to_numpy()
            inked = {y for y, line in enumerate(margin) if line.min() < 250}
            cuts = [0, *sorted(y for y in inked if y - 1 not in inked), tall]
            bands = pairwise(cuts)
            pieces = (text.get_text_bounded(0, tall - b, wide, tall - a) for a, b in bands)
            found.append((cuts, [" ".join(piece.split()) for piece in pieces]))
        document.close()
    return found


def names(text):
    return set(re.findall(r"Lee\d\d", text))


def test_slips_share_sheets_and_each_has_only_its_own_student_on_its_back(sitting, engine):
    sat = sit(sitting, 11)
    comment(sat, 1, "3", COMMENT)
    comment(sat, 5, "1", "Read this again. " * 900)
    pages, slips = cut_up(sat, engine), []
    for (cuts, fronts), (behind, backs) in zip(pages[::2], [*pages[1::2], (0, [])], strict=False):
        if any(backs):
            assert behind == cuts
        sides = zip(fronts, backs if any(backs) else [""] * len(fronts), strict=True)
        slips += [f"{front} {back}" for front, back in sides if names(front + back)]
    assert all(len(names(slip)) == 1 for slip in slips)
    whole = {name: " ".join(s for s in slips if name in s) for name in names(" ".join(slips))}
    assert len(whole) == 11
    # The long comment takes two sheets of its own, and the other ten share two.
    assert (len(slips), (len(pages) + 1) // 2) == (12, 4)
    assert whole["Lee04"].count("again.") == 900
    assert "Continued overleaf" in whole["Lee01"]
    assert whole["Lee01"].count("You left this blank.") == 5
    assert [name for name, slip in whole.items() if "Nice" in slip] == ["Lee00"]
    assert COMMENT.replace(" ", "") in whole["Lee00"].replace(" ", "")


def test_a_comment_is_printed_though_its_question_no_longer_counts(sitting):
    sat = sit(sitting, 1)
    comment(sat, 1, "1", "Read it.\nSee  me. \U0001f44d\U0001f3fd \u2b50\ufe0f")
    sat.change(api.edits.points(sat.record, 1, 0))
    ((_, (slip, _)),) = cut_up(sat, "typst")
    assert "1 Not counted. Which is larger." in slip
    assert "Your teacher says: Read it. Your" in slip
    assert slip.endswith("Your teacher says: See me. [thumbs up sign] [white medium star]")


def test_a_character_that_no_font_has_stops_no_slip_and_is_reported_each_time(sitting):
    sat = sit(sitting, 3)
    comment(sat, 1, "1", "Well \U0010fffd done")
    for _ in range(2):
        marking.write_result(sat.folder, "feedback.pdf", listener=(heard := Heard()))
        assert "(U+10FFFD). It is printed as a box." in heard
    slips = " ".join(piece for _, pieces in cut_up(sat, "typst") for piece in pieces)
    assert len(names(slips)) == 3 and re.search("Well .* ?done", slips)


def test_a_single_sided_quiz_has_whole_slips_and_no_blank_page(sitting):
    pages = cut_up(sit(sitting, 6, simplex=True), "typst")
    slips = [piece for _, pieces in pages for piece in pieces if names(piece)]
    assert len(pages) == 2
    assert [len(names(slip)) for slip in slips] == [1] * 6
    assert all("Print single-sided" in pieces[-1] for _, pieces in pages)


@pytest.mark.parametrize("change", ["longer", "late"])
def test_a_change_to_one_slip_moves_none_far_down_the_roster(sitting, change):
    sat = sit(sitting, 45)
    with change_marks(sat.folder / "record.json") as marks:
        del marks.pile.papers[2]
    before, heights = feedback_sheets(marking.open_marks(sat.folder), {})
    sat.type_in(row(sat.record, 0 if change == "longer" else 1, ALL_BLANK))
    after, _ = feedback_sheets(marking.open_marks(sat.folder), heights)
    fresh = [sheet for sheet in after if sheet.source not in {each.source for each in before}]
    moved = names(" ".join(slip.make().footer for sheet in fresh for slip in sheet.slips))
    assert moved and max(moved) < "Lee20"


def test_a_slip_repeats_how_to_round_only_where_that_may_be_the_fault(sitting, monkeypatch):
    rounded = CHAIN.replace("number: total\n", "number: total + 0.123\n    places: 2\n")
    monkeypatch.setattr("tests.marking.classroom.CHAIN", rounded)
    sat = sitting(names="Student\n" + "".join(f"Kim Lee0{n}\n" for n in range(3)))
    named = subtracted(sat.version(1))
    typed = "987654", named, "-"
    sat.type_in(*(row(sat.record, n, {"2a": each}) for n, each in enumerate(typed)))
    pieces = [piece for _, page in cut_up(sat, "typst") for piece in page]
    assert names(" ".join(piece for piece in pieces if "As asked" in piece)) == {"Lee00"}
