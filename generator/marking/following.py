"""Judges a response that may rest on an earlier answer which was not the key's."""

from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal

from generator.marking.comparing import compare
from generator.marking.readings import Reading
from generator.marking.verdicts import MarkVerdict, Verdicts
from generator.record.answers import sources_of
from generator.record.document import Part


def judge_carried(part: Part, given: Reading, earlier: Verdicts) -> MarkVerdict | None:
    """Return "right" if it follows, "open" if it may, and None if it is wrong either way."""
    every, numbers = _with_pieces(earlier), given_numbers(earlier)
    astray = {label for label, each in earlier.items() if each.is_astray}
    numbered = astray & {*map(label_of, numbers)}
    names = sources_of(part.answer)
    if names is None:
        unknown, names = astray & {*part.uses} | numbered, set()
    else:
        unknown = astray & {*part.uses} - (numbered if names else set())
    # Where a whole answer was marked and not typed, its verdict stands for each of its numbers.
    sources = {name: v for name in names if (v := every.get(name, earlier.get(label_of(name))))}
    strayed = {name for name, each in sources.items() if each.is_astray}
    unknown |= strayed - numbers.keys()
    if any(each.status == "blank" for each in sources.values()):
        # The step that was left out may have been worked from any number before it.
        unknown |= numbered - {*map(label_of, names)}
    if own := strayed & numbers.keys():
        # Imported here, as the language of formulas is slow to load.
        from generator.questions.follow_through import follow_through

        redone = follow_through(part, numbers)
        verdict = compare(redone, given) if redone else MarkVerdict("open")
        if verdict.status == "right":
            note = f"Follows from the student’s own {_name_sources(own, part)}."
            theirs = {name: replace(each, own_way=True) for name, each in verdict.pieces.items()}
            return replace(verdict, note=note, followed=True, own_way=True, pieces=theirs)
        if verdict.status == "open":
            unknown |= own
    note = f"This may follow from the student’s {_name_sources(unknown, part)}."
    return MarkVerdict("open", note=note) if unknown else None


def _with_pieces(earlier: Verdicts) -> Verdicts:
    pieces = {at + name: v for at, whole in earlier.items() for name, v in whole.pieces.items()}
    return {**earlier, **pieces}


def given_numbers(earlier: Verdicts) -> dict[str, Decimal | tuple[str, ...]]:
    """Return each number or set that the student is known to have given, as "a" or "a.low"."""
    return {name: v.given for name, v in _with_pieces(earlier).items() if v.given is not None}


def label_of(source: str) -> str:
    """Return the part that a number belongs to: "a" for "a.low"."""
    return source.partition(".")[0]


def _name_sources(sources: Iterable[str], part: Part) -> str:
    labels = sorted({*map(label_of, sources)})
    return " and ".join("other cells" if at == part.label else f"({at})" for at in labels)
