"""A student's copy."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from string import ascii_uppercase

from pylatex import Enumerate, NoEscape
from pylatex.section import Section as Heading

from generator.record.answers import Choice, Number, Sketch
from generator.record.blocks import Blocks, Figure, Image
from generator.record.document import Copy, Part, Question, Record, Section, Version
from generator.record.plain import printed
from generator.stats.rounding import trimmed
from generator.writers import explaining
from generator.writers.layout.content import worth
from generator.writers.layout.headings import period_name, version_name
from generator.writers.tex import tex_text
from generator.writers.tex_bundle.blocks import Graphics, Setter, item
from generator.writers.tex_bundle.source import Choices, Handout, Tex, TwoColumns, filled, macro

_MORE_SPACE = 2
_HALF_A_LINE = 190.0


def handout(facts: Iterable[str], content: Iterable[Tex]) -> Tex:
    footer = r" \quad ".join(map(tex_text, filter(None, facts)))
    return filled(Handout(arguments=NoEscape(footer)), content)


def heading(title: str) -> Tex:
    return Heading(NoEscape(tex_text(title)), numbering=False, label=False)


def numbered(questions: Sequence[Question], body: Callable[[Question], list[Tex]]) -> Tex:
    content: list[Tex] = []
    last = 0
    for question in questions:
        if question.number != last + 1:
            content.append(macro("setcounter", "enumi", question.number - 1))
        content += [*item(body(question)), ""]
        last = question.number
    return filled(Enumerate(), content[:-1])


def in_parts(question: Question, body: Callable[[Part], list[Tex]]) -> list[Tex]:
    if not question.parts[0].label:
        return body(question.parts[0])
    content = [each for part in question.parts for each in item(body(part))]
    # A worked example has no number, so its parts are the outermost list.
    labels = [] if question.number else [r"\renewcommand{\labelenumi}{(\alph{enumi})}"]
    return [filled(Enumerate(), [*labels, *content])]


def student_copy(record: Record, copy: Copy, version: Version, graphics: Graphics) -> Tex:
    sheet = _Sheet(record, copy, Setter(graphics, copy.large_print))
    content = list(sheet.top(version))
    for section in version.sections:
        if record.layout.notes or not section.teaches:
            content += sheet.section(section)
    name = copy.student.name if copy.student else ""
    return handout((version.code, version_name(version), record.data_note, name), content)


@dataclass(frozen=True)
class _Sheet:
    record: Record
    copy: Copy
    setter: Setter

    def top(self, version: Version) -> Iterator[Tex]:
        record, student = self.record, self.copy.student
        period = tex_text(record.period_word)
        fields = [r"\blank{Name}\hrulefill\hrulefill", r"\blank{Date}", rf"\blank{{{period}}}"]
        if student:
            fields[0] = rf"Name: \textbf{{{tex_text(student.name)}}}"
            if student.section:
                fields[2] = tex_text(period_name(record, student.section))
        if record.kind != "worksheet":
            total = sum((question.points for question in version.questions), Decimal(0))
            fields.append(rf"\blank{{Score}}~/~{printed(trimmed(total))}")
        if self.copy.large_print:
            yield from (macro("largeprint"), fields.pop(0) + r"\null", "")
        yield from (" \\quad\n".join(fields) + r"\null", "")
        if record.layout.header:
            yield rf"\medskip {tex_text(record.layout.header)}"
        yield macro("sheettitle", tex_text(record.title))
        yield from self.setter.blocks(record.instructions)

    def section(self, section: Section) -> list[Tex]:
        content = self.setter.blocks(section.notes)
        if example := section.example:
            stem = self.setter.blocks(example.stem)
            content += ["", *stem, "", *in_parts(example, self._worked)]
        if section.questions:
            content.append(numbered(section.questions, self._question))
        if section.title:
            content = [filled(heading(section.title), content)]
        return ["", *[macro("newpage")] * section.own_page, *content]

    def _priced(self, blocks: Blocks, points: Decimal) -> list[Tex]:
        if self.record.kind == "worksheet":
            return self.setter.blocks(blocks)
        price = macro("points", tex_text(worth(points, self.record.point_word)))
        return self.setter.blocks(blocks, price.dumps())

    def _question(self, question: Question) -> list[Tex]:
        first = question.parts[0]
        if not first.label:
            ask = self._priced((*question.stem, *first.ask), question.points)
            return [*ask, *self._room(first)]
        parts = in_parts(question, lambda p: [*self._priced(p.ask, p.points), *self._room(p)])
        return [*self._priced(question.stem, question.points), *parts]

    def _worked(self, part: Part) -> list[Tex]:
        options = [self._choices(part.answer)] if isinstance(part.answer, Choice) else []
        solution = self.setter.blocks((*part.solution, *explaining.answer(part, span=False)))
        return [*self.setter.blocks(part.ask), *options, "", *solution]

    def _room(self, part: Part) -> list[Tex]:
        answer = part.answer
        lines = part.lines * _MORE_SPACE if self.copy.extra_space else part.lines
        if isinstance(answer, Choice):
            return [self._choices(answer)]
        if isinstance(answer, Sketch):
            return self.setter.blocks([replace(answer.grid, size="large")])
        if isinstance(answer, Number):
            return [macro("workspace", lines), macro("answerblank", tex_text(answer.unit))]
        return [macro("writinglines", lines)]

    def _choices(self, choice: Choice) -> Tex:
        shown = dict(choice.lettered(fewer=self.copy.fewer_choices))
        pictured = all(isinstance(each.content[0], Figure | Image) for each in shown.values())
        two_across = pictured and not self.copy.large_print
        content: list[Tex] = []
        for letter in ascii_uppercase[: len(choice.options)]:
            if letter not in shown:
                content.append(macro("stepcounter", "choice"))
            elif isinstance(block := shown[letter].content[0], Figure | Image):
                small = replace(block, size="small") if isinstance(block, Figure) else block
                graphic = self.setter.graphic(small, _HALF_A_LINE * (1 if two_across else 1.85))
                content += [macro("item"), macro("hanging", graphic.dumps())]
            else:
                content += item(self.setter.blocks(shown[letter].content))
        options = filled(Choices(), content)
        return filled(TwoColumns(), [options]) if two_across else options
