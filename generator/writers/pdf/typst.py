"""Page elements as Typst, set by the typst wheel."""

import re
import sys
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import pikepdf

from generator.errors import StatsheetError
from generator.figures.drawing import Label
from generator.record.blocks import Math, Rich, Styled, with_variables
from generator.record.document import Paper
from generator.record.measure import stays_whole
from generator.record.symbols import THIN_SPACE, WIDE_SPACE
from generator.writers.layout.elements import (
    Blank,
    Booklet,
    Columns,
    Element,
    Frame,
    Grid,
    Keep,
    Picture,
    Rule,
    Space,
    Text,
)
from generator.writers.layout.flow import height
from generator.writers.pdf.source import Source, Typeset, breakable, execute, laid_out
from generator.writers.tex import describe

NAME, MAIN, STYLE = "Typst", "main.typ", "statsheet.typ"
WEIGHT_A_RUN = 180

# A process of its own can be timed out, and gives its memory back. PDF/A stops at a missing
# glyph, where plain PDF would print an empty box.
_COMPILE = """
import sys, typst
try:
    typst.compile("main.typ", "main.pdf", root=".", pdf_standards=["a-2b"],
                  ignore_system_fonts=sys.argv[1] == "embedded")
except typst.TypstError as error:
    sys.stdout.buffer.write(error.message.encode())
    sys.exit(1)
"""
_SYMBOLS = {
    THIN_SPACE: "thin",
    WIDE_SPACE: "quad",
    "|": 'class("normal", \\|)',
    "/": 'class("normal", \\/)',
}
_BUILDERS = {
    "frac": "display(frac({}, {}))",
    "sqrt": "sqrt({})",
    "sup": "attach({}, tr: {})",
    "sub": "attach({}, br: {})",
    "hat": "hat({})",
    "bar": "macron({})",
    "brackets": "lr(\\( {} \\))",
}
# Measuring doubles the work, so it is skipped for what is plainly shorter than a page.
_SURELY_FITS = 300


def source(booklets: Sequence[Booklet], paper: Paper, title: str) -> Source:
    result = Source()

    def body(booklet: Booklet) -> str:
        return "\n".join(_keep(keep, result) for keep in booklet.keeps)

    result.text = laid_out("booklets.typ.j2", booklets, paper, title, _string, body)
    return result


def _keep(keep: Keep, out: Source) -> str:
    lead = "pagebreak(weak: true)" if keep.new_page else f"v({_pt(keep.above)}, weak: true)"
    elements = [element for chunk in keep.chunks for element in chunk]
    if height(elements, 480) < _SURELY_FITS:
        return f"{lead}; whole({_all(elements, out)})"
    return f"{lead}; keep({', '.join(_all(chunk, out) for chunk in keep.chunks)})"


def _string(text: str) -> str:
    return '"' + re.sub(r'[\\"\x00-\x1f]', lambda m: f"\\u{{{ord(m[0]):x}}}", text) + '"'


def _pt(length: float) -> str:
    return f"{length:.2f}pt"


def _call(name: str, *arguments: str | float | bool) -> str:
    texts = (
        each
        if isinstance(each, str)
        else str(each).lower()
        if isinstance(each, bool)
        else _pt(each)
        for each in arguments
    )
    return f"{name}({', '.join(texts)})"


def _array(items: Iterable[str]) -> str:
    return f"({', '.join(items)},)"


def _maths(item: str | Math, script: bool = False) -> str:
    if isinstance(item, str):
        if re.fullmatch(r"[A-Za-z]|[0-9]+(\.[0-9]+)?", item):
            return item
        if len(item) > 1:
            return f'class("normal", {_string(item)})'
        return _SYMBOLS.get(item) or f"\\u{{{ord(item):x}}}"
    if item.kind == "text":
        # Typst puts its own space beside words.
        return _string(str(item.items[0]).strip())
    if item.kind == "row":
        return " ".join(_maths(each, script) for each in item.items) or '""'
    scripted = item.kind in ("sup", "sub")
    parts = [_maths(each, script or (scripted and i == 1)) for i, each in enumerate(item.items)]
    return ("frac({}, {})" if script and item.kind == "frac" else _BUILDERS[item.kind]).format(
        *parts
    )


def _spans(text: Rich) -> str:
    pieces = []
    for span in text:
        if isinstance(span, Styled):
            pieces.append(f"#{'strong' if span.style == 'bold' else 'emph'}[{_spans(span.spans)}];")
        elif isinstance(span, Math):
            pieces.append(f"#box(${_maths(span)}$);" if stays_whole(span) else f"${_maths(span)}$")
        else:
            pieces.append(f"#{_string(span)};")
    return "".join(pieces)


def _rich(text: Rich) -> str:
    return f"[{_spans(breakable(text))}]"


def _all(elements: Iterable[Element], out: Source) -> str:
    return "{" + "\n".join(_element(element, out) for element in elements) + "}"


def _element(e: Element, out: Source) -> str:
    match e:
        case Text():
            text = _rich(e.text)
            if e.heading:
                text = _call("titled", str(e.heading), e.size, text)
            if e.label:
                text = f"{_call('hung', e.hang, _rich(e.label))} + {text}"
            return _call(
                "para", e.size, e.indent, text if e.align == "left" else f"align({e.align}, {text})"
            )
        case Space():
            return _call("v", e.height)
        case Rule():
            return _call("rule", e.indent, e.above, e.weight)
        case Blank():
            return _call("blank", e.size, _rich(e.before), _rich(e.after) if e.after else "none")
        case Columns():
            widths = _array(_pt(wide) for wide, _ in e.cells)
            return _call("side-by-side", e.indent, widths, *(_all(c, out) for _, c in e.cells))
        case Frame():
            return _call("frame", e.indent, e.width, e.pad, _all(e.content, out))
        case Grid():
            shape = _array(map(_pt, e.widths)), _array(e.aligns), e.ruled, e.mono
            return _call(
                "cells", e.indent, e.size, *shape, *(_rich(c) for row in e.rows for c in row)
            )
        case Picture():
            drawing = e.drawing
            file = _string(out.file_for(drawing, "svg"))
            size = drawing.width, drawing.height
            return _call(
                "picture", e.indent, *size, file, _string(drawing.alt), *map(_label, drawing.labels)
            )


def _label(label: Label) -> str:
    text = with_variables(label.text)
    body = f"[{_spans((Styled('bold', text),) if label.bold else text)}]"
    return _call("lettering", *label.at, label.size, label.align, label.upright, body)


def run(folder: Path) -> Typeset:
    # The embedded fonts give the same bytes everywhere; the system's are a last resort.
    for fonts in ("embedded", "system"):
        done = execute([sys.executable, "-P", "-c", _COMPILE, fonts], folder, NAME)
        said = done.stdout.decode("utf-8", "replace")
        if not (missing := re.search(r'text `?"(.+?)"`? could not be displayed', said)):
            break
    if missing:
        typed = re.sub(r"\\u\{(\w+)\}", lambda m: chr(int(m[1], 16)), missing[1])
        raise StatsheetError(
            f"No font on this computer has {describe(typed[0])}. "
            "Install a font that does, such as one of the Noto fonts, or retype the character."
        )
    if done.returncode:
        cause = said or done.stderr.decode("utf-8", "replace").strip().rpartition("\n")[2]
        raise StatsheetError(f"Typst failed: {cause or 'it was stopped'}.")
    return Typeset(folder / "main.pdf", _booklet_lengths(folder / "main.pdf"))


def _booklet_lengths(path: Path) -> list[int]:
    """Each booklet opens with its title, and only titles are bookmarked."""
    with pikepdf.open(path) as pdf:
        numbers = {page.obj.objgen: number for number, page in enumerate(pdf.pages)}
        starts = []
        bookmark = pdf.Root.Outlines.get("/First")
        while bookmark is not None:
            starts.append(numbers[bookmark.Dest[0].objgen])
            bookmark = bookmark.get("/Next")
    return [end - start for start, end in pairwise([*starts, len(numbers)])]
