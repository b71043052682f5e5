"""The one exception that users are meant to read."""

from collections.abc import Callable, Iterable
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


class StatsheetError(Exception):
    """Bad input. The message says where, what and how to mend it."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence, with its leading space, that offers the nearest name; empty if none is near."""
    by_folded = {name.casefold(): name for name in sorted(known)}
    near = get_close_matches(word[:100].casefold(), by_folded, n=1)
    return f' Did you mean "{by_folded[near[0]]}"?' if near else ""


def gather(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Do the work for every item, so that all of their errors are reported at once."""
    results, errors = [], []
    for item in items:
        try:
            results.append(work(item))
        except StatsheetError as error:
            errors.append(str(error))
    if errors:
        raise StatsheetError("\n".join(dict.fromkeys(errors)))
    return results
