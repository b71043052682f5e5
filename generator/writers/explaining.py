"""A part's answer, working and rubric as the Record's own blocks, for any format to print."""

from dataclasses import replace

from generator.record.answers import Choice, Number, Written
from generator.record.blocks import Blocks, Paragraph, Rich, Styled, led_by
from generator.record.document import Part
from generator.writers.layout.content import range_note, short_answer, with_unit


def led(lead: str, blocks: Blocks) -> Blocks:
    return led_by(Styled("bold", (lead,)), blocks)


def line(lead: str, text: Rich) -> Blocks:
    return led(lead, (Paragraph(text),))


def answer(part: Part, *, span: bool = True) -> Blocks:
    """With `span`, a number is followed by its accepted range."""
    key = part.answer
    if isinstance(key, Number):
        return line("Answer:", (with_unit(key), range_note(key, "accepted: ") if span else ""))
    if isinstance(key, Choice):
        return line("Answer:", short_answer(key))
    if isinstance(key, Written):
        return line("Model answer:", key.model)
    return led("The finished plot:", (replace(key.drawn, size="large"),))


def solution(part: Part) -> Blocks:
    """This part's answer and working, and no other's."""
    return (*answer(part), *part.solution)


def marking(part: Part, remark: str = "") -> Blocks:
    """`remark` follows the note on grading, if there is one."""
    lines = [
        Paragraph((Styled("bold", (each.mark,)), " ", *each.text), "•") for each in part.rubric
    ]
    if part.grading:
        lines.append(Paragraph((part.grading, remark)))
    return (*led("Marking", ()), *lines) if lines else ()
