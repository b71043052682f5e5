"""Scatterplots and correlation."""

import re

from tests.solver.answers import Amount, Drawing, Findings, Options
from tests.solver.arithmetic import sign
from tests.solver.page_checks import check_frame
from tests.solver.reading import Variable, find, insist, only
from tests.solver.regression import UNIT, shapes
from tests.solver.regression.fits import Fit
from tests.solver.regression.knowledge import is_categorical
from tests.solver.regression.reading import tabled_points, variables


def stated_r(page):
    r = find(r"\br = #", page.text)
    insist(abs(r) <= 1, "r is impossible")
    return r


@UNIT.solves("The aim is to .* Which statement about the variables is true")
def identify_variables(page):
    aim = find(r"The aim is to (.+?)\.", page.text)
    match = only(
        [
            match
            for wording in (
                "use the (?P<x>.+) to predict the (?P<y>.+)",
                "see how the (?P<y>.+) depends on the (?P<x>.+)",
                "predict the (?P<y>.+?) from the (?P<x>.+)",
                "see whether the (?P<x>.+) helps to account for differences in the (?P<y>.+)",
            )
            if (match := re.fullmatch(wording, aim))
        ]
    )
    named = {"explanatory": match["x"], "response": match["y"]}
    return Options(
        {
            r"The (.+) is the (\w+) variable, and the (.+) is the (\w+) variable": (
                lambda first, role, second, other: {role: first, other: second} == named
            ),
            "The .* are both response variables, .*": False,
            "There is no explanatory variable, .*": False,
            "Either variable can be the response; .*": False,
        }
    )


def description(page):
    points = only(page.every("plots")).points
    x, y = variables(page)
    fit, gap = Fit(points), shapes.gap(points)
    numbers, claims = [], {"feature": "none"}
    if shapes.bend_share(points) > 0.5:
        r = shapes.curved_r(points)
    elif point := shapes.outlier(points):
        side = "above" if fit.residual(point) > 0 else "below"
        numbers = [Amount(point[0], x.unit), Amount(point[1], y.unit)]
        claims = {"feature": "outlier", "side": side}
        points = fit.without(point).points
        r = Fit(points).r
    else:
        r = fit.r
    if gap:
        numbers, claims = [Amount(end, x.unit) for end in gap], {"feature": "clusters"}
    return Findings(
        numbers,
        [x.name, y.name],
        direction=shapes.direction(fit.r),
        strength=shapes.strength(r),
        form="curved" if shapes.bend(points) else "linear",
        **claims,
    )


@UNIT.solves("Describe the association that the scatterplot shows")
def describe_scatterplot(page):
    findings = description(page)
    findings.claims["trend"] = findings.claims["direction"]
    return findings


@UNIT.solves("Draw a scatterplot of the data on the grid")
def draw_scatterplot(page):
    grid, points = only(page.prompts).grid, tabled_points(page)
    names = [Variable(axis.label).name for axis in (grid.x, grid.y)]
    insist(names == [each.name for each in variables(page)], "the axes are not the table's")
    check_frame(grid, points)
    return Drawing(points)


@UNIT.solves("One of these values is the correlation coefficient for the scatterplot")
def match_r(page):
    r = Fit(only(page.every("plots")).points).r

    def is_it(value):
        apart = value.rounds(r) or abs(value) >= 1 or abs(value - r) >= 0.2
        insist(apart, f"no eye can tell r = {float(value)} from {float(r):.2f}")
        return value.rounds(r)

    return Options({"r = #": is_it})


@UNIT.solves("no curve and no outliers, and the correlation coefficient is r = #. Interpret")
def interpret_r(page):
    r = stated_r(page)
    return Findings(strength=shapes.strength(r), direction=shapes.direction(r), form="linear")


@UNIT.solves("What, if anything, must be wrong with this statement")
def r_properties(page):
    names, r, rest = find(r"“The correlation between (.+) is r = #(.*)\.”", page.text)
    concludes = "there cannot be a strong relationship" in rest
    faults = {
        "It gives a number that no correlation can equal": abs(r) > 1,
        "It uses r for a variable that is not quantitative": any(
            map(is_categorical, names.split(" and "))
        ),
        "It attaches units to r, which does not have any": rest and not concludes,
        "It overlooks that r measures only linear association": concludes,
    }
    return Options(
        {
            **faults,
            "Nothing is wrong; .*": not any(faults.values()),
            "It names the two variables in the wrong order for r": False,
            "It leaves out the units that r is measured in": False,
        }
    )


@UNIT.solves("is then converted from .* What is the correlation coefficient now")
def r_unit_change(page):
    r = stated_r(page)
    return Options(
        {
            "It is #, because the (?:pattern of the points is the same"
            "|points follow a line as closely as before)": lambda value: value == r,
            "It is #, because r (?:is multiplied|must be divided) by .*": lambda value: value == r,
            "It is closer to #, because .*": False,
            "It cannot be known, .*": False,
        }
    )


@UNIT.solves("if the two variables swap axes")
def r_swap_axes(page):
    return Options({"#": lambda value: value == stated_r(page)})


@UNIT.solves("exactly .* What is the correlation coefficient for these two variables")
def r_exact_line(page):
    rule = page.text.split(". ")[0]
    falls = re.search(r"\b(removes|loses)\b", rule)
    rises = re.search(r"\badds\b", rule)
    insist(bool(falls) != bool(rises), f"cannot tell which way this runs: {rule}")
    return Options({"#": lambda value: value == (1 if rises else -1)})


@UNIT.solves("What happens to the correlation if point P is removed")
def r_not_resistant(page):
    plot = only(page.every("plots"))
    fit = Fit(plot.points)
    change = shapes.r_without(fit, plot.marks["P"])
    return Options(
        {
            "It is just as strong, but changes sign": change == "opposite",
            "It gets stronger, and becomes exactly #": change == "perfect",
            "It gets stronger, but stays short of #": lambda end: (
                change == "stronger" and end == sign(fit.r)
            ),
            "It gets weaker, and so moves closer to 0": change == "weaker",
            "It hardly changes, as P is just one point": change == "same",
        }
    )


def causal_claim(page):
    effect = find("an increase in .* causes an? (increase|decrease) in", page.text)
    insist((effect == "increase") == (stated_r(page) > 0), "the conclusion runs against r")
    return Findings(cause=False)


@UNIT.solves("do not justify this conclusion, and suggest another reason")
def correlation_not_causation(page):
    return causal_claim(page)
