"""Page elements as Typst, set by the typst wheel."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from generator.errors import StatsheetError
from generator.figures.drawing import Label
from generator.record.blocks import Image, Math, Rich, Styled, variables_as_maths
from generator.record.measure import is_unbreakable
from generator.record.plain import plain_maths
from generator.record.spoken import speak_maths
from generator.record.symbols import THIN_SPACE, WIDE_SPACE
from generator.workers import Watchdog
from generator.writers.layout.elements import (
    AnswerBox,
    Columns,
    Element,
    FillIn,
    Grid,
    Photo,
    PlotBox,
    Rule,
    RuledBox,
    ScanArea,
    Space,
    TextBox,
)
from generator.writers.layout.heights import height
from generator.writers.layout.lines import add_breaks, fit_size
from generator.writers.layout.sides import Side
from generator.writers.pdf.reading_order import is_silent
from generator.writers.pdf.source import PageSource, render_source
from generator.writers.pdf.warming import COMPILER, COMPILERS
from generator.writers.tex import describe_char, is_wide_accent

NAME, MAIN, STYLE = "Typst", "main.typ", "statsheet.typ"
WEIGHT_A_RUN = 45
# Typst caches its last ten runs, at about 300 bytes for each byte of source. So a worker that
# sets single copies stays under 100 MB for good, and one that sets a large class is soon retired.
_FADING, _MOST_CACHED = 0.9, 150_000

_SYMBOLS = {
    THIN_SPACE: "thin",
    WIDE_SPACE: "quad",
    "|": 'class("normal", \\|)',
    "/": 'class("normal", \\/)',
}
_BUILDERS = {
    "frac": "display(frac({}, {}))",
    "binom": "display(binom({}, {}))",
    "sqrt": "sqrt({})",
    "sup": "attach({}, tr: {})",
    "sub": "attach({}, br: {})",
    "hat": "hat({})",
    "bar": "macron({})",
    "brackets": "lr(\\( {} \\))",
}


def source(sides: Sequence[Side]) -> PageSource:
    return render_source("booklets.typ.j2", sides, _elements)


def _string(text: str) -> str:
    return '"' + re.sub(r'[\\"\x00-\x1f]', lambda m: f"\\u{{{ord(m[0]):x}}}", text) + '"'


def _pt(length: float) -> str:
    return f"{length:.2f}pt"


def _call(name: str, *arguments: str | float | bool) -> str:
    values = (str(each).lower() if isinstance(each, bool) else each for each in arguments)
    return f"{name}({', '.join(each if isinstance(each, str) else _pt(each) for each in values)})"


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
        pieces = [_maths(each, script) for each in item.items]
        for index, (each, after) in enumerate(pairwise(item.items)):
            # A name such as B in B(n, p) stands close to its bracket.
            is_word = isinstance(each, Math) and each.kind == "text"
            if is_word and after == "(" and not plain_maths(each).endswith(" "):
                pieces[index : index + 2] = pieces[index] + pieces[index + 1], ""
        return " ".join(pieces) or '""'
    if is_wide_accent(item):
        accent = "widehat" if item.kind == "hat" else "overline"
        return f"{accent}({_maths(item.items[0], script)})"
    scripted = item.kind in ("sup", "sub")
    parts = [_maths(each, script or (scripted and i == 1)) for i, each in enumerate(item.items)]
    builder = _BUILDERS[item.kind]
    return (builder.replace("display", "script") if script else builder).format(*parts)


# A class's copies share most of their formulas.
@lru_cache(maxsize=1024)
def _formula(maths: Math) -> str:
    said = _call("said", _string(speak_maths(maths) or "blank"), f"${_maths(maths)}$")
    return f"#box({said});" if is_unbreakable(maths) else f"#{said};"


def _spans(text: Rich) -> str:
    pieces = []
    for span in text:
        if isinstance(span, Styled):
            pieces.append(f"#{'strong' if span.style == 'bold' else 'emph'}[{_spans(span.spans)}];")
        elif isinstance(span, Math):
            pieces.append(_formula(span))
        else:
            pieces.append(f"#{_string(span)};")
    return "".join(pieces)


def _rich(text: Rich) -> str:
    return f"[{_spans(add_breaks(text))}]"


def _elements(elements: Iterable[Element], right: float, out: PageSource) -> str:
    return "{" + "\n".join(_element(element, right, out) for element in elements) + "}"


def _element(e: Element, right: float, out: PageSource) -> str:
    match e:
        case TextBox():
            text, size = _rich(e.text), fit_size(e.text, e.size, right - e.indent)
            if e.trailer:
                text = f"{text} + {_call('trailer', _rich(e.trailer))}"
            if e.label:
                text = f"{_call('hung', e.hang, _rich(e.label))} + {text}"
            said = _call("para", size, e.indent, e.align, text)
            return _call("pdf.artifact", said) if is_silent(e) else said
        case Space():
            return _call("v", e.height)
        case Rule():
            return _call("rule", e.indent, e.above, e.weight, e.dashed)
        case FillIn():
            return _call("blank", e.size, _rich(e.before), _rich(e.after) if e.after else "none")
        case AnswerBox():
            return _call("outlined", e.indent, e.width, e.height, e.round)
        case ScanArea():
            mark = _call("mark", e.indent, e.width, height([e], right), _string(out.add_link(e)))
            return f"{mark}; {_elements(e.content, right, out)}"
        case Columns():
            widths = _array(_pt(wide) for wide, _ in e.cells)
            cells = (_elements(content, wide, out) for wide, content in e.cells)
            return _call("side-by-side", e.indent, widths, *cells)
        case RuledBox():
            content = _elements(e.content, e.width - 2 * e.pad, out)
            return _call("frame", e.indent, e.width, e.pad, content)
        case Photo():
            file, alt = _string(out.add_image(_wrap_in_svg(e.image), "svg")), _string(e.image.alt)
            return _call("picture", e.indent, e.width, e.height, file, alt)
        case Grid():
            shape = _array(map(_pt, e.widths)), _array(e.aligns), e.ruled, e.mono
            cells = (_cell(cell, e, row) for row in e.rows for cell in row)
            return _call("cells", e.indent, e.size, *shape, *cells)
        case PlotBox():
            file, alt = _string(out.add_drawing(e.drawing, "svg")), _string(e.drawing.alt)
            labels = map(_label, e.drawing.labels)
            return _call("picture", e.indent, e.drawing.width, e.drawing.height, file, alt, *labels)


def _cell(text: Rich, grid: Grid, row: tuple[Rich, ...]) -> str:
    least = 0 if text else grid.least_height(row)
    return _call("write-in", least) if least else _rich(text)


def _wrap_in_svg(image: Image) -> bytes:
    """Wrap an image in SVG, as the wheel takes files in memory only if they are text."""
    size = f'width="{image.width}" height="{image.height}"'
    data = f"data:image/{image.form};base64,{b64encode(image.content).decode()}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{data}"/></svg>'
    return svg.encode()


def _label(label: Label) -> str:
    text = variables_as_maths(label.text)
    body = f"[{_spans((Styled('bold', text),) if label.bold else text)}]"
    return _call("lettering", *label.at, label.size, label.align, label.upright, body)


class MissingGlyph(StatsheetError):
    """No font has one of the characters."""


def run(files: dict[str, bytes], watch: Watchdog, scratch: Path | None) -> bytes:
    # The embedded fonts give the same bytes everywhere; the system's are a last resort.
    with suppress(MissingGlyph):
        return _compile(files, watch, embedded=True)
    return _compile(files, watch, embedded=False)


def run_with_boxes(files: dict[str, bytes], watch: Watchdog) -> bytes:
    """Return the PDF, with an empty box for each character that no font has."""
    return _compile(files, watch, embedded=False, boxes=True)


def _compile(
    files: dict[str, bytes], watch: Watchdog, *, embedded: bool, boxes: bool = False
) -> bytes:
    with COMPILERS.borrow() as worker:
        said = worker.call(f"{COMPILER}:compile_pdf", files, embedded, boxes, watch=watch)
        cached = len(files[MAIN]) + sum(map(len, files.values())) / 30
        worker.wear = _FADING * worker.wear + cached
        if worker.wear > _MOST_CACHED:
            worker.close()
    if isinstance(said, bytes):
        return said
    if not (missing := re.search(r'text `?"(.+?)"`? could not be displayed', said)):
        raise StatsheetError(f"Typst failed: {said}.")
    typed = re.sub(r"\\u\{(\w+)\}", lambda m: chr(int(m[1], 16)), missing[1])
    raise MissingGlyph(
        f"No font on this computer has {describe_char(typed[0])}.",
        remedy="Install a font that does, such as one of the Noto fonts, or retype the character.",
    )
