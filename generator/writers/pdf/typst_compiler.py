"""Calls the typst wheel, in a worker."""

from functools import cache
from typing import Any

import typst

_TRIAL = b"""#set document(date: datetime(year: 2000, month: 1, day: 1))
#set text(font: "New Computer Modern")
a *a* _a_ $a$"""


@cache
def _compiler(embedded: bool) -> Any:
    return typst.Compiler(ignore_system_fonts=embedded)


def compile_pdf(files: dict[str, bytes], embedded: bool, boxes: bool = False) -> bytes | str:
    """Return the PDF of main.typ, or else what Typst said."""
    try:
        # PDF/A stops at a missing glyph, where plain PDF prints an empty box.
        pdf: bytes = _compiler(embedded).compile(files, pdf_standards=[] if boxes else ["a-2b"])
    except typst.TypstError as error:
        return error.message
    return pdf


# The first run loads the fonts, so it is made now, while the questions are still being drawn.
compile_pdf({"main.typ": _TRIAL}, True)
