"""How the key judges simulated classes, clean, with one slip, and with one far point.

    python -m tests.own_data.simulation [CLASSES] [SEED]

What is true of each class is worked out here with the standard library, not by Statsheet.
"""

import random
import sys
from collections import Counter
from decimal import Decimal
from math import exp, log, sqrt
from statistics import correlation, linear_regression, stdev

from generator.topics.regression.own_data.evidence import Level
from generator.topics.regression.own_data.verdict import judge

CURVED = {"doubtful": 1, "curved": 2}
# The mean and spread of x, the mean of y, the slope, y's decimals, and the teacher's own x.
MEASURES = {
    "arm span and height": (165, 10, 166, 0.9, 0, 205),
    "height and foot length": (165, 9, 24.5, 0.15, 1, 198),
    "age in months and height": (168, 14, 160, 0.5, 0, 540),
    "leg length and sprint time": (80, 6, 15.5, -0.2, 1, 103),
}
SLIPS = ("lost digit", "inches for cm", "swapped columns", "the teacher's row")
# Each bends little over 2 to 10, where the class lies, and plainly by the far point.
CURVES = {
    "logarithm": log,
    "square root": sqrt,
    "power 1.5": lambda x: x**1.5,
    "square": lambda x: x * x,
    "levelling off": lambda x: x / (x + 8),
    "growth": lambda x: exp(x / 12),
}
# Of 1,000 clean classes with seed 1, as counted before slips were looked for.
FALSE_ALARMS = {
    **{"clear curve": 2, "clear or borderline curve": 42},
    **{"clear fan": 2, "clear or borderline fan": 49},
    **{"clear outlier": 4, "clear or borderline outlier": 115},
}


def clean_class(source):
    """A strong linear pattern, and the teacher's x."""
    centre, spread, height, slope, places, teacher = source.choice(list(MEASURES.values()))
    n, r = source.randint(12, 30), source.uniform(0.88, 0.98)
    noise = abs(slope) * spread * sqrt(1 / r**2 - 1)
    while True:
        xs = sorted(round(source.gauss(centre, spread)) for _ in range(n))
        ys = [round(height + slope * (x - centre) + source.gauss(0, noise), places) for x in xs]
        if abs(correlation(xs, ys)) >= 0.86:
            return list(zip(xs, ys, strict=True)), teacher


def slipped(point, slip, teacher, source):
    if slip == "swapped columns":
        return point[::-1]
    if slip == "the teacher's row":
        return teacher, point[1]
    which = source.choice([{0}, {1}, {0, 1}] if slip == "inches for cm" else [{0}, {1}])

    def mistyped(value):
        if slip == "inches for cm":
            return round(value / 2.54)
        digits = f"{value:g}"
        lost = source.choice([at for at, digit in enumerate(digits) if digit != "."])
        return float(digits[:lost] + digits[lost + 1 :])

    return tuple(mistyped(value) if at in which else value for at, value in enumerate(point))


def is_plainly_off(point, rest):
    """Six times the others' scatter from their line, and a quarter of the height that they span."""
    xs, ys = zip(*rest, strict=True)
    slope, intercept = linear_regression(xs, ys)
    s = sqrt(sum((y - intercept - slope * x) ** 2 for x, y in rest) / (len(rest) - 2))
    gap = abs(point[1] - intercept - slope * point[0])
    return gap >= 6 * s and gap >= (max(ys) - min(ys)) / 4


def verdict_on(points):
    return judge(*([Decimal(f"{v:g}") for v in values] for values in zip(*points, strict=True)))


def with_slips(classes, seed):
    """Counts of the classes whose slip is plainly off, and of what their keys say."""
    source, counts = random.Random(f"slips {seed}"), Counter()
    for number in range(classes):
        points, teacher = clean_class(source)
        row = source.randrange(len(points))
        point = points[row] = slipped(points[row], SLIPS[number % 4], teacher, source)
        rest = points[:row] + points[row + 1 :]
        if not is_plainly_off(point, rest):
            continue
        verdict, r = verdict_on(points), correlation(*zip(*rest, strict=True))
        named = any(one.row == row and one.level is Level.CLEAR for one in verdict.unusual)
        # Where one point is lost, what is left may be only borderline strong.
        strength = "strong" in verdict.by_eye.strengths or abs(r) < 0.85
        described = strength and verdict.by_eye.sign * r > 0 and verdict.form != "curved"
        counts["plainly off"] += 1
        counts["right"] += named and described
        counts["named"] += named
        counts["more curved"] += CURVED.get(verdict.form, 0) > CURVED.get(verdict_on(rest).form, 0)
    return counts


def false_alarms(classes, seed):
    source, counts = random.Random(f"clean {seed}"), Counter()
    for _ in range(classes):
        verdict = verdict_on(clean_class(source)[0])
        outlier = max((point.outlier for point in verdict.unusual), default=0)
        found = {"curve": CURVED.get(verdict.form, 0), "fan": verdict.fan, "outlier": outlier}
        for sign, level in found.items():
            counts[f"clear {sign}"] += level == 2
            counts[f"clear or borderline {sign}"] += level > 0
    return counts


def far_class(curve, source):
    """A class on the curve with one point far out, which comes last."""
    xs = [round(source.uniform(2, 10), 1) for _ in range(source.randint(11, 29))]
    scale = 10 / stdev(map(curve, xs))
    noise = 10 * sqrt(1 / source.uniform(0.95, 0.995) ** 2 - 1)
    xs.append(round(source.uniform(16, 30), 1))
    return [(x, round(scale * curve(x) + source.gauss(0, noise), 1)) for x in xs]


def far_point_called(points):
    levels = {one.row: one.outlier for one in verdict_on(points).unusual}
    return ("fits", "borderline", "outlier")[levels.get(len(points) - 1, Level.ABSENT)]


def on_curves(classes, seed):
    """What the key calls a far point that lies on the same curve as the rest."""
    source, curves = random.Random(f"curves {seed}"), list(CURVES.values())
    made = (far_class(curves[number % len(curves)], source) for number in range(classes))
    return Counter(map(far_point_called, made))


def off_lines(classes, seed):
    """What it calls one that is plainly off a straight line, at up to twice the line's rise."""
    source, counts = random.Random(f"lines {seed}"), Counter()
    while counts.total() < classes:
        *rest, (x, y) = far_class(float, source)
        lowest = min(height for _, height in rest)
        point = x, round(source.uniform(lowest, 2 * y - lowest), 1)
        if is_plainly_off(point, rest):
            counts[far_point_called([*rest, point])] += 1
    return counts


def misses(slips, alarms, classes):
    found = []
    if slips["plainly off"] < classes / 2:
        found.append("too few slips were plainly off the pattern to judge by")
    if slips["right"] < 0.99 * slips["plainly off"]:
        found.append("under 99% of keys name the point and describe the rest rightly")
    if slips["more curved"]:
        found.append("a slip made the form read more curved")
    for sign, before in FALSE_ALARMS.items():
        expected = before * classes / 1000
        # Three standard errors, so that another seed passes too.
        if alarms[sign] > expected + 3 * sqrt(expected + 1):
            found.append(f"clean data show a {sign} more often than they did")
    return found


def far_misses(curves, lines):
    found = []
    if curves["outlier"] > 0.05 * curves.total() or curves["fits"] < 0.6 * curves.total():
        found.append("too few far points on a gentle curve are said to fit it")
    if lines["fits"] > 0.08 * lines.total() or lines["outlier"] < 0.45 * lines.total():
        found.append("too few far points off a line are called outliers")
    return found


def main(classes=1000, seed=1):
    slips, alarms = with_slips(classes, seed), false_alarms(classes, seed)
    print(f"{classes:,} classes with a slip:", ", ".join(f"{n} {k}" for k, n in slips.items()))
    print(f"{classes:,} clean classes:", ", ".join(f"{n} {k}" for k, n in alarms.items()))
    curves, lines = on_curves(classes, seed), off_lines(classes, seed)
    for name, counts in (("on a gentle curve", curves), ("off a line", lines)):
        print(f"{classes:,} far points {name}:", ", ".join(f"{n} {k}" for k, n in counts.items()))
    for miss in (found := misses(slips, alarms, classes) + far_misses(curves, lines)):
        print("Missed:", miss)
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
