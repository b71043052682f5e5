"""Reads each answer of a page that is lined up, and cuts out its pictures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PIL import Image

from generator.marking.crops import trim_crop
from generator.marking.scanned import AreaReading, name_cut
from generator.marking.scans.alignment import AlignedPage, Region
from generator.marking.scans.answers import AnswerArea, answer_areas, find_band
from generator.marking.scans.bubbles import UnclearChoice, WritingAmongOptions, read_choice
from generator.marking.scans.handwriting import BOX, LINES, Handwriting, find_table
from generator.marking.scans.writing import Writing
from generator.record.answers import Answer, Calculated, Cells, Interval

Save = Callable[[str, Image.Image], str]
# In mm: what a close picture of bubbles shows on their left, above them, and of the options.
_BESIDE, _ABOVE, _WORDS = 12, 6, 50
_EMPTY = "The space looks empty, but faint pencil, or a stroke on a printed line, may be missed."
_NO_GREY = "it may have been rubbed out: the scan's grey bars are black, or cut off."


def read_areas(
    page: AlignedPage, keys: Mapping[str, Answer], image: str, save: Save
) -> dict[str, AreaReading]:
    """Return each area's reading by its name.

    `image` names the stored page. `save` stores another picture, and returns its name.
    """
    reader = _AreaReader(page, answer_areas(page.blank.map), Writing(page), image, save)
    return {answer.name: reader.read(answer, keys.get(answer.name)) for answer in reader.every}


@dataclass(frozen=True)
class _AreaReader:
    page: AlignedPage
    every: Sequence[AnswerArea]
    writing: Writing
    image: str
    save: Save

    def read(self, answer: AnswerArea, key: Answer | None) -> AreaReading:
        """The name line is the one area with no `key`."""
        others = [each for each in self.every if each is not answer]
        if answer.bubbles:
            return self._read_choice(answer, others)
        if isinstance(key, Calculated):
            return self._read_box(answer, others, key)
        if key is None:
            return AreaReading(self._cut(answer.name, answer.crop))
        lines = Handwriting(self.page, answer, others, LINES)
        return AreaReading(self.save(answer.name, self.page.crop(lines.find_extent(), lines.shift)))

    def _read_choice(self, answer: AnswerArea, others: Sequence[AnswerArea]) -> AreaReading:
        frame, (left, top, right, _) = answer.crop, answer.bounds
        close = Region(left - _BESIDE, top - _ABOVE, right + _WORDS, frame.bottom).clip(frame)
        try:
            letter, doubt = read_choice(self.page, answer, others), ""
        except UnclearChoice as error:
            letter, doubt = error.likely, str(error)
            if isinstance(error, WritingAmongOptions):
                close = close._replace(right=frame.right)
        if not letter:
            return AreaReading(self._cut(answer.name, frame), doubt=doubt)
        band = find_band(self.page, answer, self.every)
        if writing := self.writing.find_in(band, answer.column):
            frame = band._replace(top=band.top - 6, bottom=band.bottom + 6)
            close = close.join(writing.expand(_ABOVE))
            doubt = doubt or f"{letter} is filled, but something is written by the question."
        elif not self.page.keeps_grey:
            doubt = doubt or f"{letter} looks filled, but {_NO_GREY}"
        crop = self._cut(answer.name, frame)
        if not doubt:
            return AreaReading(crop, letter)
        box = self._cut(f"{answer.name}-box", close)
        return AreaReading(crop, doubt=doubt, box=box, likely=letter)

    def _read_box(
        self, answer: AnswerArea, others: Sequence[AnswerArea], key: Calculated
    ) -> AreaReading:
        area = find_table(self.page, answer) if isinstance(key, Cells) else answer
        box = Handwriting(self.page, area, others, BOX)
        written = box.is_written(2 if isinstance(key, Interval) else 1)
        # A table's values may have been written beside it.
        whole = box if written or area is answer else Handwriting(self.page, answer, others, BOX)
        doubt = _EMPTY if not written and whole.looks_empty() else ""
        extent = box.find_extent()
        crop = self._cut(answer.name, answer.crop.join(extent.expand(1)))
        close = self.save(f"{answer.name}-box", self.page.crop(extent, box.shift, close=True))
        return AreaReading(crop, doubt=doubt, box=close, written=written)

    def _cut(self, name: str, frame: Region) -> str:
        """Return the name of a picture of the frame. Only a page that is not flat needs a file."""
        if self.page.flat:
            return name_cut(self.image, frame)
        picture = self.page.crop(frame, self.page.shift_of(frame))
        return self.save(name, trim_crop(picture, frame.bottom - frame.top))
