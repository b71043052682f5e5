"""Checks a page that a unit has recognised, and answers every part of it."""

import re

from tests.solver.answers import Drawing, Findings, Options, Value, Verdicts
from tests.solver.page import replace_words
from tests.solver.page_checks import check_page
from tests.solver.reading import captured, expand, insist, rounding

_SPACES = {Value: "number", Verdicts: "choice", Findings: "text", Drawing: "sketch"}


def _truth(option, truths):
    for wording, truth in truths.items():
        if match := re.fullmatch(expand(wording) + r"\.?", option):
            return bool(truth(*captured(match)) if callable(truth) else truth)
    return insist(False, f"an option is not recognised: {option}")


def _answer(page, prompt, answers):
    text = prompt.ask.text or page.text
    if isinstance(answers, dict):
        found = [answer for wording, answer in answers.items() if re.search(expand(wording), text)]
        insist(len(found) == 1, f"a part is not recognised: {text}")
        answer = found[0]() if callable(found[0]) else found[0]
    else:
        insist(len(page.prompts) == 1, f"a part is not recognised: {text}")
        answer = answers
    if isinstance(answer, Options):
        answer = Verdicts(
            [_truth(option.text, answer.truths) for option in prompt.options], answer.sign_of
        )
    insist(_SPACES[type(answer)] == prompt.space, f"a part has the wrong kind of space: {text}")
    if isinstance(answer, Value):
        rounded = rounding(text)
        routes = {way: rounded(value) for way, value in answer.routes.items()}
        return Value(rounded(answer.exact), routes, rounded)
    return answer


def solve(page, unit, solver):
    """One answer for each prompt, with numbers rounded as it asks.

    A solver returns its one answer or, for a question in parts, an answer for each wording.
    """
    page = replace_words(page, unit.synonyms)
    for check in (check_page, *unit.page_checks):
        check(page)
    answers = solver(page)
    return [_answer(page, prompt, answers) for prompt in page.prompts]
