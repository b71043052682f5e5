"""Reads the drafts that releases up to 0.5 kept: of the fixed-question form, and of Reword."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from itertools import count
from string import ascii_lowercase

from generator.app.authoring.chips import TextOpener
from generator.app.authoring.form import Form, Option, Part, Text
from generator.app.authoring.opening import Original
from generator.bank.model import FileErrors
from generator.bank.text import ParsedText
from generator.files import override_files
from generator.inputs.old_tests.templates import number_keys
from generator.record.answers import Choice, Written
from generator.record.document import Question
from generator.record.file import content_code
from generator.record.plain import plain_blocks, plain_text

Fields = Mapping[str, list[str]]
_FORMULAS = r"(?:\{\{.*?\}\}(?!\})|\$\$.+?\$\$|(?<!\\)\$(?=\S)[^$]*?(?<![\s\\])\$(?!\d))+"
_CONDITIONS = {"if": "in some copies:", "elif": "in others:", "else": "otherwise:", "endif": "end"}
_BLANK = re.compile(r"«[^«»]*»")


def wording_code(question: Question) -> str:
    """Return a code for a question's words and numbers, which names a draft of a change to it."""
    blocks, texts = [question.stem], []
    for part in question.parts:
        blocks += [part.ask, part.solution]
        if isinstance(part.answer, Choice):
            blocks += [option.content for option in part.answer.options]
        elif isinstance(part.answer, Written):
            texts.append(plain_text(part.answer.model))
        texts += [plain_text(line.text) for line in part.rubric]
    return content_code("\n".join((*map(plain_blocks, blocks), *texts)).splitlines())


def from_fixed_form(fields: Fields) -> Form:
    def field(name: str) -> str:
        return "".join(fields.get(name, [])[:1]).replace("\r\n", "\n")

    def text(name: str) -> Text:
        return Text(pieces=[field(name)])

    options = enumerate(fields.get("options", []))
    part = Part(
        kind="number"
        if field("kind") == "number"
        else "model"
        if field("kind") == "text"
        else "choices",
        choices=[
            Option(text=Text(pieces=[o]), right=str(at) == field("right")) for at, o in options
        ],
        ordered=bool(field("keep_order")),
        answer=field("number"),
        unit=text("unit"),
        model=text("model"),
        solution=text("solution"),
        points=field("points"),
    )
    # That form read a unit, a fraction or a tolerance from the answer's own box.
    if part.kind == "number" and (keys := number_keys(part.answer, "")):
        part.kind = "fraction" if "fraction" in keys else "number"
        part.answer, part.unit = keys[part.kind], part.unit or Text(pieces=[keys["unit"]])
        part.more = {"tolerance": keys["tolerance"]} if keys["tolerance"] else {}
    plain = {name: field(name) for name in ("title", "picture", "alt")}
    return Form.model_validate(
        {"question": text("question"), "parts": [part], "more": {"as_typed": "true"}, **plain}
    )


def from_reword_form(fields: Fields, original: Original) -> tuple[Form, list[str]]:
    """Return the form with the draft's words, and those of its boxes that have no place in it."""
    form, opener, left = original.form.model_copy(deep=True), original.opener(), []
    texts = form.texts()
    for key, (typed, *_) in fields.items():
        path = re.sub(r"^/(cases/[^/]+/)?|/verdicts/\d+|verdicts/\d+/|/text$", "", key.lower())
        path = re.sub(r"(?<=parts/)[a-l]", lambda part: str(ascii_lowercase.index(part[0])), path)
        path = path if path.startswith(("question", "parts/")) else f"parts/0/{path}"
        # Options were numbered as the template lists them, so each is known by its likeness.
        field = re.sub(r"/\d+$", "", path)
        rivals = [text for at, text in texts.items() if at.startswith(field) and text]
        typed = typed.replace("\r\n", "\n").strip()
        with override_files(original.files):
            boxes = [(text, *_old_box(text.source, opener)) for text in rivals]
            best = max(boxes, key=lambda box: _likeness(box[1], typed), default=None)
            if best is None or (
                field != path and _likeness(best[1], typed) < 0.5 and len(boxes) > 1
            ):
                left.append(typed)
            elif best[1].split() != typed.split():
                text, _, blanks = best
                source = _BLANK.sub(lambda blank: blanks.get(blank[0], blank[0]), typed)  # noqa: B023
                asks = field.endswith(("question", "ask"))
                inline = not (asks or field.endswith(("solution", "cells")))
                try:
                    new = ParsedText(source, [], original.template.place)
                    text.pieces = opener.open(new, inline=inline, asks=asks).pieces
                except FileErrors:
                    left.append(typed)
    return form, left


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()


def _old_box(source: str, opener: TextOpener) -> tuple[str, dict[str, str]]:
    """Return a text as Reword showed it, and the markup of each of its «blanks»."""
    blanks: dict[str, str] = {}

    def blank(found: re.Match[str]) -> str:
        if keyword := re.match(r"\{%-?\s*(\w+)", found[0]):
            label = _CONDITIONS.get(keyword[1], keyword[1])
        elif not (label := " ".join(plain_blocks(opener.fill(found[0])[:1]).split())):
            name = re.search(r"[A-Za-z][\w.]*", found[0])
            label = re.sub(r"[_.]", " ", name[0].removeprefix("story.")) if name else "value"
        label = label if len(label) <= 60 else f"{label[:60].rpartition(' ')[0]}…"
        names = (f"«{label} ({n})»" if n > 1 else f"«{label}»" for n in count(1))
        return next(name for name in names if blanks.setdefault(name, found[0]) == found[0])

    return re.sub(rf"(?s)\{{%.*?%\}}|{_FORMULAS}", blank, source), blanks
