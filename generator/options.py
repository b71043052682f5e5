"""What a caller passes in: options, and something to hear notices with."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from generator.bank.model import explain
from generator.bank.option_keys import OPTIONS, Group, OptionKeys, options_in
from generator.bank.yamlfile import Mapping
from generator.errors import OPTION, Cancelled, StatsheetError, Trouble


class Options(OptionKeys):
    """The command's options, under the same names, except that its questions are `size`."""

    if not TYPE_CHECKING:

        def __init__(self, **options):
            try:
                super().__init__(**options)
            except ValidationError as error:
                raise StatsheetError.of(_troubles(error)) from error


def _troubles(error: ValidationError) -> list[Trouble]:
    names = [str(each["loc"][0]) for each in error.errors()]
    troubles = []
    for _, message in explain(error, Mapping()):
        if name := next((name for name in names if f"`{name}`" in message), ""):
            troubles.append(Trouble("", "", name, message.replace(f"`{name}`", OPTION)))
        else:
            troubles.append(Trouble(message))
    return troubles


def given(options: OptionKeys) -> dict[str, Any]:
    """The options that were set."""
    return {n: v for n, v in options if v is not None and n in OPTIONS}


def only(options: OptionKeys, *groups: Group) -> OptionKeys:
    """Return the options of these groups alone."""
    names = options_in(*groups)
    return OptionKeys.model_construct(**{n: v for n, v in given(options).items() if n in names})


def kept_in(part: str, options: OptionKeys) -> dict[str, Any]:
    """Return those that were set and that this part of a record keeps, as it keeps them."""
    kept = {name: value for name, value in given(options).items() if OPTIONS[name].kept == part}
    # No limit on the pages, and no one printout, are both stored as None.
    lifted = (("pages", 0), ("printout", "any"))
    return {name: None if (name, value) in lifted else value for name, value in kept.items()}


def refuse_others(options: OptionKeys, allowed: Iterable[str], cause: str) -> None:
    if others := sorted(given(options).keys() - allowed):
        raise StatsheetError.of(Trouble(cause, option=name) for name in others)


class Listener:
    """Hears nothing, and cancels nothing. Override what you want."""

    def notice(self, message: str) -> None:
        """Something that the user should know, though the work goes on."""

    def progress(self, stage: str, done: int, total: int) -> None:
        """How far a long piece of work has come."""

    def cancelled(self) -> bool:
        """Asked at every step. Once it is true, the work raises Cancelled and changes nothing."""
        return False


def stepping(listener: Listener, stage: str) -> Callable[[int, int], None]:
    """What long work calls after each step, with how many are done and how many there are."""

    def step(done: int, total: int) -> None:
        listener.progress(stage, done, total)
        if listener.cancelled():
            raise Cancelled

    return step


DEFAULTS = Options.model_construct()
QUIET = Listener()
