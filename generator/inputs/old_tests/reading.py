"""What each question of an old test asks, and what its answer is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from string import ascii_uppercase

from generator.bank.text import MAX_LENGTH
from generator.inputs.old_tests.items import OldItem, Problem, problem_with
from generator.inputs.old_tests.lettering import split_by_letter
from generator.inputs.old_tests.lines import FULL_LINE, PastedLine
from generator.inputs.old_tests.parser import OldTestParser
from generator.inputs.old_tests.patterns import PROMPT, SAYS_SO

MOST_OPTIONS = 6
_WORTH = r"[(\[](\d{1,2}(?:\.\d+)?) ?(?:points?|pts?\.?|marks?)[)\]]"
_POINTS = re.compile(rf"^{_WORTH}[\s:.–—-]*|\s*{_WORTH}$", re.IGNORECASE)
_LETTER = re.compile(
    r"[(\[]?([A-H])(?:[.)\]]+(?:\s+(.*))?"
    r"|(?:\s+[–—(-]|[:,](?! ?[A-H]\b)| (?=because|since))\s*(.*)|)",
    re.I,
)
_TRUTH = {"t": "True", "true": "True", "f": "False", "false": "False"}
_TICKED = re.compile(
    r"\s*(?:[✓✔✅]\ufe0f?|[(\[](?:correct|right answer|answer|key)(?: answer)?[)\]]"
    r"|(?:<[-=]+|←|[–—-] ) ?(?:correct|answer)(?: answer)?)\.?$|^[✓✔✅]\ufe0f?\s*",
    re.IGNORECASE,
)
_CROSSED = re.compile(r"\s*(?:[✗✘❌]|[(\[](?:incorrect|wrong)[)\]])$", re.IGNORECASE)
_LONE_NUMBER = re.compile(r"[−$-]*\d[\d.,/]*(?: ?[^\s\d]{1,12})?")
_GIFT = re.compile(r"\{\s*(?:(?:~[^{}=]*)?=[^{}]+|#[\d.:-]+|T|F|TRUE|FALSE)\}")
# Respondus letters the answers of these types as it does options.
_WRITTEN_TYPES = ("E", "ES", "F", "FB", "FIB", "S", "SA")
_LISTED = re.compile(r"(?:[IVX]{1,4}|[ivx]{1,4}|\d{1,2})[.)]\s|[•◦▪*–-]\s")
# A remark at an option's end that says whether it is right. "Sam is WRONG" is the option itself.
_REMARK = re.compile(
    r"\s+(?:[(\[]|[–—-] |<[-=]+ ?|← ?)"
    r"(?P<noted>(?:(?:(?:in)?correct|wrong)(?: answer)?(?: ?[!:.,;–—-]| because| since)"
    rf"|(?:right|yes|no)[!:]|{SAYS_SO}).*?)[)\]]?$"
    r"|(?<!\bis)(?<!\bare)(?<!\bwas)(?<!\bwere)(?<!\bnot)(?<!\bboth)(?<!\ball)(?<!\bthe)\s+"
    rf"(?P<bare>(?-i:(?:IN)?CORRECT|WRONG)(?: answer)?(?:[!:.].*)?|(?-i:(?=T)){SAYS_SO}.*"
    r"|(?<=[.!] )(?:in)?correct(?:[!:.].*)?|<[-=]+|←)$",
    re.IGNORECASE,
)
_SAYS_WRONG = re.compile(r"(?:(?:this|that)\b[\w'’ ]{1,20}?)?\b(?:incorrect|wrong|not?)\b", re.I)
# An answer with no label, at the end of a question's words. "s.d. = 2" is part of a sentence.
_BARE_ANSWER = re.compile(
    rf"(?<=[.?])\n+({_LONE_NUMBER.pattern})$"
    r"|(?<=[.?])(?<!\.\w\.)(?<!dev\.)(?<!prob\.)\s+(?:=>?|-+>|[→⇒])\s*([^\n?_]+)$"
    r"|(?<=[.?!])\s+[(\[]?(true|false|t|f)[)\]]?\.?$"
    r"|(?<!true)(?<!false)(?<!\bor)(?<!\s)(?:\s*[(\[]|\n+|\t| [–—-] )(true|false)[)\]]?\.?$",
    re.IGNORECASE,
)
# What follows an answer's letter, where it names a second: "B, and C" or "B (accept C)".
_ANOTHER_LETTER = re.compile(
    r"\W*(?:(?i:(?:(?:and|or|also|accept|allow|possibly|maybe|plus|option|choice)\W+)+)"
    r"(?:[A-Hb-h]\b|a\b(?! \w))|[A-H](?:\W*$|\)? (?:is |are )?(?:also|too|and|or|accept)))"
)


class _UnusableQuestion(Exception):
    """Says why a question cannot be used."""


@dataclass(frozen=True)
class OldQuestion:
    """A question of an old test. In `text`, a paragraph is a string, and a table's row a tuple.

    `feedback` has a text, perhaps empty, for each option.
    """

    line: int
    text: tuple[str | tuple[str, ...], ...]
    options: tuple[str, ...] = ()
    right: int | None = None
    answer: str = ""
    solution: str = ""
    points: str = ""
    parts: tuple["OldQuestion", ...] = ()
    title: str = ""
    feedback: tuple[str, ...] = ()


def _join(lines: list[str]) -> str:
    text = re.sub(r"(?<=[a-z]-)\n(?=[a-z])", "", "\n".join(lines))
    return " ".join(text.split())


def _paragraphs(lines: list[str]) -> tuple[str | tuple[str, ...], ...]:
    """Return paragraphs, with broken lines rejoined, and table rows, split at their tabs."""
    found: list[str | tuple[str, ...]] = []
    for index, line in enumerate(lines):
        before = lines[index - 1] if index else ""
        beside = *lines[max(0, index - 1) : index], *lines[index + 1 : index + 2]
        broken = len(before) >= FULL_LINE or (line[:1].islower() and before[-1:].isalpha())
        if "\t" in line and any("\t" in each for each in beside) and not _LISTED.match(line):
            found.append(tuple(re.split(r" *\t+ *", line)))
        elif line and broken and isinstance(last := found[-1], str):
            listed = _LISTED.match(line) and not re.search(r"[a-z,=]$", before)
            apart = listed or re.match(r"(?:[IVX]{1,4}\.|•)\s", line) or before.endswith(":")
            found[-1:] = [last, _join([line])] if apart else [_join([last, line])]
        elif line:
            found.append(_join([line]))
    return tuple(found)


def _read_item(item: OldItem) -> OldQuestion:
    text = item.all_text
    if len(text) > MAX_LENGTH:
        raise _UnusableQuestion(f"it is past the limit of {MAX_LENGTH:,} characters")
    if _GIFT.search(text):
        raise _UnusableQuestion("its answers stand in { }. Put each on a line of its own")
    worth = _POINTS.search(text)
    return OldQuestion(
        item.line,
        _paragraphs(_POINTS.sub("", text, count=1).split("\n")),
        answer=_join(item.answer),
        solution=_join([*item.solution, *item.feedback]),
        points=worth[1] or worth[2] if worth else item.headers.get("points", ""),
        title=item.headers.get("title", ""),
    )


def _take_remark(item: OldItem, problems: list[Problem]) -> None:
    """Move a remark such as "(Correct! It is resistant)" from an option to its feedback."""
    text = _join(item.text)
    if _TICKED.search(text) or not (found := _REMARK.search(text)):
        return
    remark = found["noted"] or found["bare"]
    item.text = [text[: found.start()]]
    item.starred = item.starred or not _SAYS_WRONG.match(remark)
    if " " in remark:
        item.feedback.insert(0, remark)
    what = "is a remark on an option, so it does not print"
    problems.append(problem_with(PastedLine(item.line, remark), what))


def _take_stars(items: list[OldItem], options: list[str], answered: bool) -> list[int]:
    """Return the starred options' indexes, and take the stars off. That of z* or t* stays."""
    marked = [at for at, item in enumerate(items) if item.starred or _TICKED.search(options[at])]
    options[:] = (_CROSSED.sub("", _TICKED.sub("", option)) for option in options)
    if marked:
        return marked
    pattern = re.compile(r"^[*∗] ?(?=[^*]+$)|(?: |(?<!\b[zt])(?<!\*))[*∗]$")
    marked = [index for index, option in enumerate(options) if pattern.search(option)]
    if len(marked) == 1 and not (answered and not re.search(r"^\*| \*$", options[marked[0]])):
        options[marked[0]] = pattern.sub("", options[marked[0]], count=1)
        return marked
    return [] if answered else marked


def _fold(text: str) -> str:
    return text.casefold().rstrip(".")


def _find_option(answer: str, options: list[str]) -> tuple[int, str]:
    """Return the option that an answer names, and whatever else it says."""
    folded = list(map(_fold, options))
    if (truth := _TRUTH.get(_fold(answer), "").casefold()) in folded and len(options) == 2:
        return folded.index(truth), ""
    letter = _LETTER.fullmatch(answer)
    if letter and (index := ascii_uppercase.index(letter[1].upper())) < len(options):
        rest = (letter[2] or letter[3] or "").strip()
        repeated = rest.casefold().rstrip(".)")
        beyond = rest[len(folded[index]) :] if repeated.startswith(folded[index]) else rest
        if _ANOTHER_LETTER.match(beyond):
            raise _UnusableQuestion(f'its answer, "{answer[:30]}", names more than one option')
        if repeated not in folded:
            return index, rest
        if folded[index] == repeated:
            return index, ""
    elif folded.count(_fold(answer)) == 1:
        return folded.index(_fold(answer)), ""
    raise _UnusableQuestion(f'its answer, "{answer[:30]}", is not one of its options')


def _take_bare_answer(item: OldItem, problems: list[Problem]) -> None:
    """Move an answer with no label from the end of a question or a part to its key."""
    text = item.all_text
    if not (found := _BARE_ANSWER.search(text)):
        return
    answer = next(filter(None, found.groups()))
    if not item.is_answered:
        item.answer = [answer]
    elif _fold(answer) not in (*_TRUTH, _fold(_join(item.answer))):
        # Beside another answer, a number is one of the question's own.
        return
    item.text, item.loose = text[: found.start()].split("\n"), []
    taken = item.answer == [answer]
    what = "was taken for this question's answer" if taken else "looks like an answer, so was cut"
    problems.append(problem_with(PastedLine(item.line, answer), what))


def _read_optionless(item: OldItem, problems: list[Problem]) -> OldQuestion:
    _take_bare_answer(item, problems)
    question = _read_item(item)
    if not question.text:
        raise _UnusableQuestion("it has no text")
    if truth := _TRUTH.get(_fold(question.answer)):
        return replace(question, options=("True", "False"), right=int(truth == "False"), answer="")
    if question.answer == "True False":
        raise _UnusableQuestion("the mark on its answer, True or False, was lost in copying")
    if re.fullmatch(r"\(?[A-H][.)]?", question.answer):
        raise _UnusableQuestion("its answer is a letter, but it has no lettered options")
    return question


def _share_answers(items: list[OldItem], question: OldItem) -> None:
    """Give each part its piece of one answer such as "(a) 4.5 (b) No", and so for a solution."""
    for whole in (question, items[-1]):
        answers, solutions = (split_by_letter(_join(e)) for e in (whole.answer, whole.solution))
        if len(answers) == len(items) and all(answers.values()):
            whole.answer = []
            for index, text in answers.items():
                items[index].answer = [text]
        if solutions and max(solutions) < len(items):
            whole.solution = []
            for index, text in solutions.items():
                items[index].feedback.append(text)


def _read_question(item: OldItem, problems: list[Problem]) -> OldQuestion:
    items = [item.items[index] for index in sorted(item.items)]
    if (kind := item.headers.get("type", "").upper()) == "MT":
        raise _UnusableQuestion("it is a matching question")
    if kind in _WRITTEN_TYPES and items and not any(any(each.answer) for each in items):
        typed = (_join([each.all_text]) for each in items)
        notes = [text for each in items for text in (*each.solution, *each.feedback)]
        item = replace(item, answer=[" or ".join(typed)], solution=[*item.solution, *notes])
        return _read_optionless(item, problems)
    if missing := set(range(len(items))) - item.items.keys():
        raise _UnusableQuestion(f"it has no option {ascii_uppercase[min(missing)]}")
    if not items:
        return _read_optionless(item, problems)
    _share_answers(items, item)
    for each in items:
        _take_remark(each, problems)
    question, parts = _read_item(item), list(map(_read_item, items))
    options = [_join(each.text) for each in items]
    answers = list(dict.fromkeys(filter(None, (question.answer, *(p.answer for p in parts)))))
    stars = _take_stars(items, options, bool(answers))
    prompts = all(PROMPT.match(each) or each.endswith("?") for each in options)
    in_parts = prompts or any(part.answer for part in parts[:-1])
    names_one = len(answers) == 1 and (
        _LETTER.fullmatch(answers[0]) or _fold(answers[0]) in map(_fold, options)
    )
    if in_parts and not (stars or question.answer or names_one):
        for each in items:
            _take_bare_answer(each, problems)
        return replace(question, parts=tuple(map(_read_item, items)))
    named = [_find_option(answer, options) for answer in answers]
    rights = {*stars, *(index for index, _ in named)}
    if len(rights) != 1:
        letters = " and ".join(ascii_uppercase[index] for index in sorted(rights))
        none = 'no option is marked right. Put * before one, or add a line such as "Answer: B"'
        raise _UnusableQuestion(f"{letters} are each marked right" if rights else none)
    if not 2 <= len(options) <= MOST_OPTIONS or not all(options) or not question.text:
        raise _UnusableQuestion(
            f"it needs some text, and from 2 to {MOST_OPTIONS} options that have some"
        )
    problems += _option_problems(items, options)
    right = rights.pop()
    feedback = [_join([*each.feedback, *(line.text for line in each.loose)]) for each in items]
    notes = [*(rest for _, rest in named), question.solution, feedback[right]]
    feedback[right] = ""
    solution = _join([*notes, *(text for each in items for text in each.solution)])
    question = replace(question, options=tuple(options), feedback=tuple(feedback), right=right)
    return replace(question, answer="", solution=solution)


def _option_problems(items: list[OldItem], options: list[str]) -> Iterator[Problem]:
    after = ascii_uppercase[len(items)]
    for item, option in zip(items, options, strict=True):
        for line in item.loose:
            yield problem_with(line, "follows an option, so only the key has it")
        if re.search(rf"\s{after}\.\s+\S", option, re.IGNORECASE):
            what = f"was read as one option. If it holds {after} too, put that on its own line"
            yield problem_with(PastedLine(item.line, option), what)


@dataclass(frozen=True)
class OldTest:
    title: str
    questions: tuple[OldQuestion, ...]
    problems: tuple[Problem, ...]


def read_old_test(text: str) -> OldTest:
    parser = OldTestParser(text)
    questions, problems = [], parser.problems
    for item in parser.questions:
        try:
            questions.append(_read_question(item, problems))
        except _UnusableQuestion as why:
            problems.append(Problem(item.line, f"Question {item.number} was left out: {why}."))
    return OldTest(parser.title, tuple(questions), tuple(problems))
