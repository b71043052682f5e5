"""Numbers, dates, courses and kinds of answer, as the pages word them."""

from datetime import date, datetime
from decimal import Decimal

from generator.bank.shipped import course_titles
from generator.words import pluralise

COURSES = course_titles()
KINDS = {
    "choice": "Multiple choice",
    "number": "Calculation",
    "interval": "Interval",
    "region": "Region",
    "set": "Set of values",
    "cells": "Table to complete",
    "text": "Written answer",
    "sketch": "Drawing",
}
DIFFICULTIES = {1: "Basic", 2: "Medium", 3: "Hard"}


def format_number(number: float | Decimal, digits: int = 6) -> str:
    return f"{Decimal(f'{float(number):.{digits}g}'):,f}".replace("-", "−")


def format_day(moment: datetime) -> str:
    then, today = moment.astimezone().date(), date.today()
    near = {0: "Today", 1: "Yesterday"}.get((today - then).days)
    return near or f"{then.day} {then:%b}" + (f" {then.year}" if then.year != today.year else "")


FILTERS = {
    "figure": format_number,
    "counted": lambda number, *nouns: f"{format_number(number)} {pluralise(number, *nouns)}",
    "day": format_day,
    "moment": lambda when: f"{when.day} {when:%b %Y, %H:%M}",
    # A choice whose value is its label.
    "pair": lambda text: (text, text),
}
