"""A story as formulas see it: its variables, and the sentences that introduce them."""

from decimal import Decimal
from typing import Any, ClassVar

from generator.bank.model import Model
from generator.bank.story import Story, Variable, XYStory
from generator.formulas.display import as_text
from generator.formulas.values import Exposed
from generator.formulas.variable import VariableView
from generator.formulas.wording import Wording
from generator.record.blocks import X, Y


class StoryView(Exposed):
    """Any story, with the fields of its kind in the course's words."""

    NOUN = "a story"
    MEANINGS: ClassVar = {
        "intro(n)": "The opening sentence, for a sample of n.",
        "id, individual, individuals": "As in the story's file.",
        "shape": "The one picked for this question.",
    }

    def __init__(self, story: Story, wording: Wording, shape: str) -> None:
        self.id, self.shape = story.id, shape
        self.individual = wording(story.individual)
        self.individuals = wording(story.individuals or f"{story.individual}s")
        self.setting = wording(story.setting)

    def intro(self, n: int) -> str:
        """The opening sentence, for a sample of `n`."""
        return self.setting.replace("{n}", as_text(Decimal(n)))


class XYStoryView(StoryView):
    MEANINGS: ClassVar = StoryView.MEANINGS | {
        "defines": 'A clause to follow an equation: ", where x is the age and ...".',
        "definition": 'The same as a sentence: "Let x be the age and ...".',
        "in_context": 'The words "in context".',
        "x, y": "The variables. Each prints as its name.",
        "direction, bend, zero_makes_sense, other_x, category": "As in the story's file.",
        "strength": "The one picked for this question.",
        "rises": "Whether y rises with x, or peaks.",
        "slope_unit, slope_units": 'After a number, and after "in": "cm per year".',
        "rate(slope)": 'A slope with its units: "$470 per year".',
        "lurking, lurking_link": "The third variable, and the sentence that ties it to both.",
        "groups, grouped_by": "The two groups' names, and what tells them apart.",
        "neutral": "True for the plain x and y of pinned values.",
    }

    def __init__(self, story: XYStory, wording: Wording, shape: str, strength: str) -> None:
        super().__init__(story, wording, shape)
        self.strength = strength
        self.x, self.y = VariableView(story.x, wording), VariableView(story.y, wording)
        self.neutral = story.id == NEUTRAL.id
        self.direction, self.bend = story.direction, story.bend
        self.rises = story.direction in ("rises", "peaks")
        self.zero_makes_sense = story.zero_makes_sense
        self.lurking = wording(story.lurking.name) if story.lurking else ""
        self.lurking_link = wording(story.lurking.link) if story.lurking else ""
        self.groups = tuple(map(wording, story.groups.names)) if story.groups else ()
        self.grouped_by = wording(story.groups.by) if story.groups else ""
        self.other_x, self.category = wording(story.other_x), wording(story.category)

    @property
    def defines(self) -> str:
        """A clause that follows an equation and says what x and y are."""
        x, y = self.x.described, self.y.described
        return "" if self.x.bare else f", where {X} is the {x} and {Y} is the {y}"

    @property
    def definition(self) -> str:
        x, y = self.x.described, self.y.described
        return "" if self.x.bare else f"Let {X} be the {x} and {Y} be the {y}."

    @property
    def in_context(self) -> str:
        return "" if self.x.bare and self.y.bare else "in context"

    @property
    def slope_units(self) -> str:
        if not (self.x.unit and self.y.unit):
            return ""
        return f"{_bracket_ratio(self.y.change_units)} per {_bracket_ratio(self.x.per)}"

    @property
    def slope_unit(self) -> str:
        return f"({self.slope_units})" if self.y.scaled and self.x.unit else self.slope_units

    def rate(self, slope: Decimal) -> str:
        """A slope with its units."""
        per = self.x.per if self.x.unit else f"unit of {self.x.name}"
        ratio = _bracket_ratio(self.y.unit) != self.y.unit and not self.y.scaled
        return f"{self.y.change(slope)} {'for each' if ratio else 'per'} {per}"


def view_story(
    story: Story, wording: Wording, shape: str = "linear", strength: str = "strong"
) -> StoryView:
    """Return a story as formulas see it in one course, with the shape that was picked."""
    story = story.to_metric() if wording.course.metric else story
    if isinstance(story, XYStory):
        return XYStoryView(story, wording, shape, strength)
    view = StoryView(story, wording, shape)
    own = {name: _view_field(v, wording) for name, v in story if name not in Story.model_fields}
    vars(view).update(own, EXPOSED=view.EXPOSED | own.keys())
    return view


def _view_field(value: Any, wording: Wording) -> Any:
    """Return a field as a formula's value. One that the story leaves out is false."""
    match value:
        case str():
            return wording(value)
        case Variable():
            return VariableView(value, wording)
        case Model():
            return {name: _view_field(each, wording) for name, each in value}
        case tuple():
            return tuple(_view_field(each, wording) for each in value)
    return False if value is None else value


def _bracket_ratio(unit: str) -> str:
    return f"({unit})" if " per " in unit or "/" in unit else unit


def _plain_variable(name: str, high: int) -> Variable:
    ends = Decimal(1), Decimal(high)
    return Variable.model_construct(name=name, range=ends, least=None, step=Decimal(1))


# For pinned values, which belong to no story.
NEUTRAL = XYStory.model_construct(
    id="neutral",
    individual="observation",
    setting=f"A data set records two variables, {X} and {Y}.",
    x=_plain_variable(X, 50),
    y=_plain_variable(Y, 100),
    direction="rises",
)
