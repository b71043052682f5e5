"""Keeps a user's text as text, past HTML, MathJax and Moodle's placeholders and emoticons."""

import re
from html import escape

from generator.record.blocks import Math
from generator.writers.tex import tex_maths

# MathJax knows few commands inside \text, and which ones depends on its version and settings.
_OUTSIDE_TEXT = {
    **{char: f"\\{char}" for char in "#$%&_{}"},
    "\\": r"\backslash ",
    "^": r"\unicode{x5E}",
    "~": r"\unicode{x7E}",
}
_SPECIAL_IN_TEX = re.compile(f"([{re.escape(''.join(_OUTSIDE_TEXT))}])")
_OPENS_MATHS = re.compile(r"[\\$`]")
# Moodle looks for {1:NUMERICAL:...}, {#1} and @@PLUGINFILE@@ before the HTML is parsed.
_MOODLE_MARKS = re.compile(r"\{(?=[0-9]*:|#)|@")
# Moodle's emoticon filter reads the raw HTML too, and makes pictures of (h), (y), :) and 8-).
_EMOTICONS = re.compile(
    r"\((?=(h|y|n|heart|grr|martin| )\))|:(?=o?[()])|-(?=[()\[\]/.|])|(?<=[:8x])-(?=[DIPXop])"
)
_WORD_JOINER = "\u2060"


def to_entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def _escape_html(text: str) -> str:
    # A quotation mark too, so that text can never be taken for an image's address.
    html = escape(text, quote=False).replace('"', "&quot;")
    return _EMOTICONS.sub(to_entity, _MOODLE_MARKS.sub(to_entity, html))


def html_text(text: str) -> str:
    """Escape text. Each MathJax delimiter gets its own span, as none pairs across an edge."""
    return _OPENS_MATHS.sub(r"<span>\g<0></span>", _escape_html(text))


def html_attribute(text: str) -> str:
    """Escape text for an attribute, which Moodle's maths filter reads too."""
    return _OPENS_MATHS.sub(to_entity, _escape_html(text))


def html_maths(maths: Math) -> str:
    return f"\\({_escape_html(tex_maths(maths, words=_mathjax_words))}\\)"


def _mathjax_words(text: str) -> str:
    pieces = filter(None, _SPECIAL_IN_TEX.split(text))
    return "".join(_OUTSIDE_TEXT.get(piece) or f"\\text{{{piece}}}" for piece in pieces)


def escape_title(text: str) -> str:
    """Break up MathJax's delimiters with an invisible character, as a title holds no markup."""
    return re.sub(r"\\(?=[(\[])|\$(?=\$)", rf"\g<0>{_WORD_JOINER}", " ".join(text.split()))
