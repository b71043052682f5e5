"""Exports a Record and reads it back, and makes small Records by hand."""

from dataclasses import replace
from decimal import Decimal
from functools import cache
from io import BytesIO

import PIL.Image

from generator.record.answers import Choice, Number, Option, WrongValue
from generator.record.blocks import Axis, Figure, Image, Paragraph, Series
from generator.record.document import Part, Question, Section
from generator.writers.exports import export_files
from tests.making import record_of
from tests.writers.online.reading import Canvas, Moodle

SYSTEMS = {"canvas": Canvas, "moodle": Moodle}


def read_back(record, system):
    notices = []
    (content,) = export_files(record, system, notices.append).values()
    quiz = SYSTEMS[system](content)
    quiz.content, quiz.notices = content, "\n".join(notices)
    quiz.items = [item for group in quiz.groups for item in group.items]
    return quiz


def says(*spans):
    return (Paragraph(spans),)


def number(value="2.5", low=None, high=None, unit="", **mistakes):
    wrong = tuple(WrongValue(Decimal(v), (name,)) for name, v in mistakes.items())
    return Number(Decimal(value), Decimal(low or value), Decimal(high or value), unit, wrong)


def choice(*contents):
    """The first is right."""
    options = (Option(each, ("Slip.",) if at else ()) for at, each in enumerate(contents))
    return Choice(tuple(options), "A")


def plot(alt, label="Height", point=(1, 1)):
    axis = Axis(label, (Decimal(0), Decimal(2)), Decimal(1))
    return Figure(axis, axis, (Series((tuple(map(Decimal, point)),)),), alt)


def photo(alt, form="jpeg", size=(300, 200)):
    file = BytesIO()
    PIL.Image.new("RGB", size, "teal").save(file, form)
    return Image(file.getvalue(), form, *size, alt)


def part(label, answer, ask=None, points="1", **more):
    ask = says(f"Prompt {label}.") if ask is None else ask
    return Part(label, ask, answer, Decimal(points), says(f"Working {label}."), **more)


@cache
def _plain_record():
    return replace(record_of(only=["compute-residual"]), data_note="")


def by_hand(*parts, stem=None, name="Question", section=None, **changes):
    question = Question(1, 0, "own", name, "", stem or says("The story."), parts)
    record = _plain_record()
    sections = (replace(section or Section(""), questions=(question,)),)
    return replace(record, versions=(replace(record.versions[0], sections=sections),), **changes)
