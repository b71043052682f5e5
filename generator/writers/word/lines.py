"""The page elements that become one paragraph."""

import re
from collections.abc import Sequence

from generator.record.blocks import Rich, Span, Styled
from generator.record.measure import width
from generator.record.plain import NO_BREAK, plain_text
from generator.writers.layout.elements import LINE_PITCH, Blank, Columns, Rule, Text
from generator.writers.word.body import Look, Paragraph, Tab

TAB = "\t"


def text(element: Text, left: float) -> Paragraph:
    spans = element.text
    if element.heading:
        # The style makes a heading bold, so that changing the style can undo it.
        spans = tuple(inner for span in spans for inner in _without_bold(span))
    if element.label:
        spans = (*element.label, TAB, *spans)
    hang = element.hang if element.label else 0
    look = Look(element.size, left + element.indent, hang, element.align)
    return Paragraph(_style(element), look, spans)


def _without_bold(span: Span) -> Rich:
    return span.spans if isinstance(span, Styled) and span.style == "bold" else (span,)


def _style(element: Text) -> str:
    if element.heading:
        return "Title" if element.heading == 1 else f"Heading {element.heading - 1}"
    if not element.hang:
        return "Display" if element.align == "center" else "Body Text"
    first = element.label[0] if element.label else None
    if isinstance(first, Styled) and first.style == "bold":
        return "Question"
    if not isinstance(first, str):
        return "Marking"
    if re.fullmatch(r"\([A-Z]\)", first):
        return "Option"
    return "Part" if re.fullmatch(r"\([a-z]+\)", first) else "List Paragraph"


def writing_line(element: Rule, left: float, right: float, size: float) -> Paragraph:
    before = max(0, element.above - LINE_PITCH * size)
    look = Look(size, left + element.indent, before=before, tabs=(Tab(right, ruled=True),))
    return Paragraph("Writing Line", look, (TAB,))


def in_one_line(element: Columns) -> list[tuple[float, float, Text | Blank]]:
    """Each filled cell with its two edges, or nothing if the cells need a table."""
    fields: list[tuple[float, float, Text | Blank]] = []
    start = element.indent
    for wide, content in element.cells:
        if len(content) == 1 and isinstance(only := content[0], Text | Blank):
            if isinstance(only, Text) and only.indent + width(only.text, only.size) > wide:
                return []
            fields.append((start, start + wide, only))
        elif content:
            return []
        start += wide
    return fields


def tabbed(fields: Sequence[tuple[float, float, Text | Blank]], left: float) -> Paragraph:
    """Short options, or blanks to fill in, side by side on tab stops."""
    spans: list[Span] = []
    tabs: list[Tab] = []

    def move(stop: Tab) -> None:
        spans.append(TAB)
        tabs.append(stop)

    for index, (start, end, each) in enumerate(fields):
        if index:
            move(Tab(left + start))
        if isinstance(each, Blank):
            spans += [*each.before, NO_BREAK]
            move(Tab(left + end, ruled=True))
            spans += [NO_BREAK, *each.after] if plain_text(each.after) else []
            continue
        if each.label:
            spans += each.label
            move(Tab(left + start + each.indent))
        spans += each.text
    start, _, first = fields[0]
    if isinstance(first, Text) and first.label:
        style = "Option Row"
    else:
        style = "Name Line" if len(fields) > 1 or not start else "Answer Line"
    return Paragraph(style, Look(first.size, left + start, tabs=tuple(tabs)), tuple(spans))
