"""What a caller passes in: options, and something to hear notices with."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from generator.bank.model import explain
from generator.bank.option_keys import OptionKeys
from generator.bank.yamlfile import Mapping, Place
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
    nowhere = Mapping()
    nowhere.place = Place("", 0)
    names = [str(each["loc"][0]) for each in error.errors()]
    troubles = []
    for _, message in explain(error, nowhere):
        if name := next((name for name in names if f"`{name}`" in message), ""):
            troubles.append(Trouble("", "", name, message.replace(f"`{name}`", OPTION)))
        else:
            troubles.append(Trouble(message))
    return troubles


def given(options: OptionKeys) -> dict[str, Any]:
    """The options that were set."""
    return {n: v for n, v in options if v is not None and n in OptionKeys.model_fields}


def only(options: OptionKeys, names: set[str]) -> OptionKeys:
    return OptionKeys.model_construct(**{n: v for n, v in given(options).items() if n in names})


def refuse_others(options: OptionKeys, allowed: set[str], cause: str) -> None:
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


DEFAULTS = Options()
QUIET = Listener()
