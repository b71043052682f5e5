"""Reads each answer of a page that is lined up, and cuts out its pictures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PIL import Image

from generator.marking.scanned import AreaReading
from generator.marking.scans.alignment import AlignedPage, Region
from generator.marking.scans.answers import AnswerArea, answer_areas, find_band
from generator.marking.scans.bubbles import UnclearChoice, read_choice
from generator.marking.scans.handwriting import BOX, LINES, Handwriting, find_table
from generator.marking.scans.ink import trim_crop
from generator.marking.scans.writing import Writing
from generator.record.answers import Answer, Calculated, Cells, Interval

Save = Callable[[str, Image.Image], str]
_EMPTY = "The space looks empty, but faint pencil, or a stroke on a printed line, may be missed."
_NO_GREY = "it may have been rubbed out: the scan's grey bars are black, or cut off."


def read_areas(page: AlignedPage, keys: Mapping[str, Answer], save: Save) -> dict[str, AreaReading]:
    """Return each area's reading by its name. `save` stores a picture, and returns its name."""
    reader = _AreaReader(page, answer_areas(page.blank.map), Writing(page), save)
    return {answer.name: reader.read(answer, keys.get(answer.name)) for answer in reader.every}


@dataclass(frozen=True)
class _AreaReader:
    page: AlignedPage
    every: Sequence[AnswerArea]
    writing: Writing
    save: Save

    def read(self, answer: AnswerArea, key: Answer | None) -> AreaReading:
        """The name line is the one area with no `key`."""
        others = [each for each in self.every if each is not answer]
        if answer.bubbles:
            return self._read_choice(answer, others)
        if isinstance(key, Calculated):
            return self._read_box(answer, others, key)
        if key is None:
            return AreaReading(self._cut(answer, answer.crop))
        extent = Handwriting(self.page, answer, others, LINES).find_extent()
        return AreaReading(self.save(answer.name, self.page.crop(extent)))

    def _read_choice(self, answer: AnswerArea, others: Sequence[AnswerArea]) -> AreaReading:
        frame = answer.crop
        try:
            filled = read_choice(self.page, answer, others)
        except UnclearChoice as error:
            return AreaReading(self._cut(answer, frame), doubt=str(error), likely=error.likely)
        if self.writing.lies_in(band := find_band(self.page, answer, self.every), answer.column):
            frame = band._replace(top=band.top - 6, bottom=band.bottom + 6)
            doubt = f"{filled} is filled, but something is written by the question."
        elif not self.page.keeps_grey:
            doubt = f"{filled} looks filled, but {_NO_GREY}"
        else:
            return AreaReading(self._cut(answer, frame), filled)
        return AreaReading(self._cut(answer, frame), doubt=doubt, likely=filled)

    def _read_box(
        self, answer: AnswerArea, others: Sequence[AnswerArea], key: Calculated
    ) -> AreaReading:
        area = find_table(self.page, answer) if isinstance(key, Cells) else answer
        box = Handwriting(self.page, area, others, BOX)
        written = box.is_written(2 if isinstance(key, Interval) else 1)
        doubt = _EMPTY if not written and box.looks_empty() else ""
        extent = box.find_extent()
        crop = self._cut(answer, answer.crop.join(extent.expand(1)))
        close = self.save(f"{answer.name}-box", self.page.close_up(extent, box.shift))
        return AreaReading(crop, doubt=doubt, box=close, written=written)

    def _cut(self, answer: AnswerArea, frame: Region) -> str:
        picture = self.page.crop(frame)
        reach = 3 * picture.height // (frame.bottom - frame.top)
        return self.save(answer.name, trim_crop(picture, reach))
