"""The shipped stories as the bank's search sees them: their words, and the questions they suit."""

from collections.abc import Iterator
from functools import cache, cached_property

from generator.bank import shipped
from generator.bank.library import Bank, split_case
from generator.bank.listing import case_keys
from generator.bank.story import Story
from generator.bank.template import StoryNeeds, parse_story_needs
from generator.questions.question import QuestionMaker
from generator.topics.functions import vocabulary

# The fields that say what a story is about, and those that are never printed.
_SUBJECT = {"individual", "individuals"}
_UNPRINTED = {"id", "kind", "shapes", "strengths", "direction", "bend", "metric"}


def _texts_in(node: object) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list | tuple):
        for each in node.values() if isinstance(node, dict) else node:
            yield from _texts_in(each)


@cache
def _story_needs(key: str) -> tuple[StoryNeeds | None, str]:
    """Return what a shipped task asks of a story, and its case. Parsing all of it would be slow."""
    name, case = split_case(key)
    if (path := shipped.template_files().get(name)) is None:
        return None, ""
    keys = case_keys(path, case)
    case = case or next(iter(keys.get("cases", ())), "")
    return parse_story_needs(keys.get("story"), vocabulary()), case


class CourseStories:
    """The stories in one course's words and units. They are read when first asked for."""

    def __init__(self, course: str) -> None:
        self._maker = QuestionMaker(Bank(vocabulary()), course)
        self.wording = self._maker.wording

    @cached_property
    def _by_id(self) -> dict[str, Story]:
        return {story.id: story for story in self._maker.bank.stories}

    def _localise(self, id: str) -> Story:
        story = self._by_id[id]
        return story.to_metric() if self._maker.course.metric else story

    def title(self, id: str) -> str:
        return self.wording(self._localise(id).title)

    def searched_fields(self) -> dict[str, dict[str, str]]:
        found = {}
        for id in self._by_id:
            story = self._localise(id)
            subject = [story.title, *_texts_in(story.model_dump(include=_SUBJECT))]
            rest = _texts_in(story.model_dump(exclude=_SUBJECT | _UNPRINTED))
            fields = {"title": subject, "task": story.setting, "printed": rest}
            found[id] = {name: self.wording(" ".join(texts)) for name, texts in fields.items()}
        return found

    def suits(self, id: str, key: str) -> bool:
        """Say whether the task with this key can be set in the story."""
        needs, case = _story_needs(key)
        return needs is not None and self._maker.story_suits(self._by_id[id], needs, case)
