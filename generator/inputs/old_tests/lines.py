"""The lines of a pasted test, cleaned of what copying adds to them."""

import re
import unicodedata
from dataclasses import dataclass

# A line of about this length may have been broken by the page's edge.
FULL_LINE = 50
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b-\u200f\u2060\ufeff\ufffe\uffff]")
_SPACES = re.compile("[\x0b\x0c\xa0\u2000-\u200a\u2028\u2029\u202f]")
_LIGATURES = re.compile("[\ufb00-\ufb06]")
_WORDS_BULLET = "\uf0b7"


@dataclass(frozen=True)
class PastedLine:
    number: int
    text: str
    indented: bool = False


def clean_lines(text: str) -> list[PastedLine]:
    """Split pasted text into lines, without the unseen characters of Word and PDF readers."""
    text = _LIGATURES.sub(lambda m: unicodedata.normalize("NFKC", m[0]), text)
    text = _UNSEEN.sub("", _SPACES.sub(" ", text)).replace(_WORDS_BULLET, "•")
    text = re.sub(r"[ \t]{3,}", lambda gap: "\t" if "\t" in gap[0] else "  ", text)
    lines = re.split("\r\n?|\n", unicodedata.normalize("NFC", text))
    return [
        PastedLine(number, line.strip(), line[:1].isspace()) for number, line in enumerate(lines, 1)
    ]
