"""The teacher's key: a grading grid, then each version's worked solutions."""

from collections.abc import Iterator

from generator.record.answers import Choice, Number
from generator.record.blocks import Block, Paragraph, Rich, Styled, Table
from generator.record.document import Part, Question, Record, Student, Version
from generator.record.plain import printed
from generator.writers import explaining
from generator.writers.layout.content import range_note, worth
from generator.writers.layout.headings import version_name
from generator.writers.tex import tex_text
from generator.writers.tex_bundle.blocks import Setter
from generator.writers.tex_bundle.copies import handout, heading, in_parts, numbered
from generator.writers.tex_bundle.source import Tex, filled, macro

BANNER = r"\fancyhead[R]{\textbf{ANSWER KEY}}"


def grading_grid(record: Record, setter: Setter) -> Tex:
    places = {name: (q.number, p.label) for v in record.versions for name, q, p in v.answers()}
    names = sorted(places, key=places.__getitem__)
    rows: list[tuple[Rich, ...]] = [
        tuple((Styled("bold", (word,)),) for word in ("Student", "Copy", *names))
    ]
    for copy, version in record.handouts():
        who = copy.student.name if copy.student else version.code
        brief = {name: _brief(part) for name, _, part in version.answers()}
        rows.append(tuple((c,) for c in (who, version.label, *(brief.get(n, "") for n in names))))
    grid = filled(heading("Grading grid"), setter.blocks([Table(tuple(rows), "row")]))
    return handout(["Grading grid"], [macro("sheettitle", tex_text(record.title)), grid])


def _brief(part: Part) -> str:
    if isinstance(part.answer, Number):
        return range_note(part.answer)[2:-1] or printed(part.answer.value)
    return part.answer.letter if isinstance(part.answer, Choice) else "rubric"


def solutions(record: Record, version: Version, owner: Student | None, setter: Setter) -> Tex:
    def question(each: Question) -> list[Tex]:
        price = macro("points", tex_text(worth(each.points, record.point_word)))
        name = f"{macro('textbf', tex_text(each.title)).dumps()} {price.dumps()}"
        return [name, "", *in_parts(each, lambda part: setter.blocks(_marked(part)))]

    name = version_name(version) or (owner.name if owner else "")
    content = [
        macro("sheettitle", tex_text(record.title)),
        tex_text(", ".join(filter(None, (name, f"code {version.code}")))),
        numbered(version.questions, question),
    ]
    return handout((version.code, name, record.data_note), content)


def _marked(part: Part) -> Iterator[Block]:
    yield from explaining.solution(part)
    yield from explaining.marking(part)
    wrong: list[tuple[str, Rich]] = []
    if isinstance(part.answer, Number):
        wrong = [(printed(each.value), each.mistake) for each in part.answer.mistakes]
    elif isinstance(part.answer, Choice):
        wrong = [(f"({letter})", o.mistake) for letter, o in part.answer.lettered() if o.mistake]
    if wrong:
        yield from explaining.led("Mistakes", ())
        yield from (Paragraph((Styled("bold", (lead,)), " ", *text), "•") for lead, text in wrong)
