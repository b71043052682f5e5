"""The options of a build, which a quiz file, a command and a Python call all share."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from generator.bank.model import Commas, Folded, Id, Many, Model, Reference, Words
from generator.record.document import Paper

MAX_QUESTIONS = 200
MAX_COPIES = 2000
MAX_SEED = 10**18

Engine = Literal["auto", "latex", "typst"]
PrintoutStyle = Literal["minitab", "r", "excel", "ti84", "any"]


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
