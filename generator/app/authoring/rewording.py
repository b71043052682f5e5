"""Writes a form that holds only a question's words into a copy of its template."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from generator.app.authoring.chips import is_changed, numbers_in, write_text
from generator.app.authoring.form import Chip, Form, Text
from generator.app.authoring.opening import Original, truth_of
from generator.bank import yamlfile
from generator.bank.inheritance import TemplateMerger, items_of, value_of
from generator.bank.model import key_name
from generator.errors import StatsheetError, Trouble
from generator.files import override_files
from generator.record.answer_text import key_text
from generator.record.answers import Calculated

_VARYING = ("story", "branch", "case", "line", "cell")
# It prints those two words or nothing, so no key can rest on it.
_IN_CONTEXT = "{{ story.in_context }}"
# One word of a line put for another asks a different question.
_RIVALS = (
    "more|greater|larger|higher|above|over|longer  less|fewer|smaller|lower|below|under|shorter"
    "  at least  at most  exactly",
    "positive  negative",
    "increases?|rises?  decreases?|falls?",
    "largest|greatest|highest|maximum  smallest|lowest|minimum",
    "left  right",
    "with replacement  without replacement",
    "mean|average  median  mode",
    "standard deviation  variance  interquartile range",
    "slope|gradient  intercept",
    "explanatory  response",
    "true  false",
    "two  three  four  five  six  seven  eight  nine  ten",
)
_FILE_KEYS = ("id", "title", "in_unit", "part", "tags", "concept", "as_typed", "same_case")


def _placed(text: Text, within: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str, str]]:
    """Yield what may not be lost: the stretches that each is in, its markup and its name."""
    for piece in text.pieces:
        if isinstance(piece, Chip):
            if (piece.kind not in ("symbol", "mark") and piece.source != _IN_CONTEXT) or within[
                -1:
            ] == ("story",):
                yield within, piece.source, piece.label
        elif isinstance(piece, Text) and piece.kind not in _VARYING:
            yield from _placed(piece, within)
        elif isinstance(piece, Text):
            if piece or piece.kind in ("line", "cell"):
                yield within, piece.source or piece.kind, piece.shown[:40]
            yield from _placed(piece, (*within, piece.source, piece.kind))


def _find_lost(old: Text, new: Text, asked: list[Text]) -> str:
    before, after = (Counter(each[:2] for each in _placed(text)) for text in (old, new))
    labels = {each[:2]: each[2] for text in (new, old) for each in _placed(text)}
    kinds = {chip.source: chip.kind for chip in old.chips}
    for within, source in before - after:
        label = f"“{labels[within, source]}”"
        if source in ("line", "cell"):
            return "The table must keep all of its cells."
        if source not in kinds:
            return f"{label} differs from copy to copy, so it can be reworded but must stay."
        if kinds[source] == "elsewhere":
            return "The “…” holds words that other copies print, so it must stay."
        place = "among its tinted words" if within and "cell" not in within else "where it was"
        place = place if any(chip.source == source for chip in new.chips) else "on the page"
        return f"The key rests on {label}, so it must stay {place}."
    anywhere = {
        source for text in (old, *asked) for within, source, _ in _placed(text) if not within
    }
    for within, source in after - before:
        if (within, source) not in before and (source not in anywhere or "story" in within):
            return f"“{labels[within, source]}” would be wrong here in other copies."
    return ""


def _find_typed_out(old: Text, new: Text, values: dict[Decimal, str], phrases: set[str]) -> str:
    for number in numbers_in(new.words()) - numbers_in(old.words()):
        # 0 and 1 belong to the subject: "when x is 0", "for each 1 more".
        if number in values and number not in (0, 1):
            return f"{values[number]} Typed out, {number} would not match the other copies’ keys."
    # A story's own sentence is printed only with that story, so it may name its things.
    before, after = (_shared_words(text) for text in (old, new))
    for phrase in sorted(phrases):
        pattern = rf"(?i)\b{re.escape(phrase)}\b"
        if len(re.findall(pattern, after)) > len(re.findall(pattern, before)):
            return (
                f"“{phrase}” changes from copy to copy, so it cannot be typed out. Insert its chip."
            )
    return ""


def _shared_words(text: Text) -> str:
    words = (
        _shared_words(p) if isinstance(p, Text) and p.kind not in ("story", "branch", "case") else p
        for p in text.pieces
    )
    return "".join(each if isinstance(each, str) else " " for each in words)


def _find_reversal(old: Text, new: Text) -> str:
    for line in _RIVALS:
        before, after = (
            {
                words: re.findall(rf"\b(?:{words})\b", text.words().lower())
                for words in line.split("  ")
            }
            for text in (old, new)
        )
        lost = [found[-1] for words, found in before.items() if len(found) > len(after[words])]
        gained = [found[-1] for words, found in after.items() if len(found) > len(before[words])]
        if lost and gained:
            return f"The key is worked out for “{lost[0]}”, so it cannot become “{gained[0]}”."
    return ""


def find_refusals(original: Original, form: Form) -> Iterator[Trouble]:
    """Yield each change that would part the key from the page, with its text as its place."""
    old_texts, asked = original.form.texts(), list(original.form.asked().values())
    if old_texts.keys() != (texts := form.texts()).keys():
        raise StatsheetError(
            "This question has changed since it was opened.", remedy="Reload the page."
        )
    chips = [
        chip for text in old_texts.values() for chip in text.chips if chip.source != chip.label
    ]
    answers = (part.answer for part in original.filled.question.parts)
    values = {
        n: "That is the answer in this copy."
        for a in answers
        if isinstance(a, Calculated)
        for n in numbers_in(key_text(a))
    }
    for chip in (each for each in chips if each.kind != "symbol" and each.label != "Plot"):
        said = "The table" if chip.kind == "exhibit" else f"“{chip.label}”"
        if chip.kind == "exhibit" or "{" in chip.source or "<" in chip.source:
            values |= dict.fromkeys(
                numbers_in(f"{chip.label} {chip.detail}"), f"{said} changes from copy to copy."
            )
    drawn = (
        chip
        for chip in chips
        if chip.kind == "value" and re.search(r"story\.|person\(|teacher\(|^<\d", chip.source)
    )
    phrases = {
        chip.label
        for chip in drawn
        if re.fullmatch(r"[^\d]{3,}", chip.label) and chip.source != _IN_CONTEXT
    }
    for path, old in old_texts.items():
        new = texts[path]
        if not is_changed(new) or (not new and path.endswith("solution")):
            continue
        cause = (
            old.locked or ("" if new else "This cannot be empty.") or _find_lost(old, new, asked)
        )
        if cause := cause or _find_typed_out(old, new, values, phrases) or _find_reversal(old, new):
            yield Trouble(cause, path)


def find_doubts(original: Original, form: Form) -> Iterator[Trouble]:
    """Yield numbers that have changed places, which is as often a slip as a better sentence."""
    texts = form.texts()
    for path, old in original.form.texts().items():
        before, after = (
            list(dict.fromkeys(chip.label for chip in text.chips if numbers_in(chip.label)))
            for text in (old, texts[path])
        )
        moved = [
            a for a, b in zip(before, (n for n in after if n in before), strict=False) if a != b
        ]
        if moved:
            cause = f"“{moved[0]}” has moved past another number."
            yield Trouble(cause, path, remedy="The key takes each to mean what it did.")


def reworded_keys(original: Original, form: Form) -> dict[str, Any]:
    """Return the keys of a copy that stands alone, with the form's words."""
    problems: list[yamlfile.Problem] = []
    with override_files(original.files):
        cases = TemplateMerger(original.root, problems, verdicts=False).cases()
    copies = {name: _copy(case) for name, case in cases.items()}
    shown = copies[original.filled.case.case]
    is_dealt = not (original.template.same_case or original.template.case)
    for path, text in form.texts().items():
        if is_changed(text):
            steps = path.split("/")
            truths = {truth_of(row) for row, _ in _find_texts(shown, steps, text.source)}
            # Other copies that had the same words go on having them.
            for case in copies.values() if is_dealt else (shown,):
                for row, key in list(_find_texts(case, steps, text.source)):
                    if truth_of(row) in truths:
                        new = write_text(text, other_case=case is not shown)
                        row[key] = yamlfile.Scalar(new, quoted=bool(new))
    if "" in copies:
        return dict(shown)
    head = {key: value for key, value in shown.items() if key_name(key) in _FILE_KEYS}
    return head | {
        "cases": {
            name: {k: v for k, v in case.items() if k not in head} for name, case in copies.items()
        }
    }


def _copy(node: Any) -> Any:
    """Copy the nodes, so that cases and aliases share none."""
    if isinstance(node, dict):
        return yamlfile.Mapping({key: _copy(value) for key, value in node.items()}, node.place)  # type: ignore[attr-defined]
    return (
        yamlfile.Sequence(map(_copy, node), node.place)
        if isinstance(node, yamlfile.Sequence)
        else node
    )


def _find_texts(case: yamlfile.Mapping, steps: list[str], source: str) -> Iterator[tuple[Any, Any]]:
    """Yield the block or list, and the key in it, wherever the field has this text."""
    blocks = [case]
    if steps[0] == "parts":
        task = (items_of(value_of(case, "parts")) or [case])[int(steps[1]) : int(steps[1]) + 1]
        blocks, steps = (
            [*task, *(v for each in task for v in items_of(value_of(each, "verdicts")))],
            steps[2:],
        )
    for block in blocks:
        for key in (key for key in block if key_name(key) == steps[0]):
            rows = block[key] if isinstance(block[key], list) else []
            places: list[tuple[Any, Any]] = [(block, key), *((rows, n) for n in range(len(rows)))]
            for holder, at in places:
                if isinstance(row := holder[at], dict):
                    holder, at = row, next((k for k in row if key_name(k) == "text"), None)
                if at is not None and holder[at] == source:
                    yield holder, at
