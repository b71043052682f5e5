"""The list of answers at the end of a pasted test."""

import re
from collections.abc import Iterator, Sequence

from generator.inputs.old_tests.items import Item, Problem, problem_with
from generator.inputs.old_tests.lettering import first_letter
from generator.inputs.old_tests.lines import (
    ANSWER,
    FULL_LINE,
    FURNITURE,
    KEY_HEADING,
    LEAD_IN,
    NUMBERED,
    SOLUTION,
    Line,
)

_ENTRY = re.compile(r"(?:^|(?<=[\s,;]))\(?(\d{1,3})[.):\s-]+\(?([A-HTa-h])\)?(?=[\s,;.]|$)")
_BARE = re.compile(r"[A-HTa-h]\b\W*$|[−$-]*[\d.,]*\d[^\s?]*(?: [^\s?]+)?$|(?i:true|false)$")


def _entries(text: str) -> list[tuple[int, str]]:
    """One answer after its number, or several letters after theirs."""
    if not _ENTRY.sub("", text).strip(",;. \t"):
        return [(int(number), letter) for number, letter in _ENTRY.findall(text)]
    numbered = NUMBERED.match(text)
    return (
        [(int(numbered["named"] or numbered["bare"]), text[numbered.end() :])] if numbered else []
    )


def begins_key(lines: Sequence[Line], questions: Sequence[Item]) -> bool:
    """Whether the first of these lines is the list's heading or, with none, its first answer."""
    if KEY_HEADING.fullmatch(lines[0].text):
        entries = [entry for line in lines[1:] for entry in _entries(line.text)]
        if not any(each.number == number for number, _ in entries[:1] for each in questions):
            return False
        # "Mark scheme:" may also head a list that is one question's own.
        may_be_own = ANSWER.match(lines[0].text) or SOLUTION.match(lines[0].text)
        goes_on = any(number == questions[-1].number + 1 for number, _ in entries)
        is_own = may_be_own and (goes_on or all(each.is_answered for each in questions))
        return not is_own or bool(_BARE.match(entries[0][1]))
    if not (entries := _entries(lines[0].text)) or entries[0][0] != questions[0].number:
        return False
    text = entries[0][1] or next((line.text for line in lines[1:2]), "")
    is_bare = _BARE.match(text) and questions[1:] and not any(q.is_answered for q in questions)
    return bool(ANSWER.match(text) or is_bare)


def read_key(lines: Sequence[Line], questions: Sequence[Item]) -> Iterator[Problem]:
    """Gives each answer to its question, and names the lines that answer none."""
    owner: Item | None = None
    for line in (each for each in lines if each.text and not KEY_HEADING.fullmatch(each.text)):
        entries = _entries(line.text)
        for number, text in entries:
            owners = [each for each in questions if each.number == number]
            if owner := owners[0] if len(owners) == 1 else None:
                _add(owner, text, begins=True)
            else:
                why = f"answers a question {number} that is missing or repeated"
                yield problem_with(line, f"{why}, and was left out")
        if entries or LEAD_IN.match(line.text) or line.text.startswith("Testname:"):
            continue
        if owner and not FURNITURE.fullmatch(line.text):
            _add(owner, line.text, begins=False)
        else:
            yield problem_with(line, "belongs to no question, and was left out")


def _add(question: Item, text: str, *, begins: bool) -> None:
    """What follows a short answer on another line explains it."""
    text, answer = question.take_tags(text), question.answer
    label = ANSWER.match(text) or SOLUTION.match(text)
    text = text[label.end() if label else 0 :]
    if label or begins:
        is_answer = not label or label.re is ANSWER
    else:
        goes_on = not answer or len(answer[-1]) >= FULL_LINE or first_letter(text) is not None
        is_answer = goes_on and not question.solution
    if text and text not in answer:
        (answer if is_answer else question.solution).append(text)
