"""A named mistake: its words, and the id under which marking counts it."""

import re
from functools import lru_cache
from zlib import crc32

from generator.bank.library import Bank
from generator.bank.phrases import leaf_pieces
from generator.bank.template import MistakeSpec, OptionSpec
from generator.bank.text import ParsedText
from generator.formulas.prose import fill_line
from generator.formulas.scope import Scope
from generator.record.blocks import Rich


@lru_cache(maxsize=1024)
def _derive_id(text: ParsedText) -> str:
    """Make an id from the sentence as typed, so that no number, story or course changes it."""
    pieces = list(leaf_pieces(text.pieces))
    words = re.findall(r"[^\W_]+", " ".join(p for p in pieces if isinstance(p, str)).lower())
    typed = " ".join("".join(p if isinstance(p, str) else p.source for p in pieces).split())
    return "-".join([*(word[:12] for word in words[:4]), f"{crc32(typed.encode()):08x}"[:5]])


def fill_mistake(wrong: OptionSpec | MistakeSpec, scope: Scope, bank: Bank) -> tuple[Rich, str]:
    if (text := wrong.mistake) is None:
        return (), wrong.id
    shared = text.source if text.source in bank.vocabulary.mistakes else ""
    return fill_line(bank.mistake(text), scope), wrong.id or str(shared) or _derive_id(text)
