"""The options of layout, and keeping a sheet within its pages."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from generator.bank.option_keys import OptionKeys
from generator.options import Listener, stored_options
from generator.record.document import Record
from generator.sheets.arranging import remove_slots
from generator.sheets.revision import with_plan
from generator.sheets.setting_aside import bring_back, set_aside
from generator.sheets.template_source import template_source
from generator.writers.layout.fitting import fits_limit, overlong_copies

_ONE_SIDE_MINUTES = 10
_MOST_DRAWS = 8


def apply_layout(record: Record, options: OptionKeys) -> Record:
    """Apply the options of layout, which change no question and no code."""
    notes = record.layout.notes if options.no_notes is None else not options.no_notes
    layout = replace(record.layout, notes=notes, **stored_options("layout", options))
    duplex = record.duplex if options.simplex is None else not options.simplex
    record = replace(record, layout=layout, paper=options.paper or record.paper, duplex=duplex)
    return record if options.large_print is None else with_large_print(record, options.large_print)


def with_large_print(record: Record, large: bool) -> Record:
    """Return the record in large print for everyone, or only for those who need it."""
    copies = tuple(replace(c, large_print=large or c.needs_large_print) for c in record.copies)
    return with_plan(replace(record, copies=copies), large_print=large)


def shorten_to_fit(record: Record, listener: Listener, minutes: int | None = None) -> Record:
    """Drop questions that Statsheet chose until the sheet fits. The teacher's all stay.

    A quiz that was sized to ten `minutes` or fewer has one side, if nothing else is asked for.
    """
    if record.layout.pages or record.layout.half:
        shorter = set_aside(record, _slots_to_drop(record))
    elif record.kind == "quiz" and minutes and minutes <= _ONE_SIDE_MINUTES:
        copies = tuple(replace(copy, extra_space=False) for copy in record.copies)
        layout = replace(record.layout, pages=1, scannable=False)
        one_side = replace(record, layout=layout, copies=copies)
        shorter = remove_slots(record, _slots_to_drop(one_side))
    else:
        return record
    asked, kept = (each.versions[0].questions for each in (record, shorter))
    if len(kept) < len(asked):
        notes = record.layout.notes and any(s.teaches for s in record.versions[0].sections)
        hint = " More would fit without the key ideas and worked example." if notes else ""
        listener.notice(f"To fit, the sheet has {len(kept)} of its {len(asked)} questions.{hint}")
    notice_cramped(shorter, listener)
    return shorter


def restore_set_aside(record: Record, listener: Listener) -> Record:
    """Return the record with the questions that were set aside, as far as there is room."""
    longer, source = record, template_source(record)
    while longer.set_aside and fits_limit(trial := bring_back(longer, source)):
        longer = trial
    if back := len(record.set_aside) - len(longer.set_aside):
        are = "question that was left out is" if back == 1 else "questions that were left out are"
        listener.notice(f"There is room now, so {back} {are} back.")
    return longer


def _slots_to_drop(record: Record) -> list[int]:
    """Return the slots to drop, or none if no cut is enough: printing then reports the need."""
    ranked = [(slot.rank, slot.id) for slot in record.plan.slots if slot.rank is not None]
    spare = [slot for _, slot in sorted(ranked)]
    if len(spare) == len(record.versions[0].questions):
        del spare[:1]
    dropped: list[int] = []
    # One copy finds nearly all that must go, and is much quicker to lay out than the class.
    copy, version = next(record.handouts())
    for trial in (replace(record, copies=(copy,), versions=(version,)), record):
        while spare and not fits_limit(remove_slots(trial, dropped)):
            dropped.append(spare.pop())
    return dropped if not dropped or spare or fits_limit(remove_slots(record, dropped)) else []


def redraw_to_fit(record: Record, before: Record, again: Callable[[Record, str], Record]) -> Record:
    """Redraw each new version that runs too long, by calling `again` with its label.

    No question is dropped, as the other copies may have been handed out.
    """
    passed = {version.code for version in before.versions}
    for _ in range(_MOST_DRAWS):
        labels = dict.fromkeys(copy.version for copy in overlong_copies(record, passed))
        if not labels:
            break
        passed |= {version.code for version in record.versions if version.label not in labels}
        record = reduce(again, labels, record)
    return record


def notice_cramped(record: Record, listener: Listener) -> None:
    """Name whoever is owed extra work space, and would fit the pages only without it."""
    owed = replace(record, copies=tuple(copy for copy in record.copies if copy.extra_space))
    for copy in overlong_copies(owed):
        if copy.student and fits_limit(replace(record, copies=(replace(copy, extra_space=False),))):
            listener.notice(
                f"There is no room for {copy.student.name}'s extra work space. "
                "Give them a spare sheet, or allow more sides."
            )
