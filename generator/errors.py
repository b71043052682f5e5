"""The one exception that users are meant to read, as data for the command or the page to word."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Self, TypeVar

T = TypeVar("T")
R = TypeVar("R")

OPTION = "{option}"


@dataclass(frozen=True)
class Trouble:
    """One thing wrong. `place` is a file, or `file:line`.

    `option` is the name of the setting at fault, or of the one that would mend it. No sentence
    names a flag or a field: `remedy` holds OPTION where that setting's name is to stand.
    """

    cause: str
    place: str = ""
    option: str = ""
    remedy: str = ""

    def worded(self, name: Callable[[str], str]) -> str:
        """Return the message, with `name` giving what the reader calls a setting."""
        setting = name(self.option) if self.option else ""
        lead = (self.place, "" if OPTION in self.remedy else setting, self.cause)
        return f"{': '.join(filter(None, lead))} {self.remedy.replace(OPTION, setting)}".strip()


class StatsheetError(Exception):
    """Bad input. Each of its `troubles` says where, what and how to mend it."""

    def __init__(self, cause: str, *, place: object = "", option: str = "", remedy: str = ""):
        super().__init__(cause)
        self.troubles: tuple[Trouble, ...] = (Trouble(cause, str(place), option, remedy),)

    @classmethod
    def of(cls, troubles: Iterable[Trouble]) -> Self:
        error = cls("")
        error.troubles = tuple(dict.fromkeys(troubles))
        return error

    def worded(self, name: Callable[[str], str]) -> str:
        return "\n".join(trouble.worded(name) for trouble in self.troubles)

    def __str__(self) -> str:
        return self.worded("`{}`".format)


class Cancelled(Exception):
    """The caller asked for the work to stop. Nothing was changed."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """Return a sentence (space first) that offers the nearest name, or "" if none is near."""
    # Imported here, as every command and worker loads this module.
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in sorted(known)}
    near = get_close_matches(word[:100].casefold(), by_folded, n=1)
    return f' Did you mean "{by_folded[near[0]]}"?' if near else ""


def gather(work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    """Do the work for every item, so that all of their errors are reported at once."""
    results: list[R] = []
    troubles: list[Trouble] = []
    for item in items:
        try:
            results.append(work(item))
        except StatsheetError as error:
            troubles += error.troubles
    if troubles:
        raise StatsheetError.of(troubles)
    return results
