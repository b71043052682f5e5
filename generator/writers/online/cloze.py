"""A question of several numbers and choices as the text of one Moodle cloze."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import gcd, lcm

from generator.record.answers import Choice, Number
from generator.record.blocks import Paragraph
from generator.record.document import Part, Question
from generator.record.plain import plain_text
from generator.writers.online import wording
from generator.writers.online.escaping import entity, html_text
from generator.writers.online.items import Item
from generator.writers.online.page import Page, html_rich
from generator.writers.online.ranges import bands

# Moodle's column for a mark has five digits before the point.
_HEAVIEST = 10_000


def fits_cloze(question: Question) -> bool:
    return all(isinstance(part.answer, Number | Choice) for part in question.parts)


def weights(parts: Sequence[Part]) -> list[int]:
    """The points if they are whole, or else whole numbers in the same proportions."""
    points = [Fraction(part.points) for part in parts]
    scale = lcm(*(each.denominator for each in points))
    whole = [int(each * scale) for each in points]
    if scale == 1:
        return whole
    common, total = gcd(*whole), sum(whole)
    if total // common <= _HEAVIEST:
        return [each // common for each in whole]
    return [max(1, each * _HEAVIEST // total) for each in whole]


def cloze_text(item: Item, page: Page) -> str:
    pieces = [page.html(item.stem)]
    for part, weight in zip(item.parts, weights(item.parts), strict=True):
        pieces.append(page.html(wording.labelled(part, part.ask)))
        if isinstance(part.answer, Number):
            pieces.append(_number(part.answer, weight))
        else:
            assert isinstance(part.answer, Choice)
            pieces.append(_choice(part.answer, weight, page))
    return "".join(pieces)


def _number(answer: Number, weight: int) -> str:
    # This feedback is a pop-up, made after MathJax has run, so its maths is plain text.
    answers = [
        _answer(band.right, f"{band.centre}:{band.tolerance}", html_text(plain_text(band.mistake)))
        for band in bands(answer)
    ]
    blank = f"{{{weight}:NUMERICAL:{'~'.join(answers)}}}"
    return f"<p>Answer: {blank} {html_text(answer.unit)}</p>"


def _choice(choice: Choice, weight: int, page: Page) -> str:
    # A field can hold no image, so plots stand above it and are chosen by letter.
    in_words = all(isinstance(b, Paragraph) for each in choice.options for b in each.content)
    answers = []
    for letter, option in choice.lettered():
        words = [html_rich(b.text) for b in option.content if in_words and isinstance(b, Paragraph)]
        text = " ".join([f"({letter})", *words])
        answers.append(_answer(letter == choice.letter, text, html_rich(option.mistake)))
    above = "" if in_words else page.html(wording.listed_options(choice))
    return f"{above}<div>{{{weight}:MULTICHOICE_V:{'~'.join(answers)}}}</div>"


def _answer(right: bool, text: str, feedback: str) -> str:
    mark = "=" if right else "%0%"
    return mark + _escaped(text) + (f"#{_escaped(feedback)}" if feedback else "")


def _escaped(html: str) -> str:
    """Moodle decodes a field's entities once and then strips the backslash from \\} and \\#.

    So delimiters are encoded twice, and reach the browser as entities.
    """
    return re.sub(r"[{}~]|(?<!&)#", entity, html).replace("&", "&amp;")
