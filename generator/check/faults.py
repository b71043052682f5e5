"""Proofreads a filled question for what should never reach paper."""

import re
from collections.abc import Iterator

from generator.record.answers import Cells, Choice, Written
from generator.record.blocks import Blocks, Figure, Image, Paragraph, Table
from generator.record.description import describe_figure
from generator.record.document import Question
from generator.record.plain import plain_blocks, plain_text

_PATTERNS = {
    "a leftover placeholder": r"\{\{|\}\}|\{%|%\}|\{[a-z_][\w.]*\}|\{\}|\{ \w+ \}|\bNaN\b",
    "a sign fault": (
        r"[+−×-] ?[−-] ?\d|[+−] ?\+ ?\d|(?<![\w.,])[01]x\b|[−-]0(\.0+)?(?![\d.])|[−-]0\.0*(?!\d)"
    ),
}


def question_texts(question: Question) -> Iterator[str]:
    blocks: list[Blocks] = [question.stem]
    for part in question.parts:
        blocks += [part.ask, part.solution, *((Paragraph(c.text),) for c in part.rubric)]
        if isinstance(part.answer, Choice):
            blocks += [(*each.content, Paragraph(each.mistake)) for each in part.answer.options]
        elif isinstance(part.answer, Written):
            yield plain_text(part.answer.model)
        elif isinstance(part.answer, Cells):
            blocks.append((part.answer.table,))
    for block in (block for each in blocks for block in each):
        if isinstance(block, Paragraph | Table):
            yield plain_blocks((block,))
        elif isinstance(block, Figure):
            yield f"{block.caption} {block.x.label} {block.y.label}"


def add_label(label: str, fault: str) -> str:
    """Put a part's label, if it has one, before what is wrong with it."""
    return f"({label}) {fault}" if label else fault


def find_alike_descriptions(question: Question) -> Iterator[str]:
    """Yield a fault for each two pictured options that a screen reader would read out alike."""
    for part in question.parts:
        if not isinstance(part.answer, Choice):
            continue
        heard: dict[str, str] = {}
        for letter, option in part.answer.lettered():
            block = option.content[0]
            if isinstance(block, Figure | Image):
                words = describe_figure(block).text if isinstance(block, Figure) else block.alt
                if (first := heard.setdefault(words, letter)) != letter:
                    fault = (
                        f"options {first} and {letter} have the same description, so a student "
                        "who cannot see them cannot tell them apart"
                    )
                    yield add_label(part.label, fault)


def proofread(question: Question, *, as_typed: bool = False, varies: bool = True) -> Iterator[str]:
    """Text that prints `as_typed` means its braces, and its signs too unless a number `varies`."""
    meant = {"a leftover placeholder": as_typed, "a sign fault": as_typed and not varies}
    for text in question_texts(question):
        for fault, pattern in _PATTERNS.items():
            if not meant[fault] and (found := re.search(pattern, text)):
                yield f'{fault} in "{text[max(0, found.start() - 25) : found.end() + 25]}"'
