"""Finds the unnamed pages that follow each other in a scan, and so may be one student's paper.

The order of a pile proves nothing, so these are only offered to the teacher.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.grouping import group_by
from generator.marking.marks import Paper, PaperPage

# Where each page comes in its paper: in order, last first, and either with each sheet's back first.
_ORDERS: tuple[Callable[[int], int], ...] = (
    lambda number: number,
    lambda number: -number,
    lambda number: (number - 1) ^ 1,
    lambda number: -((number - 1) ^ 1),
)


class _Scanned(NamedTuple):
    """A page of a paper, and its `position` in its file."""

    position: int
    page: PaperPage
    paper: Paper


def find_run(papers: Iterable[Paper], wanted: Paper) -> list[Paper]:
    """Return an unnamed paper and the loose pages that seem to go with it, by page number."""
    for pile in _piles(papers) if _is_loose(wanted) else ():
        if any(each.paper.id == wanted.id for each in pile):
            # The whole pile shows which way up it was fed, though one paper may not.
            runs = min((_split(pile, order) for order in _ORDERS), key=len)
            run = next(run for run in runs if any(each.id == wanted.id for each in run))
            return sorted(filter(_is_loose, run), key=lambda paper: paper.pages[0].number)
    return [wanted]


def _is_loose(paper: Paper) -> bool:
    return not paper.student and len(paper.pages) == 1


def _piles(papers: Iterable[Paper]) -> list[list[_Scanned]]:
    """Return each file's pages in order. Files of one page, such as photos, make one pile."""
    pages = ((page, paper) for paper in sorted(papers, key=lambda p: p.id) for page in paper.pages)
    files = group_by(pages, lambda pair: pair[0].fingerprint.partition("-")[0]).values()
    singles = (file[0] for file in files if len(file) == 1)
    piles = [[_Scanned(_position(page), page, paper) for page, paper in file] for file in files]
    return [
        [_Scanned(at, page, paper) for at, (page, paper) in enumerate(singles)],
        *(sorted(pile, key=lambda each: each.position) for pile in piles if len(pile) > 1),
    ]


def _position(page: PaperPage) -> int:
    """A fingerprint is its file's, a dash, its page there, and perhaps a dot and its sheet."""
    return int(page.fingerprint.partition("-")[2].partition(".")[0] or 0)


def _split(pile: Sequence[_Scanned], order: Callable[[int], int]) -> list[list[Paper]]:
    """Cut a pile wherever a page cannot follow the one before it in the same paper."""
    runs = [[pile[0].paper]]
    for before, after in pairwise(pile):
        step = order(after.page.number) - order(before.page.number)
        is_alike = (before.paper.code, before.page.count) == (after.paper.code, after.page.count)
        # Each page may have a back, blank or not. More unread ones could be a classmate's.
        if is_alike and step > 0 and after.position - before.position <= 2 * step:
            runs[-1].append(after.paper)
        else:
            runs.append([after.paper])
    return runs
