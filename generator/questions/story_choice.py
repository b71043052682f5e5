"""Which stories suit a template, and in what order to try them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import cycle, islice, product

from generator.bank.library import Bank
from generator.bank.story import Story
from generator.bank.template import StoryNeeds, Template
from generator.formulas.faults import Redraw
from generator.formulas.scope import Scope
from generator.formulas.story import NEUTRAL
from generator.stats.stream import Stream

# A story, with the shape and strength that are picked for it.
Setting = tuple[Story, str, str]
# Unused stories are tried this many times in all, before one that the sheet has.
_TURNS_FOR_UNUSED = 12


@dataclass
class StoryPicker:
    """Picks stories from the bank, or `only` that one. With `pinned` values, any shape suits."""

    bank: Bank
    only: Story | None
    scope_for: Callable[[Story], Scope]
    pinned: bool
    _cache: dict[tuple[Template, str, str], list[Story]] = field(default_factory=dict)

    def all_settings(self, case: Template) -> Iterator[Setting]:
        if needs := case.story:
            for shape, strength in product(needs.shape, needs.strength):
                yield from ((s, shape, strength) for s in self._find_stories(case, shape, strength))

    def rank_settings(
        self, case: Template, wanted: str, used: Mapping[str, int], stream: Stream
    ) -> list[Setting]:
        """Return the `wanted` story, or else unused ones first, and of those the teacher's own.

        The shape is picked before the story, so that no shape is favoured for having many. Another
        shape is still better than a story that the sheet has.
        """
        if (needs := case.story) is None:
            return []
        for shape in stream.shuffled(needs.shape):
            for strength in stream.shuffled(needs.strength):
                suitable = self._find_stories(case, shape, strength)
                if stories := stream.shuffled(s for s in suitable if wanted in ("", s.id)):
                    own = self.bank.own_stories
                    stories.sort(key=lambda s: (used.get(s.id, 0), s.id not in own))
                    settings = [(story, shape, strength) for story in stories]
                    if wanted or not used.get(stories[-1].id):
                        return settings
                    return self._put_unused_first(case, settings, used, stream.branch("unused"))
        return []

    def _put_unused_first(
        self, case: Template, settings: list[Setting], used: Mapping[str, int], stream: Stream
    ) -> list[Setting]:
        """Return these settings of one shape, with other shapes' unused stories before the used."""
        others = (each for each in self.all_settings(case) if each[1:] != settings[0][1:])
        unused = [
            each for each in (*settings, *stream.shuffled(others)) if not used.get(each[0].id)
        ]
        turns = islice(cycle(unused), _TURNS_FOR_UNUSED)
        own = [each for each in settings if not used.get(each[0].id)]
        return [*max(own, list(turns), key=len), *settings[len(own) :]]

    def _find_stories(self, case: Template, shape: str, strength: str) -> list[Story]:
        assert case.story
        key, kind = (case, shape, strength), case.story.kind
        if key not in self._cache:
            every = (self.only,) if self.only else self.bank.stories_of(kind)
            stories = (s for s in every if s.kind == kind)
            suited = (s for s in stories if self.pinned or s.suits(shape, strength))
            self._cache[key] = [s for s in suited if self.qualifies(s, case.story, case.case)]
        return self._cache[key]

    def qualifies(self, story: Story, needs: StoryNeeds, case: str) -> bool:
        """Say whether the story meets the conditions that a template sets in this case."""
        conditions = [needs.where, None if story is NEUTRAL else needs.prefer]
        if not any(conditions):
            return True
        scope = self.scope_for(story)
        scope.values["case"] = case
        try:
            return all(map(scope.holds, filter(None, conditions)))
        except Redraw:
            return False
