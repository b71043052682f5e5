"""The multiple-choice key of every version, as ZipGrade imports it."""

from generator.errors import StatsheetError
from generator.record.answers import Choice
from generator.record.document import Part, Record, Version
from generator.record.plain import plain_answer
from generator.writers.key_table import csv_text
from generator.writers.order import ExportOrder

MAX_VERSIONS = 5
MAX_QUESTIONS = 100
_BUBBLES = 5
_HEADER = ("Key Letter", "Question Number", "Response/Mapping", "Point Value", "Tags")


def bubble_questions(version: Version) -> dict[int, Part]:
    """Return, by number, the questions that are one choice and nothing else.

    A row of bubbles has a number and no letter, so no student would look there for a part (b).
    """
    return {
        question.number: part
        for question in version.questions
        if len(question.parts) == 1
        and isinstance((part := question.parts[0]).answer, Choice)
        and len(part.answer.options) <= _BUBBLES
    }


def write(record: Record, order: ExportOrder) -> list[bytes]:
    if record.unique or len(record.versions) > MAX_VERSIONS:
        has = "a copy for each student" if record.unique else f"{len(record.versions)} versions"
        raise StatsheetError(
            f"A ZipGrade sheet holds at most five versions, A to E, and this build has {has}.",
            option="versions",
            remedy=f"Make it again with {{option}} at {MAX_VERSIONS} or fewer.",
        )
    rows = []
    by_hand: dict[str, str] = {}
    for version in record.versions:
        parts = bubble_questions(version)
        if max(parts, default=0) > MAX_QUESTIONS:
            raise StatsheetError(
                f"A ZipGrade sheet ends at question {MAX_QUESTIONS}.", remedy="Shorten the quiz."
            )
        rows += [
            (version.label, str(each.number), plain_answer(part), part.points, each.template)
            for each in version.questions
            if (part := parts.get(each.number))
        ]
        if rest := [str(each.number) for each in version.questions if each.number not in parts]:
            by_hand[version.label] = ", ".join(rest)
    if not rows:
        raise StatsheetError("This build has no multiple-choice question for ZipGrade to grade.")
    if by_hand:
        lists = set(by_hand.values())
        each_version = "; ".join(f"version {label}: {rest}" for label, rest in by_hand.items())
        order.notify(
            "ZipGrade takes only questions that are a single choice from A to E. Grade these by "
            + (f"hand: {min(lists)}." if len(lists) == 1 else f"hand in {each_version}.")
        )
    return [csv_text([_HEADER, *rows]).encode()]
