"""The list of answers at the end of a pasted test."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from generator.inputs.old_tests import patterns
from generator.inputs.old_tests.items import OldItem, Problem, problem_with
from generator.inputs.old_tests.lettering import first_letter
from generator.inputs.old_tests.lines import FULL_LINE, PastedLine
from generator.inputs.old_tests.patterns import KEY_HEADING, NUMBERED, match_label

_ENTRY = re.compile(r"(?:^|(?<=[\s,;]))\(?(\d{1,3})[.):\s-]+\(?([A-HTa-h])\)?(?=[\s,;.]|$)")
_LETTER = re.compile(r"\(?[A-Ha-h][.)]")
_BARE = re.compile(r"[A-HTa-h]\b\W*$|[−$-]*[\d.,]*\d[^\s?]*(?: [^\s?]+)?$|(?i:true|false)$")
# Any short line that speaks of answers, solutions, a key or marks, but not as an instruction does.
_LIKE_A_HEADING = re.compile(
    r"(?!.*(?:\b(?:your|each|all|show|write|give|circle|choose|select|round|use|check|following"
    r"|these|total|must|should)\b|(?:short|long|written).answers\W*$|\d\W*marks|marks\W*\d))"
    r"(?=[\W_]*(?-i:[^\Wa-z])[^?]{0,60}$)(?!.*\.$).*?"
    r"(?:(?<![a-z])(?:answers|solutions|explanations|marks|marking|mark ?scheme|memorandum"
    r"|(?:answer|solution) (?:key|sheet|guide|list|set|manual)|(?:model|sample) responses"
    r"|(?:rubric|scoring|grading)(?!.*:$))(?![a-z])|\bkey(?:\W*$| (?:to|for|[(–—-]))|\tanswer$)",
    re.IGNORECASE,
)
_OF_THE_WHOLE_TEST = re.compile(r"(?:answers|solutions|key)$", re.IGNORECASE)
_BEFORE_A_ROW = re.compile(r"[^:]{0,40}(?:answers|solutions|key) *:\s*(?=\(?\d+[.)]\s)", re.I)
_NEXT_IN_ROW = re.compile(r"(?P<gap>[,;]?\s+)(?=\(?(?P<number>\d{1,3})(?:[.):]\s|\)))")
# The list begins within this many lines of a heading that is only like one.
_NEAR = 12
_TABLE_ROW = re.compile(r"(\d{1,3})\t\s*(.+)")


def _parse_entries(text: str) -> list[tuple[int, str]]:
    """Return the numbered answers in a line: one answer, or several letters."""
    if not _ENTRY.sub("", text).strip(",;. \t"):
        return [(int(number), letter) for number, letter in _ENTRY.findall(text)]
    if numbered := NUMBERED.match(text):
        return [(int(numbered["named"] or numbered["bare"]), text[numbered.end() :])]
    return []


def _split_row(number: int, text: str, missing: Collection[int]) -> list[tuple[int, str]]:
    """Return the answers in a row. Only a question that begins no line is looked for in one."""
    entries, start = [], 0
    for gap in _NEXT_IN_ROW.finditer(text):
        found = int(gap["number"])
        fits = found > number if gap["gap"] != " " else found == number + 1
        label = NUMBERED.match(text, gap.end())
        if fits and label and found in missing and gap.start() > start:
            entries.append((number, text[start : gap.start()]))
            number, start = found, label.end()
    return [*entries, (number, text[start:])]


def _is_heading(text: str) -> bool:
    if KEY_HEADING.fullmatch(text):
        return True
    label = match_label(text)
    has_own_place = NUMBERED.match(text) or first_letter(text) is not None
    is_labelled = label and text[label.end() :]
    return bool(_LIKE_A_HEADING.match(text)) and not (has_own_place or is_labelled)


def _normalise_list(lines: Sequence[PastedLine]) -> list[PastedLine]:
    """Return the lines with the heading on its own, and a table's rows as numbered lines."""
    first, *rest = lines
    if heading := _BEFORE_A_ROW.match(first.text):
        row = replace(first, text=first.text[heading.end() :])
        return [replace(first, text=heading[0].strip()), row, *rest]
    if "\t" in first.text:
        for index, line in enumerate(rest):
            if cells := _TABLE_ROW.fullmatch(line.text):
                rest[index] = replace(line, text=f"{cells[1]}. {cells[2]}")
    return [first, *rest]


def begins_key(lines: Sequence[PastedLine], questions: Sequence[OldItem]) -> bool:
    """Whether the first of these lines is the list's heading or, with none, its first answer."""
    has_row = _BEFORE_A_ROW.match(lines[0].text) and not NUMBERED.match(lines[0].text)
    if has_row or _is_heading(lines[0].text):
        nearby = lines[1:_NEAR]
        is_near = has_row or any(
            line.text[:1].isdigit() or _parse_entries(line.text) for line in nearby
        )
        if not (is_near or KEY_HEADING.fullmatch(lines[0].text)):
            return False
        heading, *rest = (line.text for line in _normalise_list(lines))
        entries = [entry for text in rest for entry in _parse_entries(text)]
        if not any(each.number == number for number, _ in entries[:1] for each in questions):
            return False
        goes_on = any(number == questions[-1].number + 1 for number, _ in entries)
        if has_row:
            return len(questions) > 1 and not goes_on
        # "Mark scheme:" may also head a list that is one question's own.
        is_label = match_label(heading)
        if goes_on and heading.endswith(":") and not (is_label or KEY_HEADING.fullmatch(heading)):
            return False
        may_be_own = is_label and not _OF_THE_WHOLE_TEST.search(heading)
        is_own = may_be_own and (goes_on or all(each.is_answered for each in questions))
        return not is_own or bool(_BARE.match(entries[0][1]))
    if not (entries := _parse_entries(lines[0].text)) or entries[0][0] != questions[0].number:
        return False
    _, text = _split_row(*entries[0], {each.number for each in questions})[0]
    text = text or next((line.text for line in lines[1:2]), "")
    is_bare = _BARE.match(text) and questions[1:] and not any(q.is_answered for q in questions)
    return bool(patterns.ANSWER.match(text) or is_bare)


def read_key(lines: Sequence[PastedLine], questions: Sequence[OldItem]) -> Iterator[Problem]:
    """Give each answer to its question, and name the lines that answer none."""
    lines = [line for line in _normalise_list(lines) if line.text]
    listed = [_parse_entries(line.text) for line in lines]
    missing = {each.number for each in questions} - {n for row in listed for n, _ in row}
    owner: OldItem | None = None
    for line, entries, following in zip(lines, listed, [*listed[1:], []], strict=True):
        restarts = not owner or any(number <= owner.number for number, _ in following)
        if KEY_HEADING.fullmatch(line.text):
            continue
        if restarts and _is_heading(line.text):
            yield problem_with(line, "was taken to head the answers, so what follows is in the key")
            continue
        row = [each for entry in entries for each in _split_row(*entry, missing)]
        if len(row) > len(entries) and not all(_BARE.match(text) for _, text in row):
            yield problem_with(line, f"was read as the answers to {len(row)} questions")
        for number, text in row:
            owners = [each for each in questions if each.number == number]
            if owner := owners[0] if len(owners) == 1 else None:
                _add_key_line(owner, text, begins=True)
            else:
                why = f"answers a question {number} that is missing or repeated"
                yield problem_with(line, f"{why}, and was left out")
        if entries or patterns.LEAD_IN.match(line.text) or line.text.startswith("Testname:"):
            continue
        if owner and not patterns.FURNITURE.fullmatch(line.text):
            _add_key_line(owner, line.text, begins=False)
        else:
            yield problem_with(line, "belongs to no question, and was left out")


def _add_key_line(question: OldItem, text: str, *, begins: bool) -> None:
    """Add a line of the list to its question. Words that follow its answer explain it."""
    text, answer = question.take_tags(text), question.answer
    label = match_label(text)
    text = text[label.end() if label else 0 :]
    if label:
        is_answer = label.re is patterns.ANSWER
    elif begins:
        is_answer = not question.is_answered or bool(_BARE.match(text) or _LETTER.match(text))
    else:
        goes_on = not answer or len(answer[-1]) >= FULL_LINE or first_letter(text) is not None
        is_answer = goes_on and not question.solution
    if text and text not in answer:
        (answer if is_answer else question.solution).append(text)
