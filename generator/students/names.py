"""Compares students' names and ids, and gives namesakes labels that tell them apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache

from generator.grouping import group_by
from generator.record.document import Student

_ALIKE = 0.8


def fold_name(text: str) -> str:
    """Return the text without what typing alone changes: case, spacing and curly apostrophes."""
    return " ".join(unicodedata.normalize("NFC", text).replace("’", "'").casefold().split())


def plain_id(text: str) -> str:
    """Return an id without the leading zeros that Excel drops, or the ".0" that others add."""
    return re.sub(r"\.0+$", "", fold_name(text)).lstrip("0") or text[:1]


@lru_cache(maxsize=8192)
def name_words(name: str) -> tuple[str, ...]:
    """Return a name's words in order, without accents or punctuation."""
    letters = (c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return tuple(re.findall(r"[^\W\d]+|\d+", fold_name("".join(letters)).replace("'", "")))


def are_alike(one: str, other: str) -> bool:
    """Say whether two names could be one person's. That is never more than a reason to ask."""
    mine, theirs = name_words(one), name_words(other)
    numbers = [{word for word in words if word.isdigit()} for words in (mine, theirs)]
    if not (mine and theirs) or (all(numbers) and numbers[0] != numbers[1]):
        return False
    shorter, longer = sorted((mine, theirs), key=lambda words: len("".join(words)))
    # "Sam Lee" or "Sam L." for "Samantha Lee", or a middle name added.
    if all(any(word.startswith(start) for word in longer) for start in shorter):
        return True
    spellings = ((mine, theirs), (sorted(mine), sorted(theirs)))
    matchers = (SequenceMatcher(None, " ".join(a), " ".join(b)) for a, b in spellings)
    return any(each.quick_ratio() >= _ALIKE and each.ratio() >= _ALIKE for each in matchers)


def confirms_id(known: str, listed: str) -> bool:
    """Say whether a name is near enough to a student's to confirm an id that they share."""
    mine, theirs = name_words(known), name_words(listed)
    if not (mine and theirs) or sorted(mine) == sorted(theirs):
        return bool(mine and theirs)
    return mine[0][0] == theirs[0][0] and (bool({*mine} & {*theirs}) or are_alike(known, listed))


def is_respelt(known: str, listed: str) -> bool:
    """Say whether names are alike, but not one first name's two endings, as Maria and Mario are."""
    if not are_alike(known, listed):
        return False
    one, other = name_words(known)[0], name_words(listed)[0]
    return one == other or (one[:-1] not in (other, other[:-1]) and other[:-1] != one)


def number_twins(students: Sequence[Student]) -> list[Student]:
    """Return the students, with a number for each whom neither an id nor a section sets apart.

    A number that a student has already stays.
    """
    details = [(fold_name(s.name), plain_id(s.id), fold_name(s.section)) for s in students]
    groups, result = group_by(range(len(students)), lambda at: details[at]), list(students)
    for places in (each for each in groups.values() if len(each) > 1):
        last = max(students[at].twin for at in places)
        for number, at in enumerate((at for at in places if not students[at].twin), last + 1):
            result[at] = replace(students[at], twin=number)
    return result


def with_twin_number(name: str, student: Student) -> str:
    return f"{name} #{student.twin}" if student.twin else name


def student_labels(students: Sequence[Student]) -> list[str]:
    """Return what each is called in a message: the name, and whatever sets a namesake apart."""
    names = Counter(fold_name(each.name) for each in students)
    places = Counter((fold_name(each.name), fold_name(each.section)) for each in students)
    labels = []
    for each in number_twins(students):
        name = fold_name(each.name)
        section = each.section if places[name, fold_name(each.section)] < names[name] else ""
        apart = (each.id or section) if names[name] > 1 else ""
        label = f"{each.name} ({apart})" if apart else each.name
        labels.append(with_twin_number(label, each) if each.name else each.id)
    return labels


def labels_by_key(students: Iterable[Student]) -> dict[str, str]:
    listed = list(students)
    return {each.key: label for each, label in zip(listed, student_labels(listed), strict=True)}


def find_students(students: Sequence[Student], wanted: str) -> list[int]:
    """Return the places of those whom a teacher means by this label, name or id."""
    text = fold_name(wanted)
    for readings in (
        [(label,) for label in student_labels(students)],
        [(s.name, f"{s.name} ({s.id})", f"{s.name} ({s.section})") for s in students],
    ):
        if found := [at for at, each in enumerate(readings) if text in map(fold_name, each)]:
            return found
    return [at for at, s in enumerate(students) if s.id and plain_id(s.id) == plain_id(wanted)]
