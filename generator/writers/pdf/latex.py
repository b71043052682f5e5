"""Page elements as LaTeX, set by pdflatex."""

import re
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from pylatex import Document, NoEscape, Package

from generator.errors import StatsheetError
from generator.figures.drawing import Label
from generator.record.blocks import Rich, with_variables
from generator.record.document import Paper
from generator.writers.layout.elements import (
    Blank,
    Booklet,
    Columns,
    Element,
    Frame,
    Grid,
    Picture,
    Rule,
    Space,
    Text,
)
from generator.writers.pdf.source import Source, Typeset, breakable, execute, laid_out
from generator.writers.tex import tex_rich, tex_text

NAME, MAIN, STYLE = "LaTeX", "main.tex", "statsheet.sty"
# pdflatex is slow to start and light on memory, so its runs are long.
WEIGHT_A_RUN = 400


def installed() -> bool:
    return shutil.which("pdflatex") is not None


def source(booklets: Sequence[Booklet], paper: Paper, title: str) -> Source:
    result = Source()
    result.text = document(booklets, paper, result)
    return result


def document(
    booklets: Sequence[Booklet], paper: Paper, result: Source, *, duplex: bool = False
) -> str:
    """With `duplex`, LaTeX adds the blank backs, as it must where nothing binds its pages."""

    def body(booklet: Booklet) -> str:
        return "%\n".join(
            "\\ssNewPage" * keep.new_page
            + _macro(
                "Keep", keep.above, "".join(_macro("Chunk", _all(c, result)) for c in keep.chunks)
            )
            for keep in booklet.keeps
        )

    # Without page_numbers, pylatex leaves out lastpage.sty, which a basic TeX lacks.
    tex = Document(page_numbers=None, textcomp=False)
    tex.packages.append(Package("statsheet"))
    tex.append(
        NoEscape(
            "\\ssDuplex" * duplex + laid_out("booklets.tex.j2", booklets, paper, "", tex_text, body)
        )
    )
    return str(tex.dumps())


def _macro(name: str, *arguments: str | float) -> str:
    texts = (each if isinstance(each, str) else f"{each:.2f}" for each in arguments)
    return f"\\ss{name}{{{'}{'.join(texts)}}}"


def _rich(text: Rich) -> str:
    return tex_rich(breakable(text))


def _all(elements: Iterable[Element], out: Source) -> str:
    return "%\n".join(_element(element, out) for element in elements)


def _element(e: Element, out: Source) -> str:
    match e:
        case Text():
            return _macro(
                "Text", e.size, e.indent, f"\\ss{e.align}", e.hang, _rich(e.label), _rich(e.text)
            )
        case Space():
            return _macro("Space", e.height)
        case Rule():
            return _macro("Rule", e.indent, e.above, e.weight)
        case Blank():
            return _macro("Blank", e.size, _rich(e.before), _rich(e.after))
        case Columns():
            cells = "".join(_macro("Cell", wide, _all(content, out)) for wide, content in e.cells)
            return _macro("Columns", e.indent, cells)
        case Frame():
            return _macro("Frame", e.indent, e.width, e.pad, _all(e.content, out))
        case Grid():
            rows = "%\n".join(_row(e, row) for row in e.rows)
            return _macro("Grid", e.indent, e.size, "\\ttfamily" * e.mono, rows)
        case Picture():
            drawing = e.drawing
            file, labels = out.file_for(drawing, "pdf"), "%\n".join(map(_label, drawing.labels))
            return _macro("Picture", e.indent, drawing.width, drawing.height, file, labels)


def _row(grid: Grid, row: Sequence[Rich]) -> str:
    ruled = "Ruled" * grid.ruled
    entries = (
        _macro(f"{ruled}Entry", wide, f"\\ss{align}", _rich(cell))
        for cell, wide, align in zip(row, grid.widths, grid.aligns, strict=True)
    )
    return _macro(f"{ruled}Row", "".join(entries))


def _label(label: Label) -> str:
    text = _macro(
        f"at{label.align}", "\\bfseries{}" * label.bold + tex_rich(with_variables(label.text))
    )
    return _macro(
        "Label", *label.at, label.size, _macro("Upright", text) if label.upright else text
    )


def run(folder: Path) -> Typeset:
    flags = ["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape"]
    done = execute([shutil.which("pdflatex") or "pdflatex", *flags, MAIN], folder, "pdflatex")
    log = done.stdout.decode("utf-8", "replace")
    pages = [int(count) for count in re.findall(r"^BOOKLET (\d+)", log, re.M)]
    if done.returncode or not pages:
        cause = re.search(r"^! ?(.*)", log, re.M)
        said = cause[1].strip() if cause else "it gave no reason"
        raise StatsheetError(f"pdflatex failed: {said.rstrip('.')}. Use --engine typst.")
    return Typeset(folder / "main.pdf", pages)
