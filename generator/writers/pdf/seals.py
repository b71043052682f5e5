"""A comment at the end of a PDF, which shows that nobody has changed it since it was made.

Only such a file's pages are used again, and only such a file is ever thrown away.
"""

import re
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from generator import __version__
from generator.record.file import to_json

_END = b"startxref"
_SEAL = re.compile(rb"%Statsheet (\w+) (\w+) \w+\n")


class Seal(NamedTuple):
    """The engine that set a PDF, and a digest of what its pages show."""

    engine: str
    contents: str


def digest_contents(*contents: object) -> str:
    """Return a name for the pages that this release makes of these things."""
    return sha256(to_json((__version__, contents))).hexdigest()[:24]


def make_seal(engine: str, digests: Sequence[str]) -> Seal:
    """Return the seal of a PDF of the booklets with these digests."""
    return Seal(engine, digest_contents(*digests))


def add_seal(pdf: bytes, seal: Seal) -> bytes:
    """Return the PDF sealed. The comment follows all that the index points to, so that holds."""
    body, _, tail = pdf.rpartition(_END)
    line = f"%Statsheet {seal.engine} {seal.contents} {sha256(pdf).hexdigest()[:32]}\n"
    return body + line.encode() + _END + tail


def read_seal(path: Path) -> Seal | None:
    """Return the file's seal, or None if it is missing, changed, or from an earlier release."""
    try:
        pdf = path.read_bytes()
    except OSError:
        return None
    if not (found := _SEAL.search(pdf, max(0, len(pdf) - 200))):
        return None
    seal = Seal(found[1].decode(), found[2].decode())
    return seal if add_seal(pdf[: found.start()] + pdf[found.end() :], seal) == pdf else None
