"""Finds words that have changed while the answer has not. Only the teacher can judge those."""

from difflib import SequenceMatcher
from typing import NamedTuple

from generator.app.authoring.form import Form, Part, Text


class Run(NamedTuple):
    """Words of a text: some that are `kept`, or else some `gone` and some `new` in their place."""

    kept: str = ""
    gone: str = ""
    new: str = ""


def find_new_words(before: Form, form: Form) -> list[list[Run]]:
    """Return each text that students read in which words have changed under an old answer."""
    old_texts, texts = before.texts(), form.texts()
    # In a whole question the options are the teacher's own answer, and parts may have moved.
    paths = [*form.asked(), *(path for path in texts if "/choices/" in path and not form.whole)]
    old_answers = [*map(_answer, before.parts)]
    old_asks = [each.ask.shown for each in before.parts]
    found = []
    for path in paths:
        parts = form.parts if path == "question" else [form.parts[int(path.split("/")[1])]]
        has_moved = form.whole and path != "question" and parts[0].ask.shown in old_asks
        if not has_moved and any(_answer(each) in old_answers for each in parts):
            runs = _compare(old_texts.get(path, Text()).shown, texts[path].shown)
            found += [runs] if any(each.gone or each.new for each in runs) else []
    return found


def _answer(part: Part) -> tuple[object, ...]:
    """Return what a teacher would change to give the part another answer."""
    options = [(each.right, each.condition) for each in part.choices]
    return part.kind, part.answer, part.upper, options


def _compare(old: str, new: str) -> list[Run]:
    was, now = old.split(), new.split()
    # Capitals and stops change no answer.
    first, second = ([word.rstrip(".,;:?").casefold() for word in each] for each in (was, now))
    return [
        Run(" ".join(now[c:d]))
        if step == "equal"
        else Run(gone=" ".join(was[a:b]), new=" ".join(now[c:d]))
        for step, a, b, c, d in SequenceMatcher(None, first, second, autojunk=False).get_opcodes()
    ]
