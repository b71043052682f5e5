"""What every XML export must know of text."""

import re

# XML 1.0 has no way to write these, and one of them makes a parser refuse the whole file.
ILLEGAL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
