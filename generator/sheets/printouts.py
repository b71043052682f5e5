"""Which software's output a filled question shows."""

from generator.record.blocks import Printout
from generator.record.document import Question
from generator.topics.regression.software import keeps_to


def styles(question: Question) -> list[str]:
    blocks = (*question.stem, *(block for part in question.parts for block in part.ask))
    return [block.style for block in blocks if isinstance(block, Printout)]


def strays(question: Question, wanted: str | None) -> bool:
    return not all(keeps_to(style, wanted) for style in styles(question))
