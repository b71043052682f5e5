"""Gives a line of its own to an answer or a solution that follows other words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, takewhile

from generator.inputs.old_tests import patterns
from generator.inputs.old_tests.items import Problem, problem_with
from generator.inputs.old_tests.lettering import first_letter
from generator.inputs.old_tests.lines import PastedLine
from generator.inputs.old_tests.patterns import ANSWER, LABEL_WITHIN, NUMBERED, SOLUTION

_MOVED = "stood on a line with other words, and was moved to the key"
_KEPT = "will print, as the question seems to go on. If it is for the key, put it on its own line"


def split_at_labels(
    line: PastedLine, ahead: Sequence[str]
) -> tuple[list[PastedLine], list[Problem]]:
    """Return the line's pieces, and a notice for the labels among a question's words.

    `ahead` are the lines that follow.
    """
    text, start = line.text, 0
    pieces: list[PastedLine] = []
    notices: list[Problem] = []
    # What stands below an option says nothing of a remark beside it.
    below = _rest_of_question(ahead) if first_letter(text) is None else []
    for gap in LABEL_WITHIN.finditer(text):
        label = patterns.match_label(text, start)
        # "Model Answer:" is one label.
        if label and label.end() > gap.start():
            continue
        rest = replace(line, text=text[gap.end() :])
        if not (label or NUMBERED.fullmatch(text, start, gap.end())):
            if _question_goes_on(rest.text, below):
                notices.append(problem_with(rest, _KEPT))
                continue
            notices.append(problem_with(rest, _MOVED))
        pieces.append(replace(line, text=text[start : gap.start()].rstrip(" –—-")))
        start = gap.end()
    return [*pieces, replace(line, text=text[start:])], notices


def _rest_of_question(ahead: Sequence[str]) -> list[str]:
    """Return the lines up to a gap or the next question, with an answer just past the gap."""
    block = [*takewhile(lambda text: not NUMBERED.match(text), ahead)]
    paragraph = [*takewhile(bool, block)]
    after = next(filter(None, block[len(paragraph) :]), "")
    return [*paragraph, after] if ANSWER.match(after) else paragraph


def _question_goes_on(labelled: str, below: list[str]) -> bool:
    """Whether a question mark or another answer follows the label that opens this text."""
    label = patterns.match_label(labelled)
    gaps = LABEL_WITHIN.finditer(labelled, label.end() if label else 0)
    later = chain((labelled[gap.end() :] for gap in gaps), below)
    wrapped = takewhile(lambda text: not SOLUTION.match(text) and first_letter(text) is None, below)
    # A bare "Answers" heads the whole test's list.
    answers = (found for found in map(ANSWER.match, later) if found)
    is_answered = any(found.string[found.end() :].strip("_ ") for found in answers)
    return is_answered or any("?" in text for text in (labelled, *wrapped))
