"""Numbers and dates as the pages word them. Each is a Jinja filter."""

from datetime import date, datetime
from decimal import Decimal


def figure(number: float | Decimal, digits: int = 6) -> str:
    return f"{Decimal(f'{float(number):.{digits}g}'):,f}".replace("-", "−")


def counted(number: float | Decimal, one: str, many: str = "") -> str:
    return f"{figure(number)} {one if number == 1 else many or one + 's'}"


def day(moment: datetime) -> str:
    then, today = moment.astimezone().date(), date.today()
    near = {0: "Today", 1: "Yesterday"}.get((today - then).days)
    return near or f"{then.day} {then:%b}" + (f" {then.year}" if then.year != today.year else "")


def moment(when: datetime) -> str:
    return f"{when.day} {when:%b %Y, %H:%M}"


def pair(text: str) -> tuple[str, str]:
    """A choice whose value is its label."""
    return text, text


FILTERS = {"figure": figure, "counted": counted, "day": day, "moment": moment, "pair": pair}
