"""A course: the words, rounding, marks and paper that set one syllabus apart from another."""

from typing import Literal

from pydantic import Field

from generator.bank.model import Model, Words
from generator.record.document import Paper


class Course(Model):
    """`figures` asks for significant figures in place of each template's decimals."""

    paper: Paper
    metric: bool
    currency: Words
    hat: bool
    figures: int | None = None
    marks: Literal["points", "method-accuracy"]
    point_word: Words
    period_word: Words
    words: dict[str, str] = Field(default={})
