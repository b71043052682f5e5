"""The options of layout, and keeping a sheet within its pages."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from generator.bank.option_keys import OptionKeys
from generator.options import Listener, kept_in
from generator.record.document import Record
from generator.sheets.arranging import removed
from generator.sheets.revision import with_plan
from generator.sheets.setting_aside import bring_back, set_aside
from generator.sheets.supply import Supply
from generator.writers.layout.fitting import fits, overlong

_ONE_SIDE_MINUTES = 10
_MOST_DRAWS = 8


def laid_out(record: Record, options: OptionKeys) -> Record:
    """With those of the options that change no question and no code."""
    notes = record.layout.notes if options.no_notes is None else not options.no_notes
    layout = replace(record.layout, notes=notes, **kept_in("layout", options))
    duplex = record.duplex if options.simplex is None else not options.simplex
    record = replace(record, layout=layout, paper=options.paper or record.paper, duplex=duplex)
    if (large := options.large_print) is None:
        return record
    copies = tuple(replace(c, large_print=large or c.needs_large_print) for c in record.copies)
    return with_plan(replace(record, copies=copies), large_print=large)


def shortened(record: Record, listener: Listener, minutes: int | None = None) -> Record:
    """Without as many of Statsheet's own choices as it takes to fit. The teacher's all stay.

    A quiz that was sized to ten `minutes` or fewer has one side, if nothing else is asked for.
    """
    if record.layout.pages or record.layout.half:
        shorter = set_aside(record, _surplus(record))
    elif record.kind == "quiz" and minutes and minutes <= _ONE_SIDE_MINUTES:
        copies = tuple(replace(copy, extra_space=False) for copy in record.copies)
        layout = replace(record.layout, pages=1, scannable=False)
        shorter = removed(record, _surplus(replace(record, layout=layout, copies=copies)))
    else:
        return record
    asked, kept = (each.versions[0].questions for each in (record, shorter))
    if len(kept) < len(asked):
        notes = record.layout.notes and any(s.teaches for s in record.versions[0].sections)
        hint = " More would fit without the key ideas and worked example." if notes else ""
        listener.notice(f"To fit, the sheet has {len(kept)} of its {len(asked)} questions.{hint}")
    notice_cramped(shorter, listener)
    return shorter


def lengthened(record: Record, supply: Supply, listener: Listener) -> Record:
    """Return the record with the questions that were set aside, as far as there is room."""
    longer = record
    while longer.set_aside and fits(trial := bring_back(longer, supply)):
        longer = trial
    if back := len(record.set_aside) - len(longer.set_aside):
        are = "question that was left out is" if back == 1 else "questions that were left out are"
        listener.notice(f"There is room now, so {back} {are} back.")
    return longer


def _surplus(record: Record) -> list[int]:
    """None if even the shortest is too long, as the press then says what the whole sheet needs."""
    ranked = [(slot.rank, slot.id) for slot in record.plan.slots if slot.rank is not None]
    spare = [slot for _, slot in sorted(ranked)]
    if len(spare) == len(record.versions[0].questions):
        del spare[:1]
    dropped: list[int] = []
    # One copy finds nearly all that must go, and is much quicker to lay out than the class.
    copy, version = next(record.handouts())
    for trial in (replace(record, copies=(copy,), versions=(version,)), record):
        while spare and not fits(removed(trial, dropped)):
            dropped.append(spare.pop())
    return dropped if not dropped or spare or fits(removed(record, dropped)) else []


def drawn_to_fit(record: Record, before: Record, again: Callable[[Record, str], Record]) -> Record:
    """New numbers may run longer than the rest. `again` draws others for the version so labelled.

    No question is dropped, as the other copies may have been handed out.
    """
    passed = {version.code for version in before.versions}
    for _ in range(_MOST_DRAWS):
        labels = dict.fromkeys(copy.version for copy in overlong(record, passed))
        if not labels:
            break
        passed |= {version.code for version in record.versions if version.label not in labels}
        record = reduce(again, labels, record)
    return record


def notice_cramped(record: Record, listener: Listener) -> None:
    """Names whoever is owed extra work space, and would fit the pages only without it."""
    owed = replace(record, copies=tuple(copy for copy in record.copies if copy.extra_space))
    for copy in overlong(owed):
        if copy.student and fits(replace(record, copies=(replace(copy, extra_space=False),))):
            listener.notice(
                f"There is no room for {copy.student.name}'s extra work space. "
                "Give them a spare sheet, or allow more pages."
            )
