"""Splits a name from what a teacher wrote beside it, which must never reach the paper."""

import re
from collections import Counter
from collections.abc import Sequence

from generator.inputs.rosters.names import is_note, is_plain_name

_NAME = re.compile(r"(?![a-z]$)[^\W\d_]([A-Za-z .,'-]|[^\x00-\x7f])*")
_ASIDE = re.compile(r" ?[(\[（][^)\]）]*[)\]）]?")
_REMARK = re.compile(
    r" ?[:;|]| [-–—/=]+>? | [-–—]|[-–—] |—|--| ?[*†]+( |$)| <?\S+@\S|,? #?\d[\d.,/]*%?(?!\w)"
    r"|,? [A-F][-+]$|,? (IEP|ELL|ESL|EAL|SEND|EHCP|ADHD|SPED)\b"
    r"|,? (?i:iep|absent|dropped|withdrawn|transferred|dyslexi[ac]|(extra|extended) time"
    r"|large print)\b| [*#][a-z][a-z ]+\*?$"
)
# After a whole name. Particles, as in "de la Cruz", are short and come before a capital.
_PLAIN_WORDS = re.compile(r"[A-Z]\S* (?:\S+ )*?[A-Z][^\s,]*(, [a-z][a-z ]*| [a-z]{4,} [a-z ]+)")
_LEADING_NUMBER = re.compile(r"#?\d+ (?:[-–] )?(?=[^\W\d_]\S* \S)")
_NUMBERED = re.compile(r"(?P<stem>.*) (?P<number>#?\d{1,9}|\(\d\))")
_PLACEHOLDER = re.compile("(student|pupil|learner|candidate|seat|table|team|group|pair)( n.*)?")


def split_remarks(texts: Sequence[str]) -> list[tuple[str, str]]:
    """Split each text into a name and a remark. A number that belongs to the name stays."""
    found = [(text, _NUMBERED.fullmatch(text)) for text in texts]
    stems = Counter((match["stem"] if match else text).casefold() for text, match in found)
    return [
        (text, "") if match and _is_in_name(match, stems) else split_remark(text)
        for text, match in found
    ]


def _is_in_name(numbered: re.Match[str], stems: Counter[str]) -> bool:
    """Whether the number makes a stand-in, as in "Student 12", or tells two namesakes apart."""
    stem, number = numbered["stem"].casefold(), numbered["number"]
    is_stand_in = _PLACEHOLDER.fullmatch(stem) or (stem.isalpha() and number[0] == "#")
    is_namesake = stems[stem] == 2 and number.strip("#()") in ("1", "2")
    return bool(is_stand_in) or is_namesake or stems[stem] > 2


def split_remark(text: str) -> tuple[str, str]:
    """Split a text into name and remark. One that begins as no name does ("=1+1") is whole."""
    if len(text) > 400:
        return text, ""
    name, remarks = text, []
    if number := _LEADING_NUMBER.match(name):
        name, remarks = name[number.end() :], [number[0]]
    if (aside := _ASIDE.search(name)) and _NAME.fullmatch(_cut_at_remark(name[: aside.start()])[0]):
        name, remarks = _ASIDE.sub("", name), remarks + _ASIDE.findall(name)
    name, rest = _cut_at_remark(name)
    return name, " ".join(filter(None, (one.strip(" ,") for one in [*remarks, rest])))


def is_remarked_name(text: str) -> bool:
    """Whether a line that could pass for a note, as "Kai Wu (room 4)" could, is a student's."""
    name, remark = split_remark(text)
    return is_plain_name(name) and bool(remark) and not remark[0].isdigit() and not is_note(name)


def _cut_at_remark(text: str) -> tuple[str, str]:
    at = len(text)
    if (remark := _REMARK.search(text)) and _NAME.fullmatch(text[: remark.start()]):
        at = remark.start()
    if words := _PLAIN_WORDS.fullmatch(text[:at]):
        at = words.start(1)
    return text[:at].rstrip(" ,") if at < len(text) else text, text[at:]
