"""Plans: which templates a sheet draws on. A teacher's quiz file is one, with its options."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from generator.bank.model import Amount, Folded, Id, Many, Model, Words, key_name
from generator.bank.text import TextField
from generator.bank.yamlfile import Mapping, Scalar
from generator.record.document import Paper

MAX_QUESTIONS = 200
MAX_COPIES = 2000
MAX_SEED = 10**18

Engine = Literal["auto", "latex", "typst"]
PrintoutStyle = Literal["minitab", "r", "excel", "ti84", "any"]


def _reference(value: Any) -> str:
    # Passed on untouched, so that an unknown id can be reported with its line.
    if not isinstance(value, str) or not value.strip():
        raise ValueError("expected a template's id, or the path of its file.")
    return value


def _commas(value: Any) -> Any:
    if isinstance(value, str):
        return [item.strip() for item in value.split(",") if item.strip()]
    return value


Reference = Annotated[str, PlainValidator(_reference, json_schema_input_type=str)]
Commas = BeforeValidator(_commas, json_schema_input_type=str | int | list[str | int])


class Slot(Model):
    """A place on the sheet. Of several templates, the seed picks one for all copies."""

    template: Many[Reference] = Field(min_length=1, description="An id, or the path of a file.")
    count: int = Field(default=1, ge=1, le=MAX_QUESTIONS, description="How many such questions.")
    points: Amount | None = Field(default=None, gt=0, le=1000, description="For each question.")


def _slot(data: Any) -> Any:
    return {"template": data} if isinstance(data, str | list) else data


Slots = Many[Annotated[Slot, BeforeValidator(_slot, json_schema_input_type=str | list[str] | Slot)]]


class SectionPlan(Model):
    """Questions under one heading."""

    title: Words = ""
    instructions: TextField | None = None
    questions: Slots = Field(min_length=1)


class Note(Model):
    """A teaching box, after the key ideas. One whose text comes out empty is left out."""

    title: Words
    text: TextField


class CourseChanges(Model):
    """What one course has in place of a chapter's usual questions."""

    example: Many[Reference] | None = None
    worksheet: tuple[SectionPlan, ...] | None = None
    quiz: Slots | None = None
    exam: Slots | None = None


class ChapterPlan(Model):
    """One part of the unit. Its worked example is the first listed that is not skipped.

    `exam` serves an exam on a part that the course's own exam leaves out.
    """

    title: Words
    key_ideas: TextField
    notes: tuple[Note, ...] = ()
    example: Many[Reference]
    worksheet: tuple[SectionPlan, ...]
    quiz: Slots
    exam: Slots = ()
    reference: TextField | None = None
    courses: dict[str, CourseChanges] = Field(default={})

    def in_course(self, course: str) -> Self:
        changes = {key: value for key, value in self.courses.get(course, ()) if value is not None}
        return self.model_copy(update=changes)


class OptionKeys(Model):
    """Every option of a build. What is left as None takes its default."""

    seed: int | None = Field(default=None, ge=0, le=MAX_SEED)
    title: Annotated[Words, Field(max_length=200)] | None = None
    course: Id | None = Field(default=None, description="ap or alevel.")
    paper: Annotated[Paper, Folded] | None = None
    engine: Annotated[Engine, Folded] | None = None
    out: Path | None = Field(default=None, description="The folder to write to.")
    templates: Path | None = Field(
        default=None, description="A folder of your own templates and stories."
    )
    skip: Annotated[tuple[Id, ...], Commas] | None = Field(
        default=None, description="Tags to leave out."
    )
    only: Annotated[tuple[Reference, ...], Commas] | None = None
    size: int | None = Field(
        default=None, ge=1, le=MAX_QUESTIONS, description="How many questions."
    )
    minutes: int | None = Field(default=None, ge=1, le=6000)
    versions: int | None = Field(default=None, ge=1, le=MAX_COPIES)
    roster: Path | None = None
    name_column: Words | None = None
    same: Many[Words] | None = Field(
        default=None, description="Each as OLD=NEW: a known student, and their name in the roster."
    )
    new: Many[Words] | None = Field(
        default=None, description="Names in the roster that only look like a known student's."
    )
    shuffle: bool | None = None
    simplex: bool | None = None
    large_print: bool | None = None
    redraw: Many[Words] | None = Field(
        default=None, max_length=500, description="Each as COPY:QUESTION."
    )
    class_name: Annotated[Words, Field(max_length=100)] | None = Field(
        default=None, description="Defaults to the name of the roster's file."
    )
    pages: int | None = Field(
        default=None, ge=0, le=1000, description="Fit each copy in this many. 0 sets no limit."
    )
    half: bool | None = Field(default=None, description="Two tickets to a page.")
    no_notes: bool | None = Field(default=None, description="No key ideas or worked example.")
    header: Annotated[Words, Field(max_length=200)] | None = Field(
        default=None, description="The school or class, above the title."
    )
    scannable: bool | None = Field(default=None, description="Bubbles, boxes and corner codes.")
    reference: bool | None = Field(default=None, description="Add the formula sheet.")
    printout: Annotated[PrintoutStyle, Folded] | None = None
    choices: int | None = Field(default=None, ge=4, le=5, description="Options to a question.")
    same_story: bool | None = Field(default=None, description="One story in all copies.")
    data: str | Path | None = Field(default=None, description="A data file, or a shipped set.")
    x: Words | None = Field(default=None, description="The data's explanatory column.")
    y: Words | None = Field(default=None, description="The data's response column.")
    about: Annotated[Words, Field(max_length=200)] | None = Field(
        default=None, description="Who was measured."
    )


class QuizFile(OptionKeys):
    """A quiz. It lists `questions` or `sections`, or names a `part` of the unit or `data`."""

    instructions: TextField | None = None
    questions: Slots = ()
    sections: tuple[SectionPlan, ...] = ()
    unit: Annotated[tuple[Id, ...], Commas] = ()
    part: Annotated[tuple[int, ...], Commas] = ()

    @model_validator(mode="before")
    @classmethod
    def _questions_as_a_number(cls, data: Any) -> Any:
        """`questions: 5` sizes the sheet, as `size` does."""
        for key, value in list(data.items()) if isinstance(data, Mapping) else ():
            if key_name(key) == "questions" and isinstance(value, str) and value.isdigit():
                size = Scalar("size")
                size.place = key.place
                data[size] = data.pop(key)
        return data

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        sources = sum(map(bool, (self.questions, self.sections, self.part)))
        if sources > 1 or not (sources or self.data):
            raise ValueError("give exactly one of a list of `questions`, `sections` and `part`.")
        return self
