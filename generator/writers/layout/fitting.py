"""Chooses how tightly each copy is set. A copy's pages never depend on another's."""

from collections.abc import Container, Iterator
from dataclasses import replace
from math import ceil

from generator.errors import StatsheetError
from generator.record.document import Copy, Record, Version
from generator.words import count_of
from generator.writers.layout.density import LARGE_STEPS, MODEST_STEPS, STEPS, Density
from generator.writers.layout.elements import Booklet
from generator.writers.layout.handout import lay_out_copy
from generator.writers.layout.headings import label_namesakes
from generator.writers.layout.heights import height
from generator.writers.layout.paging import TooTall, paginate

# A quiz of up to so many minutes, or of this many questions if its minutes are unknown.
_SHORT_MINUTES, _SHORT_QUESTIONS = 15, 6
# Extra work space gives way to a limit on pages only this far, while questions can be dropped.
_LEAST_EXTRA = 0.5
_NO_FIT = 10_000
# No step leaves less of a copy's length than this, so fewer pages are not worth trying for.
_LEAST_LEFT = 0.4
# Of a page.
_LITTLE = 0.35


def _page_limit(record: Record) -> int | None:
    return record.layout.pages or (1 if record.layout.half else None)


def _page_length(booklet: Booklet, reserve: float = 0) -> float:
    """Return the booklet's length in pages, with the last counted as far as it is filled."""
    assert booklet.trim
    trim = replace(booklet.trim, foot=booklet.trim.foot + reserve)
    try:
        *full, last = paginate(booklet.keeps, trim)
    except TooTall:
        return _NO_FIT
    return len(full) + min(1, max(0.01, height(sum(last, ()), trim.right) / trim.room))


def _tightest(copy: Copy) -> list[Density]:
    """Return the last step and, for a copy with extra space, that step with less of it."""
    return [STEPS[-1], replace(STEPS[-1], extra=_LEAST_EXTRA)] if copy.extra_space else [STEPS[-1]]


def _is_short(record: Record, version: Version) -> bool:
    minutes = [question.minutes for question in version.questions]
    if record.kind == "worksheet" and record.layout.notes:
        return False
    if None in minutes:
        return len(minutes) <= _SHORT_QUESTIONS
    return sum(filter(None, minutes)) <= _SHORT_MINUTES


def fit_copy(record: Record, copy: Copy, version: Version, reserve: float = 0) -> Booklet:
    """Lay a copy out as roomily as its page limit allows or, with none, wasting no paper."""
    limit = _page_limit(record)
    best = _fit_to_save_paper(record, copy, version, reserve)
    if limit is None or copy.large_print or _page_length(best, reserve) <= limit:
        return best
    for step in (*STEPS[1:-1], *_tightest(copy)):
        booklet = lay_out_copy(record, copy, version, step)
        if _page_length(booklet, reserve) <= limit:
            return booklet
    if copy.extra_space:
        return fit_copy(record, replace(copy, extra_space=False), version, reserve)
    raise _too_long_error(record, max(limit + 1, pages_needed(record)))


def _target_pages(length: float, duplex: bool) -> int:
    """Return fewer pages to aim for. Freeing a back saves no paper, so it must be mostly blank."""
    fewer = ceil(length) - 1
    return fewer - 1 if duplex and fewer % 2 and length - fewer > 0.4 else fewer


def _fit_to_save_paper(record: Record, copy: Copy, version: Version, reserve: float) -> Booklet:
    """Tighten a copy by modest steps to save paper, or by any to put a short quiz on one side.

    One step more is taken where the last modest one leaves a little on a sheet of its own.
    """
    best = lay_out_copy(record, copy, version)
    length = tighter = _page_length(best, reserve)
    plain = not (copy.extra_space or copy.large_print)
    short = plain and _is_short(record, version)
    modest = LARGE_STEPS if copy.large_print else MODEST_STEPS
    for step in (STEPS if plain else modest)[1:]:
        aim = _target_pages(length, record.duplex)
        if step not in modest:
            saves_sheet = not (record.duplex and aim % 2)
            if not (step is STEPS[len(MODEST_STEPS)] and saves_sheet and tighter - aim <= _LITTLE):
                aim = 0
        aim = max(1 if short else 0, aim)
        if _LEAST_LEFT * length <= aim < length:
            booklet = lay_out_copy(record, copy, version, step)
            if (tighter := _page_length(booklet, reserve)) <= aim:
                best, length = booklet, tighter
    return best


def _ordinary_print_copies(record: Record) -> list[tuple[Copy, Version]]:
    return [each for each in label_namesakes(record).handouts() if not each[0].large_print]


def pages_needed(record: Record) -> int:
    """Return the fewest pages that the longest copy in ordinary print can be tightened to.

    Where the layout asks for half pages, it counts those.
    """
    needed = 1
    for copy, version in _ordinary_print_copies(record):
        lengths = []
        for booklet in _tightest_first(record, copy, version):
            lengths.append(ceil(_page_length(booklet)))
            if lengths[-1] <= needed:
                break
        needed = max(needed, min(lengths))
    return needed


def _tightest_first(record: Record, copy: Copy, version: Version) -> Iterator[Booklet]:
    for step in (*_tightest(copy), *STEPS[-2::-1]):
        yield lay_out_copy(record, copy, version, step)


def overlong_copies(record: Record, passed: Container[str] = ()) -> Iterator[Copy]:
    """Yield the copies that cannot keep to `pages` and `half`, skipping the `passed` codes."""
    if (limit := _page_limit(record)) is None:
        return
    for copy, version in _ordinary_print_copies(record):
        booklets = _tightest_first(record, copy, version)
        if version.code not in passed and all(_page_length(each) > limit for each in booklets):
            yield copy


def fits_limit(record: Record) -> bool:
    return not any(overlong_copies(record))


def _too_long_error(record: Record, needed: int) -> StatsheetError:
    layout = record.layout
    whole = replace(record, layout=replace(layout, half=False))
    if (pages := pages_needed(whole) if layout.half else needed) >= _NO_FIT:
        return TooTall()
    teaches = layout.notes and any(section.teaches for section in record.versions[0].sections)
    without_notes = replace(record, layout=replace(layout, notes=False))
    if teaches and (layout.half or fits_limit(without_notes)):
        room = "whole sides" if layout.half else f"{needed} sides"
        return StatsheetError(
            f"With the key ideas and worked example, these questions need {room}.",
            option="no_notes",
            remedy="Leave those out with {option}, or allow more paper.",
        )
    if layout.half:
        room = f"{layout.pages} half sides" if (layout.pages or 1) > 1 else "half a side"
        return StatsheetError(
            f"These questions need {count_of(pages, 'side')}, and do not fit in {room}.",
            option="half",
            remedy="Remove some, or do without {option}.",
        )
    return StatsheetError(
        f"These questions need {needed} sides, even set as tightly as can still be read.",
        option="pages",
        remedy=f"Remove some, or set {{option}} to {needed}.",
    )
