"""Finds the line, the two variables and their values on a page."""

import re

from tests.solver.reading import Printed, Variable, expand, find, insist, multiple, only, row_of
from tests.solver.regression.fits import Line


def line_in(text, after=""):
    """An intercept of 0 and a slope of 1 go unwritten."""
    a, operator, b = find(after + r"\by(?:hat)? = (?:# )?([+-]?) ?([\d.,]*)x\b", text)
    size = Printed("1.00") if b == "" else b
    slope = Printed(f"-{float(size):.{size.places}f}") if operator == "-" else size
    return Line(Printed("0") if a is None else a, slope)


def variables(page):
    """The explanatory variable and the response, wherever the page says which is which."""
    text = page.stem.text
    end = r"(?:\.| has |, and |, the )"
    if match := re.search(r"x (?:is|be|to be) (the .+?) and y (?:is |be )?(the .+?)" + end, text):
        return Variable(match[1]), Variable(match[2])
    if match := re.search(r"predicts? (.+?) from (.+?)" + end, text):
        return Variable(match[2]), Variable(match[1])
    if match := re.search(r"With (.+?) as x and (.+?) as y", text):
        return Variable(match[1]), Variable(match[2])
    if plots := page.every("plots"):
        return Variable(plots[0].x.label), Variable(plots[0].y.label)
    first, second = (row[0] for row in only(page.every("tables"))[:2])
    return Variable(first), Variable(second)


def tabled_points(page):
    table = only(page.every("tables"))
    xs, ys = (row_of(table, variable.name) for variable in variables(page))
    return [(Printed(x), Printed(y)) for x, y in zip(xs, ys, strict=True)]


def summary(page, heading):
    """The entries for x and for y in one column of a table of summary statistics."""
    table = only(page.every("tables"))
    column = table[0][1:].index(heading)
    return [Printed(row_of(table, variable.name)[column]) for variable in variables(page)]


def x_range(page):
    return find(r"(?:x ranges|x runs|in the data run) from # to #", page.text)


def x_asked(text):
    """The x in `for a car with a weight of 1.49 tons`."""
    return find(r"for (?:an?|the) [^.]*? with \D*?#", text)


def individual(page):
    """The x and y of the one individual that the stem singles out, in the line's units."""
    lead = r"(?:For one of the|One \D+ had|Point P is the)"
    match = re.search(expand(rf"{lead} \D*?#(\D*?) and \D*?#( [a-z]|)"), page.text)
    insist(match, f"no individual is singled out in: {page.text}")
    pairs = zip(variables(page), match.group(1, 3), match.group(2, 4), strict=True)
    return [in_units(page, variable, text, bool(unit)) for variable, text, unit in pairs]


def in_units(page, variable, text, has_unit):
    """An amount in a sentence is written out in full: $91,000 is 91 in thousands of dollars."""
    headings = [Variable(row[0]) for table in page.every("tables") for row in table if row[0]]
    size = max(multiple(v.unit) for v in (variable, *headings) if v.name == variable.name)
    in_full = size > 1 and (has_unit or re.search("[$£]", text))
    return Printed(text) / size if in_full else Printed(text)
