"""What a card shows of one answer, beyond its mark: what it builds on, and what to look for."""

import re
from dataclasses import dataclass
from itertools import groupby

from generator.marking.book import Markbook, Script
from generator.marking.following import given_numbers, label_of
from generator.marking.scoring import Mark, takes_points
from generator.marking.statistics import AnswerStats
from generator.marking.tables import format_points
from generator.record.answers import Calculated, Written, numbers_of, sources_of
from generator.record.document import Part
from generator.record.plain import plain_text

_WORD = re.compile(r"([−-]?[$£€]?\w+(?:[.,’]\w+)*%?)")
_STATUS_WORDS = {"partial": "partly right", "open": "still open"}


def earlier_marks(script: Script, mark: Mark) -> list[Mark]:
    """Return the student's earlier answers that this one builds on."""
    labels = {*mark.part.uses, *map(label_of, sources_of(mark.part.answer) or ())}
    own = (each for each in script.answers if each.question is mark.question)
    return [each for each in own if each.part.label in labels and each is not mark]


def followed_answer(script: Script, mark: Mark) -> Calculated | None:
    """Return what follows from the student's own earlier answers, if they strayed from the key."""
    sources = sources_of(mark.part.answer) or set()
    earlier = earlier_marks(script, mark)
    if not (astray := [each for each in earlier if each.verdict.is_astray]):
        return None
    numbers = given_numbers({each.part.label: each.verdict for each in earlier})
    for each in astray:
        # One that was marked as following through, and not typed, is what follows.
        if each.verdict.followed and (theirs := followed_answer(script, each)):
            ends = {each.part.label + at: n.value for at, n in numbers_of(theirs).items()}
            numbers = ends | numbers
    labels = {each.part.label for each in astray}
    if any(label_of(name) in labels and name not in numbers for name in sources):
        return None
    # Imported here, as the language of formulas is slow to load.
    from generator.questions.follow_through import follow_through

    return follow_through(mark.part, numbers)


@dataclass(frozen=True)
class RubricWording:
    """One rubric line across the class: the words that all copies share, and its longest text."""

    shared: frozenset[str]
    longest: str


def rubric_wordings(item: AnswerStats) -> list[RubricWording]:
    texts: dict[int, set[str]] = {}
    for _, mark in item.answers:
        for at, line in enumerate(mark.part.rubric):
            texts.setdefault(at, set()).add(plain_text(line.text))
    return [
        RubricWording(frozenset.intersection(*map(_words_in, each)), max(each, key=len))
        for each in texts.values()
    ]


def _words_in(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text.casefold()))


def highlighted(text: str, part: Part, at: int, wording: RubricWording) -> list[tuple[str, bool]]:
    """Split a rubric line into runs, each with whether it is particular to this copy."""
    sought = part.answer.look_for if isinstance(part.answer, Written) else ()
    values = _words_in(" ".join(map(plain_text, sought)))
    general = _words_in(plain_text(part.rubric[at].general))
    usual = wording.shared - (values - general)
    pieces = _WORD.split(text)
    own = [bool(n % 2) and piece.casefold() not in usual for n, piece in enumerate(pieces)]
    for n in range(2, len(pieces) - 1, 2):
        own[n] = own[n - 1] and own[n + 1] and pieces[n].isspace()
    runs = groupby(zip(pieces, own, strict=True), lambda pair: pair[1])
    return [("".join(piece for piece, _ in run), is_own) for is_own, run in runs]


def comments_on(item: AnswerStats) -> list[str]:
    """Return each different comment that this question's answers have."""
    return list(dict.fromkeys(each for _, mark in item.answers for each in mark.entry.comments))


def describe_mark(book: Markbook, script: Script, mark: Mark) -> str:
    """Return how an answer stands, as "Ada Lee: 38 is wrong, 0 of 2. Subtracts the two."."""
    verdict = mark.verdict
    status = _STATUS_WORDS.get(verdict.status, verdict.status)
    if mark.response and verdict.status != "blank" and not takes_points(mark.part):
        status = f"{mark.response} is {status}"
    if verdict.points is not None:
        status += f", {format_points(verdict.points)} of {format_points(mark.part.points)}"
    reason = verdict.note or " ".join(plain_text(each.mistake) for each in verdict.mistaken)
    return f"{book.called(script)}: {status}. {reason}".strip()
