"""Recognises rows of totals and averages, which are neither students nor points."""

import re
from collections.abc import Sequence
from decimal import MAX_PREC, Decimal, localcontext
from fractions import Fraction
from itertools import groupby

from generator.inputs.tables.rows import FileRow

_STATISTIC = (
    r"(sub)?totals?|sums?|means?|averages?|avg|medians?|minimum|maximum|count|variance|iqr"
    r"|highest|lowest|st(d|andard)?\.? ?dev(iation)?|correlation|slope|intercept"
    r"|(upper|lower|first|third) quartile|pass(ing)? rate|out of|(number|no\.|#) of \w+"
    r"|total (students|pupils)|(state|nation|district|county|city|school|world)-?wide"
)
_QUALIFIER = r"grand|class|overall|column|sample|group|section|period \w+"
_MEASURE = r"(score|mark|grade|value|result)s?"
_SUMMARY = re.compile(
    rf"(({_QUALIFIER}) )?({_STATISTIC}|(max|min|high|low|top|best)(?=\.? {_MEASURE}))\.?"
    rf"( ?\(.*\)| (of|for|across) .*| all\b.*| {_MEASURE})?( ?[:=,].*)?|overall"
    # "Mean" is also a surname, so only these words may follow just anything.
    r"|.*\b((sub)?totals?|averages?|avg\.?)( ?\(.*\))?:?",
    re.IGNORECASE,
)
# These are also people's names, initials or categories.
_SHORT = re.compile(
    r"(min|max|high|low|n|sd|s|r|q[13]|range|mode|all( \w+s)?)\.? ?[:=]?", re.IGNORECASE
)
_LAST_ROWS = 4
_Columns = Sequence[Sequence[Decimal]]


def is_summary(label: str) -> bool:
    return bool(_SUMMARY.fullmatch(label[:100]))


def _has_short_label(row: FileRow) -> bool:
    return bool(_SHORT.fullmatch(row.texts[0]))


def summary_rows(rows: Sequence[FileRow]) -> set[FileRow]:
    """Return the rows labelled as summaries. Between two of them, a short label is enough."""
    found = {row for row in rows if is_summary(row.texts[0])}
    for is_short, run in groupby(enumerate(rows), lambda one: _has_short_label(one[1])):
        places, between = zip(*run, strict=True)
        around = rows[max(places[0] - 1, 0)], rows[min(places[-1] + 1, len(rows) - 1)]
        if is_short and found.issuperset(around):
            found.update(between)
    tail = len(rows)
    while tail and (rows[tail - 1] in found or _has_short_label(rows[tail - 1])):
        tail -= 1
    # A short label counts only below a plain summary or an empty row, or as Min beside Max.
    labels = {row.texts[0].casefold().rstrip(".:") for row in rows[tail:]}
    begun = tail > 0 and ({"min", "max"} <= labels or {"low", "high"} < labels)
    for above, row in zip(rows[max(tail - 1, 0) :], rows[max(tail, 1) :], strict=False):
        begun = begun or row in found or (tail > 2 and row.number - above.number > 1)
        if begun:
            found.add(row)
    return found


def find_summary_row(rows: Sequence[FileRow], columns: _Columns) -> tuple[FileRow, str] | None:
    """Find one of the last rows that holds the totals, or the means, of those above it."""
    for at in range(max(3, len(rows) - _LAST_ROWS), len(rows)):
        with localcontext(prec=MAX_PREC):
            totals = [(Fraction(sum(values[:at])), values[at]) for values in columns]
        if all(_rounds_to(total, value) for total, value in totals):
            return rows[at], "total"
        # A real point can lie at the means, so the row must also look unlike the others.
        stands_out = (
            rows[at].number - rows[at - 1].number > rows[1].number - rows[0].number
            or len(rows[at].texts) < min(len(row.texts) for row in rows[:at])
            or any(_exponent(values[at]) < min(map(_exponent, values[:at])) for values in columns)
        )
        if stands_out and all(_rounds_to(total / Fraction(at), value) for total, value in totals):
            return rows[at], "mean"
    return None


def find_near_total(rows: Sequence[FileRow], columns: _Columns) -> FileRow | None:
    """Find a row about as large as all the others together, like a country among its regions."""
    if len(rows) < 5 or min(map(min, columns)) < 0:
        return None
    at = columns[0].index(max(columns[0]))
    is_near = all(abs(sum(values) - 2 * values[at]) <= values[at] / 10 for values in columns)
    return rows[at] if is_near else None


def _exponent(value: Decimal) -> int:
    return int(value.as_tuple().exponent)


def _rounds_to(exact: Fraction | int, value: Decimal) -> bool:
    return 2 * abs(exact - Fraction(value)) <= Fraction(10) ** _exponent(value)
