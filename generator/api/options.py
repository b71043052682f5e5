"""What a caller passes in: options, and something to hear notices with."""

import re
from typing import TYPE_CHECKING

from pydantic import ValidationError

from generator.bank.model import explain
from generator.bank.plan import OptionKeys
from generator.bank.yamlfile import Mapping, Place
from generator.errors import StatsheetError


class Options(OptionKeys):
    """The command's options, under the same names, except that --questions is `size`."""

    if not TYPE_CHECKING:

        def __init__(self, **options):
            try:
                super().__init__(**options)
            except ValidationError as error:
                nowhere = Mapping()
                nowhere.place = Place("", 0)
                lines = (message for _, message in explain(error, nowhere))
                text = "\n".join(lines).replace("`size`", "`questions`")
                raise StatsheetError(re.sub(r"`(\w+)`", r"--\1", text)) from error


class Listener:
    """Hears nothing. Override what you want to show."""

    def notice(self, message: str) -> None:
        """Something that the user should know, though the work goes on."""

    def progress(self, stage: str, done: int, total: int) -> None:
        """How far a long piece of work has come."""


DEFAULTS = Options()
QUIET = Listener()
