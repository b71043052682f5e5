"""What can truthfully be said of any data, and where two readings are both fair."""

from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import pairwise
from math import sqrt
from typing import Literal

from generator.stats.fit import LineFit, NoLine, fit_line
from generator.stats.rounding import places_needed
from generator.stats.shapes import BANDS
from generator.topics.regression.own_data import evidence, influence
from generator.topics.regression.own_data.evidence import Bend, Cloud, Curvature, Level, Trend
from generator.topics.regression.own_data.far_points import FarPoint, find_far_point
from generator.topics.regression.own_data.influence import Numbers, UnusualPoint, assess_point
from generator.topics.regression.own_data.typos import PLAIN_CURVE, Suspect, find_typo, odds_of_typo

Form = Literal["perfect", "linear", "doubtful", "curved", "too-few", "two-columns", "one-column"]
# Closer than this, the residuals are smaller than the last digit that anyone would print.
_PERFECT = Decimal("1e-8")
_ENOUGH = 12
_UNLIKELY = 0.1
_FORMS: tuple[Form, ...] = ("linear", "doubtful", "curved")


@dataclass(frozen=True)
class Association:
    """Strength and direction. If r lies between two bands, `strengths` has both, nearer first."""

    strengths: tuple[str, ...]
    sign: int


@dataclass(frozen=True)
class DataVerdict:
    """The data's form, association and `unusual` points, the most notable first.

    `by_r` is what r says. `by_eye` follows any curve and sets clearly unusual points aside. The
    form is "two-columns" if x has just two values, "one-column" if one of them has a single point.
    """

    form: Form
    by_r: Association
    by_eye: Association
    gap: tuple[Decimal, Decimal] | None = None
    bend: Bend = "wave"
    turns: bool = False
    fan: Level = Level.ABSENT
    widens: bool = False
    unusual: tuple[UnusualPoint, ...] = ()

    @property
    def unusual_rows(self) -> list[int]:
        """The rows that are clearly unusual."""
        return [point.row for point in self.unusual if point.level is Level.CLEAR]


def association(r: float) -> Association:
    size, sign = round(abs(r), 3), (r > 0) - (r < 0)
    if size < BANDS["weak"][0]:
        return Association(("negligible",), sign if size >= 0.05 else 0)
    for lower, upper in pairwise(reversed(BANDS)):
        top, bottom = BANDS[lower][1], BANDS[upper][0]
        if size <= top:
            return Association((lower,), sign)
        if size < bottom:
            nearer_top = size - top < bottom - size
            return Association((lower, upper) if nearer_top else (upper, lower), sign)
    return Association(("strong",), sign)


def is_perfect(fit: LineFit) -> bool:
    return 1 - fit.r2 < _PERFECT


def judge(xs: Numbers, ys: Numbers, most_typos: int = evidence.MOST_STRAYS) -> DataVerdict:
    """Judge the data. Raise NoLine for under three points, or a variable that does not vary."""
    fit = fit_line(xs, ys)
    by_r = association(float(fit.r))
    plain = DataVerdict("linear", by_r, by_r, _find_gap(xs))
    cloud = _make_cloud(xs, ys)
    columns = [len(column) for column in cloud.columns(cloud.ys)]
    if len(columns) == 2 and min(columns) == 1 and fit.n > 3:
        row = cloud.rows[0 if columns[0] == 1 else -1]
        lone = UnusualPoint(row, Level.ABSENT, Level.CLEAR, Level.CLEAR)
        return replace(plain, form="one-column", unusual=(lone,))
    if is_perfect(fit):
        perfect = Association(("perfect",), by_r.sign)
        return replace(plain, form="perfect", by_r=perfect, by_eye=perfect)
    if fit.n < evidence.FEWEST:
        return replace(plain, form="too-few")
    far = find_far_point(cloud, [*map(float, xs)]) if most_typos else None
    verdict = far and _judge_far_point(plain, xs, ys, far, most_typos)
    if not verdict and most_typos and (typo := find_typo(cloud)):
        verdict = _judge_typo(plain, xs, ys, typo, most_typos)
    verdict = verdict or _judge_pattern(plain, cloud, xs, ys)
    return replace(verdict, form="two-columns") if len(columns) == 2 else verdict


def _judge_far_point(
    plain: DataVerdict, xs: Numbers, ys: Numbers, far: FarPoint, most: int
) -> DataVerdict | None:
    """Judge the data as a gentle curve to a far point. None if the rest have another form."""
    point = assess_point(xs, ys, far.row, Level.ABSENT, far.leverage)
    if point.r is None:
        return None
    rest = judge(influence.drop_row(xs, far.row), influence.drop_row(ys, far.row), most - 1)
    if rest.turns or (rest.form == "curved" and rest.bend != far.bend):
        return None
    fits = far.curve is Level.CLEAR or rest.form == "curved"
    point = replace(point, outlier=Level.ABSENT if fits else Level.DOUBTFUL)
    return replace(
        rest,
        form="curved" if fits else "doubtful",
        by_r=plain.by_r,
        by_eye=association(far.r) if fits and not rest.unusual_rows else rest.by_eye,
        bend=far.bend,
        unusual=_list_unusual(point, rest, xs, ys),
    )


def _list_unusual(
    point: UnusualPoint, rest: DataVerdict, xs: Numbers, ys: Numbers
) -> tuple[UnusualPoint, ...]:
    """Return the point, and those that are unusual without it, the most notable first."""
    rows = [row for row in range(len(xs)) if row != point.row]
    others = (assess_point(xs, ys, rows[p.row], p.outlier, p.leverage) for p in rest.unusual)
    return tuple(sorted((point, *others), key=lambda each: -each.level))


def _judge_typo(
    plain: DataVerdict, xs: Numbers, ys: Numbers, typo: Suspect, most: int
) -> DataVerdict | None:
    """Judge the others as if this point had never been typed. None if it extends their curve."""
    if typo.curve_share >= PLAIN_CURVE and (len(xs) < _ENOUGH or not typo.leverage):
        # The last point of a plain curve may be needed to show it.
        return None
    point = assess_point(xs, ys, typo.row, typo.outlier, typo.leverage)
    if point.r is None:
        return replace(plain, by_eye=association(0), unusual=(point,))
    odds = odds_of_typo([*map(float, xs)], [*map(float, ys)], typo.row)
    if odds < _UNLIKELY:
        return None
    kept = influence.drop_row(xs, typo.row), influence.drop_row(ys, typo.row)
    rest = judge(*kept, most - 1)
    if typo.curve_share and rest.form == "curved":
        return None
    curve = _FORMS.index(rest.form) if rest.form in _FORMS else 0
    # The point may so stretch the plot that the others' scatter, and any pattern in it, is lost.
    height = max(ys) - min(ys)
    is_lost = odds == 1 and typo.outlier is Level.CLEAR and _scatter(*kept, rest) < height / 25
    if is_lost:
        curve = 0 if point.r**2 >= Decimal("0.75") else max(0, curve - 1)
        rest = replace(rest, turns=False, fan=Level(max(0, rest.fan - 1)))
    unusual = _list_unusual(point, rest, xs, ys)
    return replace(rest, form=_FORMS[curve], by_r=plain.by_r, unusual=unusual)


def _scatter(xs: Numbers, ys: Numbers, verdict: DataVerdict) -> Decimal:
    usual = [row for row in range(len(xs)) if row not in verdict.unusual_rows]
    try:
        return fit_line([xs[row] for row in usual], [ys[row] for row in usual]).s
    except NoLine:
        return Decimal(0)


def _judge_pattern(plain: DataVerdict, cloud: Cloud, xs: Numbers, ys: Numbers) -> DataVerdict:
    line = Trend(cloud, 1)
    far, strays = evidence.find_far(line), evidence.find_strays(cloud, 1)
    off_curve = evidence.find_strays(cloud, 2)
    curve = _confirm_curve(cloud, far, strays)
    if hidden := dict.fromkeys(_clear_rows(off_curve), Level.CLEAR):
        curve = max(curve, _confirm_curve(cloud, far, strays | hidden), key=lambda each: each.level)
    degree = 1 if curve.level < Level.CLEAR else 2 if cloud.n < 10 else 3
    if curve.level is Level.CLEAR:
        strays = evidence.find_strays(cloud, degree)
    elif curve.level:
        strays = {row: min(s, off_curve.get(row, Level.DOUBTFUL)) for row, s in strays.items()}
    usual = Trend(cloud.without(_clear_rows(strays)), degree)
    fan, widens = evidence.find_fan(usual)
    if degree > 1 and (fan is Level.DOUBTFUL or usual.r2 > 0.98):
        # What a polynomial leaves of a smooth curve is uneven, but it is not scatter.
        fan = Level.ABSENT
    if fan:
        trend = Trend(cloud, degree)
        least = Level.DOUBTFUL if fan is Level.DOUBTFUL else Level.ABSENT
        strays = {row: min(s, max(least, _local_level(trend, row))) for row, s in strays.items()}
    if fan and curve.share < 0.4:
        # The wide end of a fan bends a fitted curve more often than even scatter does.
        curve = replace(curve, level=min(curve.level, Level.DOUBTFUL))
    for row in far:
        # A far point is allowed a wide miss by the statistics, but not by the eye.
        if not strays.get(row) and line.miss(cloud.rows.index(row)) >= 2:
            strays[row] = Level.DOUBTFUL
    points = [
        assess_point(xs, ys, row, strays.get(row, Level.ABSENT), far.get(row, Level.ABSENT))
        for row in {**strays, **far}
        if strays.get(row) or row in far
    ]
    points.sort(key=lambda point: (-point.level, -point.influence))
    curved = curve.level is Level.CLEAR
    rest = cloud.without(_clear_rows(strays) | (set() if curved else _clear_rows(far)))
    return replace(
        plain,
        form=_FORMS[curve.level],
        by_eye=_judge_by_eye(rest, curve) if curved or rest.n < cloud.n else plain.by_r,
        bend=curve.bend,
        turns=curved and evidence.doubles_back(rest, curve.bend),
        fan=fan,
        widens=widens,
        unusual=tuple(points),
    )


def _local_level(trend: Trend, row: int) -> Level:
    at = trend.cloud.rows.index(row)
    others = Trend(trend.cloud.without({row}), len(trend.weights))
    return evidence.local_stray_level(others, trend.cloud.xs[at], abs(trend.residuals[at]))


def _clear_rows(rows: dict[int, Level]) -> set[int]:
    return {row for row, found in rows.items() if found is Level.CLEAR}


def _confirm_curve(cloud: Cloud, far: dict[int, Level], strays: dict[int, Level]) -> Curvature:
    """Find a curve that the ordinary points show too, as one point can fake or hide one."""
    whole = evidence.find_curve(cloud)
    if not (far or strays):
        return whole
    clear = _clear_rows(far) | _clear_rows(strays)
    rest = cloud.without(clear or {*far, *strays})
    part = evidence.find_curve(rest)
    if part.level:
        return max(part, whole, key=lambda each: each.level) if clear else whole
    if clear and rest.n > evidence.FEWEST:
        return part
    return replace(whole, level=min(whole.level, Level.DOUBTFUL))


def _judge_by_eye(cloud: Cloud, curve: Curvature) -> Association:
    line = Trend(cloud, 1)
    share = curve.share if curve.level is Level.CLEAR else 0.0
    closeness = sqrt(1 - (1 - line.r2) * (1 - share))
    straight = association(sqrt(line.r2) * (1 if sum(line.weights) > 0 else -1))
    sign = 0 if share and straight.strengths == ("negligible",) else straight.sign
    return Association(association(closeness).strengths, sign)


def _make_cloud(xs: Numbers, ys: Numbers) -> Cloud:
    rows = tuple(sorted(range(len(xs)), key=lambda row: (xs[row], ys[row])))

    def scale(values: Numbers) -> tuple[float, ...]:
        low, span = min(values), max(values) - min(values)
        return tuple(float((values[row] - low) / span) for row in rows)

    step = Decimal(1).scaleb(-max(map(places_needed, ys)))
    grain = min(0.05, max(1e-7, float(step / (max(ys) - min(ys))) / 3))
    return Cloud(rows, scale(xs), scale(ys), grain)


def _find_gap(xs: Numbers) -> tuple[Decimal, Decimal] | None:
    """Find an empty stretch of x that is half the plot, with three points or more each side."""
    ordered = sorted(xs)
    span = ordered[-1] - ordered[0]
    return next(((a, b) for a, b in pairwise(ordered[2:-2]) if 2 * (b - a) > span), None)
