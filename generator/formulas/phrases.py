"""The functions that put values into words and equations."""

from decimal import Decimal
from typing import Any

from generator.bank.maths import add_brackets, parse_maths, row
from generator.formulas.attempt import Attempt
from generator.formulas.display import Ratio, as_maths, as_text, number_row, shorten
from generator.formulas.faults import Misuse
from generator.formulas.people import numbered_role
from generator.formulas.values import Items
from generator.formulas.wording import article, capitalise
from generator.record.blocks import Math
from generator.record.symbols import THIN_SPACE
from generator.stats.rounding import as_fraction
from generator.words import join_words, spell_number

_LOGARITHMS: dict[str, tuple[str | Math, ...]] = {
    "": (),
    "ln": parse_maths(r"\ln").items,
    "log10": parse_maths(r"\log_{10}").items,
}


def cap(text: Any) -> str:
    """With a capital first letter."""
    return capitalise(as_text(text))


def an(text: Any) -> str:
    """With "a" or "an" before it. In text, an article before a value is corrected anyway."""
    return f"{article(as_text(text))} {as_text(text)}"


def plural(number: Decimal, one: str, many: str = "") -> str:
    """The number with its noun: "1 point", "3 points"."""
    return f"{as_text(number)} {one if as_text(number) == '1' else many or one + 's'}"


def spelled(number: int) -> str:
    """A whole number in words, to start a sentence: "twenty-three". From 100 it stays in digits."""
    return spell_number(number) or as_text(Decimal(number))


def person(attempt: Attempt, number: int = 1) -> str:
    """An invented first name, the same all through the question. `person(2)` is someone else.

    `person(0)` is the one whom the story's opening names, if it names one.
    """
    return attempt.cast.first_name(numbered_role("person", number))


def teacher(attempt: Attempt, number: int = 1) -> str:
    """As `person`, but a title and a surname: "Mr. Osei"."""
    return attempt.cast.titled_name(numbered_role("teacher", number))


def listed(items: Items, last: str = "and") -> str:
    """The items in a sentence: "2, 5 and 9", or "2, 5 or 9"."""
    return join_words(map(as_text, items), last)


def fraction(value: Decimal) -> Math:
    """0.375 as 3 over 8, in lowest terms."""
    if not (found := as_fraction(value)):
        raise Misuse(f"{as_text(value)}... is not a fraction.")
    top, bottom = (number_row(Decimal(abs(each))) for each in found)
    sign = ("−",) if value < 0 else ()
    return row(*sign, *(top.items if found[1] == 1 else (Math("frac", (top, bottom)),)))


def percent(proportion: Decimal) -> str:
    """0.764 as "76.4%"."""
    if isinstance(proportion, Ratio):
        return as_text(proportion)
    return f"{as_text(proportion.scaleb(2))}%"


def yhat(attempt: Attempt) -> Math:
    """ŷ, or plain y in a course that uses no hat."""
    return row(Math("hat", (row("y"),)) if attempt.wording.course.hat else "y")


def _prefix_log(logarithm: str, of: Math) -> Math:
    if logarithm not in _LOGARITHMS:
        raise Misuse('`x` and `y` take "log10" or "ln".')
    return row(*_LOGARITHMS[logarithm], *of.items)


def line(
    attempt: Attempt,
    a: Decimal,
    b: Decimal,
    words: bool = False,
    hat: bool = False,
    x: str = "",
    y: str = "",
) -> Math:
    """The equation ŷ = a + bx, with its signs right. With `words`, it names the variables.

    With `hat` too, a wide hat over the response takes the place of "predicted". `x` and `y` may
    be "log10" or "ln", for a line fitted to logarithms.
    """
    hats = attempt.wording.course.hat
    left, right = row("y"), row("x")
    if words and not (story := attempt.require_xy_story()).x.bare:
        left, right = as_maths(story.y.name), add_brackets(as_maths(story.x.name))
        if y:
            left = add_brackets(left)
        elif hats and not hat:
            left, hats = as_maths(f"predicted {story.y.name}"), False
    left, right = _prefix_log(y, left), _prefix_log(x, right)
    if hats:
        left = row(Math("hat", (left,)))
    a, b = shorten(a), shorten(b)
    if not b:
        return row(*left.items, "=", *number_row(a).items)
    start = (*number_row(a).items, "−" if b < 0 else "+") if a else ("−",) if b < 0 else ()
    slope = () if abs(b) == 1 else number_row(abs(b)).items
    return row(*left.items, "=", *start, *slope, *([THIN_SPACE] if x else []), *right.items)
