"""Worked solutions, with their rubrics and the mistake behind each wrong answer."""

from dataclasses import replace

from generator.record.answers import Sketch
from generator.record.document import Part, Question
from generator.writers.layout.content import key_notes, key_solution, key_title
from generator.writers.layout.elements import Columns, Element, Keep, Measure, Text, bold, italic
from generator.writers.layout.flow import flow, labelled, picture, spaced
from generator.writers.layout.question import hang_for

# A sketch's plot stands at the right of the words, or below them in large print.
_PLOT, _GUTTER = 230, 10


def solution(question: Question, page: Measure, point_word: str) -> Keep:
    hang = hang_for(page, question.number)
    measure, number = page.indented(hang), (bold(f"{question.number}."),)
    title = Text(key_title(question, point_word), page.size, hang, number, hang)
    lead: list[Element] = [title, page.gap(0.25)]
    chunks = []
    for part in question.parts:
        if part.label:
            inner = measure.indented(hang_for(page))
            elements = labelled(_part(part, inner), (f"({part.label})",), hang_for(page), inner)
        else:
            elements = _part(part, measure)
        chunks.append((*lead, *elements))
        lead = [page.gap(0.6)]
    return Keep(tuple(chunks), 1.1 * page.size)


def _part(part: Part, measure: Measure) -> list[Element]:
    if not isinstance(part.answer, Sketch):
        return _words(part, measure)
    wide = measure.room if measure.large else _PLOT
    plot = wide, (picture(replace(part.answer.drawn, size="medium"), measure.cell(wide)),)
    if measure.large:
        return [*_words(part, measure), Columns((plot,), measure.indent)]
    narrow = replace(measure, right=measure.right - (_PLOT + _GUTTER))
    return [Columns(((narrow.right, tuple(_words(part, narrow))), (_GUTTER, ()), plot))]


def _words(part: Part, measure: Measure) -> list[Element]:
    answer, *working = key_solution(part)
    groups = [flow([answer], measure), flow(working, measure)]
    size = measure.size if measure.large else measure.size - 1
    hang = 4.6 * size
    for heading, lines in key_notes(part).items():
        texts = [Text(line, size, measure.indent + hang, (), hang) for line in lines]
        groups.append([*(replace(top, label=(italic(heading),)) for top in texts[:1]), *texts[1:]])
    return spaced(groups, measure.gap(0.3))
