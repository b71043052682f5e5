"""Unnamed pages that follow each other in a scan are offered as one paper."""

from dataclasses import replace

import pytest

from generator.marking.marks import Paper, PaperPage
from generator.marking.runs import find_run
from generator.record.document import Student


def loose_pages(pile, count, *, photos=False):
    """In the pile, A2 is page 2 of version A, and _ a blank or unreadable page."""
    papers = []
    for at, text in enumerate(pile.split(), 1):
        if text != "_":
            page = PaperPage(int(text[1]), count, "", f"{at}-1" if photos else f"pile-{at}", "")
            papers.append(Paper(at, "edition", text[0], pages=(page,)))
    return papers


def offers(papers):
    """The places in the pile of the pages that are offered together."""
    runs = {tuple(each.id for each in find_run(papers, paper)) for paper in papers}
    return " | ".join(" ".join(map(str, run)) for run in sorted(runs))


@pytest.mark.parametrize(
    ("pile", "count", "expected"),
    [
        ("A1 A2 A1 A2 B1 B2", 2, "1 2 | 3 4 | 5 6"),
        ("A1 _ A2 _ A1 _ A2 _", 2, "1 3 | 5 7"),
        ("A1 A2 A3 _ A1 A2 A3 _", 3, "1 2 3 | 5 6 7"),
        ("A2 A1 A2 A1 A2 A1", 2, "2 1 | 4 3 | 6 5"),
        ("A2 A1 A4 A3 A2 A1 A4 A3", 4, "2 1 4 3 | 6 5 8 7"),
        ("A3 A4 A1 A2 B3 B4 B1 B2", 4, "3 4 1 2 | 7 8 5 6"),
        ("A2 A1 A2 A1 A2", 2, "1 | 2 3 | 4 5"),
        ("A1 A1 A2 A2 A1 A2", 2, "1 | 2 3 | 4 | 5 6"),
        ("A1 A3 A1 A2 A3", 3, "1 2 | 3 4 5"),
        ("A1 B2", 2, "1 | 2"),
        ("A1 _ _ A2", 2, "1 | 4"),
        ("A1 A1", 1, "1 | 2"),
    ],
)
def test_a_pile_is_cut_where_a_page_cannot_follow(pile, count, expected):
    assert offers(loose_pages(pile, count)) == expected


def test_photos_go_in_the_order_that_they_were_given():
    assert offers(loose_pages("A1 A2 A1 A2", 2, photos=True)) == "1 2 | 3 4"


def test_a_page_that_has_its_student_is_not_offered():
    first, second, third = loose_pages("A1 A2 A3", 3)
    papers = [replace(first, student=Student("Kim")), second, third]
    assert find_run(papers, second) == [second, third]


def test_a_typed_paper_stands_alone():
    typed = Paper(9, "edition", "A")
    assert find_run([*loose_pages("A1 A2", 2), typed], typed) == [typed]
