"""Whether a stored Record agrees with itself, so that a damaged one is never printed."""

from collections.abc import Iterator
from string import ascii_uppercase

from generator.record.answers import Answer, Choice, Number, Sketch
from generator.record.blocks import Block, Figure, Image, Paragraph, Table
from generator.record.document import Question, Record, Version


def find_flaws(record: Record) -> Iterator[str]:
    labels = [version.label for version in record.versions]
    if not record.copies or {copy.version for copy in record.copies} != set(labels):
        yield "its copies and versions do not match"
    if len(set(labels)) < len(labels):
        yield "two versions have one label"
    keys = [student.key for student in record.everyone]
    if len(set(keys)) < len(keys):
        yield "two students have one key"
    planned = {slot.id for slot in record.plan.slots}
    for version in record.versions:
        for flaw in _version_flaws(version, planned):
            yield f"in {version.code}, {flaw}"


def _version_flaws(version: Version, planned: set[int]) -> Iterator[str]:
    numbers = [question.number for question in version.questions]
    if not numbers or numbers != list(range(1, len(numbers) + 1)):
        yield "the questions are not numbered in order"
    slots = [question.slot for question in version.all_questions]
    if len(set(slots)) < len(slots) or not planned.issuperset(slots):
        yield "the questions do not match the plan"
    for question in version.all_questions:
        if flaw := _question_flaw(question):
            yield f"question {question.number} {flaw}"


def _question_flaw(question: Question) -> str:
    labels = [part.label for part in question.parts]
    if not labels or len(set(labels)) < len(labels):
        return "has lost a part"
    for part in question.parts:
        if part.points < 0 or not 0 <= part.lines <= 100:
            return "has impossible points or work space"
        if flaw := _answer_flaw(part.answer):
            return flaw
    blocks = (*question.stem, *(b for part in question.parts for b in (*part.ask, *part.solution)))
    return "" if all(map(_is_printable, blocks)) else "has a broken table, plot or picture"


def _answer_flaw(answer: Answer) -> str:
    if isinstance(answer, Number) and not answer.low <= answer.value <= answer.high:
        return "has an answer outside its own range"
    if isinstance(answer, Choice):
        if answer.letter not in list(ascii_uppercase[: len(answer.options)]):
            return "is keyed with a letter that it does not offer"
        if answer.right.mistake:
            return "is keyed with a wrong option"
        for option in answer.options:
            first = option.content[0] if option.content else None
            if not isinstance(first, Paragraph | Figure | Image) or not _is_printable(first):
                return "has a broken option"
    if isinstance(answer, Sketch) and not all(map(_is_printable, (answer.grid, answer.drawn))):
        return "has a broken plot"
    return ""


def _is_printable(block: Block) -> bool:
    if isinstance(block, Table):
        return len(set(map(len, block.rows))) == 1 and bool(block.rows[0])
    if isinstance(block, Figure):
        axes = (block.x, block.y)
        return all(len(a.ticks) > 1 and a.ticks[0] < a.ticks[-1] and a.grid > 0 for a in axes)
    if isinstance(block, Image):
        return block.width > 0 and block.height > 0
    return True
