"""Each question's rubric, given once for a whole class of unique copies."""

from collections import defaultdict
from dataclasses import replace

from generator.record.answers import Choice, Number
from generator.record.blocks import Rich, join_rich
from generator.record.document import Part, Question, Record
from generator.writers.layout.content import key_title, note_line
from generator.writers.layout.elements import Element, Keep, Measure, Text, bold, italic
from generator.writers.layout.flow import labelled, spaced
from generator.writers.layout.question import hang_for

# Past this many wordings, a line holds each copy's own values, and one copy's stands for all.
_MOST_WORDINGS = 4


class Rubrics:
    """They are numbered as the questions are, unless those differ from copy to copy."""

    def __init__(self, record: Record) -> None:
        self.point_word = record.point_word
        self.asked: dict[tuple[int, str], list[tuple[str, Question]]] = defaultdict(list)
        for copy, version in record.handouts():
            owner = copy.student.name if copy.student else f"copy {version.code}"
            for question in version.questions:
                self.asked[question.slot, question.template].append((owner, question))
        numbers = [{question.number for _, question in each} for each in self.asked.values()]
        self.in_step = sum(map(len, numbers)) == len(numbers) == len(set().union(*numbers))
        marked = [
            key
            for key, each in self.asked.items()
            if any(_has_rubric(part) for _, question in each for part in question.parts)
        ]
        self.names = {key: f"R{index}" for index, key in enumerate(sorted(marked), 1)}
        if self.in_step:
            self.names = {key: str(self.asked[key][0][1].number) for key in marked}

    def cited(self, question: Question, part: Part) -> str:
        """The rubric's name, where the question's own number does not lead to it."""
        if self.in_step or not _has_rubric(part):
            return ""
        return self.names.get((question.slot, question.template), "")

    def keeps(self, page: Measure) -> list[Keep]:
        hang = 2.6 * page.size
        measure = replace(page.indented(hang), size=page.size - 1)
        keeps = []
        for key, name in self.names.items():
            title = key_title(self.asked[key][0][1], self.point_word)
            lead: list[Element] = [Text(title, page.size, hang, (bold(f"{name}."),), hang)]
            chunks = []
            for copies in _alike(self.asked[key]):
                inner = measure.indented(hang_for(measure)) if copies[0][1].label else measure
                some = len(copies) < len(self.asked[key])
                lines = _lines(copies, inner, name_them=some)
                chunks.append((*lead, page.gap(0.25), *lines))
                lead = []
            keeps.append(Keep(tuple(chunks), 0.8 * page.size))
        return keeps


def _has_rubric(part: Part) -> bool:
    return bool(part.rubric or part.grading) and not isinstance(part.answer, Choice)


def _alike(asked: list[tuple[str, Question]]) -> list[list[tuple[str, Part]]]:
    """The copies that one rubric can serve. A template's cases may each be scored differently."""
    groups: dict[tuple[object, ...], list[tuple[str, Part]]] = defaultdict(list)
    for owner, question in asked:
        for part in filter(_has_rubric, question.parts):
            marks = (line.mark for line in part.rubric)
            groups[part.label, part.grading, *marks].append((owner, part))
    return sorted(groups.values(), key=lambda copies: copies[0][1].label)


def _lines(copies: list[tuple[str, Part]], measure: Measure, *, name_them: bool) -> list[Element]:
    """A line that is worded in a few ways, as for a rising and a falling line, gives each."""
    owner, first = copies[0]
    lines: list[Rich] = []
    borrowed = False
    for index, component in enumerate(first.rubric):
        alike = [part.rubric[index] for _, part in copies]
        wordings = list(dict.fromkeys(each.general or each.text for each in alike))
        if len(wordings) > (_MOST_WORDINGS if component.general else 1):
            wordings, borrowed = wordings[:1], True
        lines.append(note_line(component.mark, join_rich(italic(" Or, as fits: "), wordings)))
    if lines and isinstance(first.answer, Number):
        lines = [join_rich("; \xa0", lines)]
    if name_them:
        lines.insert(0, (italic(f"For {', '.join(name for name, _ in copies)}:"),))
    if first.grading:
        lines.append((first.grading,))
    if borrowed:
        lines.append((italic(f"Worded for {owner}. Use each student's own values from the grid."),))
    elements = spaced(([measure.text(line)] for line in lines), measure.gap(0.15))
    hang = hang_for(measure)
    return labelled(elements, (f"({first.label})",), hang, measure) if first.label else elements
