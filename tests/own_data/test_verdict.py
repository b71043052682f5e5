import math
import random
from collections import Counter
from decimal import Decimal

import pytest

from generator.topics.regression.own_data.evidence import Level
from generator.topics.regression.own_data.predictions import locate_zero
from generator.topics.regression.own_data.verdict import association, judge
from tests.anscombe import ANSCOMBE
from tests.own_data import simulation


def verdict_on(xs, ys):
    return judge(*([Decimal(f"{value:.2f}") for value in values] for values in (xs, ys)))


def noisy(seed, n, shape=lambda x: 2 * x, spread=lambda x: 1):
    source = random.Random(seed)
    xs = [source.uniform(0, 10) for _ in range(n)]
    return xs, [shape(x) + source.gauss(0, spread(x)) for x in xs]


def test_anscombes_first_set_is_plainly_linear():
    verdict = verdict_on(*ANSCOMBE[1])
    assert (verdict.form, verdict.fan, verdict.unusual) == ("linear", Level.ABSENT, ())
    assert set(verdict.by_r.strengths) == {"moderate", "strong"}


def test_anscombes_second_set_rises_and_then_falls():
    verdict = verdict_on(*ANSCOMBE[2])
    assert (verdict.form, verdict.bend, verdict.turns) == ("curved", "down", True)
    assert verdict.by_eye.strengths == ("strong",) and not verdict.unusual


def test_anscombes_third_set_is_a_line_with_an_outlier():
    verdict = verdict_on(*ANSCOMBE[3])
    (point,) = verdict.unusual
    assert verdict.form == "linear" and ANSCOMBE[3][1][point.row] == 12.74
    assert (point.outlier, point.leverage) == (Level.CLEAR, Level.ABSENT)
    # Anscombe gives the other ten points' line as y = 4 + 0.346x.
    assert float(point.slope) == pytest.approx(0.346, abs=0.001)


def test_anscombes_fourth_set_rests_on_one_point():
    verdict = verdict_on(*ANSCOMBE[4])
    (point,) = verdict.unusual
    assert verdict.form == "one-column" and ANSCOMBE[4][0][point.row] == 19
    assert (point.leverage, point.influence, point.slope) == (Level.CLEAR, Level.CLEAR, None)


@pytest.mark.parametrize(
    ("r", "strengths", "sign"),
    [
        (0.01, ("negligible",), 0),
        (-0.15, ("negligible",), -1),
        (0.35, ("weak",), 1),
        (0.4, ("weak", "moderate"), 1),
        (-0.52, ("moderate", "weak"), -1),
        (0.7, ("moderate",), 1),
        (0.82, ("strong", "moderate"), 1),
        (-0.85, ("strong",), -1),
    ],
)
def test_a_strength_between_the_bands_has_both_readings(r, strengths, sign):
    assert (association(r).strengths, association(r).sign) == (strengths, sign)


@pytest.mark.parametrize("n", [8, 15, 30, 80])
def test_plain_linear_data_are_rarely_said_to_be_anything_else(n):
    samples, found = 150, Counter()
    for seed in range(samples):
        verdict = verdict_on(*noisy(f"{n} {seed}", n))
        found["curve", {"curved": 2, "doubtful": 1}.get(verdict.form, 0)] += 1
        found["fan", verdict.fan] += 1
        found["outlier", max((point.outlier for point in verdict.unusual), default=0)] += 1
    for sign in ("curve", "fan", "outlier"):
        assert found[sign, Level.CLEAR] <= 0.02 * samples, sign
        assert found[sign, Level.DOUBTFUL] <= 0.15 * samples, sign


@pytest.mark.parametrize("seed", range(10))
def test_a_curve_a_fan_and_a_pair_of_outliers_are_found_through_noise(seed):
    assert verdict_on(*noisy(seed, 25, shape=lambda x: 0.4 * x * x)).form == "curved"
    fan = verdict_on(*noisy(seed, 100, spread=lambda x: 0.2 + x / 2))
    assert (fan.fan, fan.widens) == (Level.CLEAR, True) and fan.form != "curved"
    xs, ys = noisy(seed, 30)
    strays = verdict_on(xs, [ys[0] + 10, ys[1] + 10, *ys[2:]]).unusual
    assert {point.row for point in strays if point.outlier is Level.CLEAR} >= {0, 1}


@pytest.mark.parametrize(
    ("shape", "bend", "turns"),
    [
        (lambda x: 1.3**x, "up", False),
        (lambda x: 10 * math.log(x), "down", False),
        (lambda x: abs(x - 15), "up", True),
        (lambda x: math.sin(x / 2), "wave", False),
    ],
)
def test_a_smooth_curve_has_its_shape_and_no_clear_outlier(shape, bend, turns):
    verdict = verdict_on(range(1, 31), map(shape, range(1, 31)))
    assert (verdict.form, verdict.bend, verdict.turns) == ("curved", bend, turns)
    assert not verdict.fan and all(point.outlier < Level.CLEAR for point in verdict.unusual)


def test_an_outlier_does_not_hide_a_curve():
    verdict = verdict_on(range(15), [x * x + 80 * (x == 7) for x in range(15)])
    assert verdict.form == "curved" and verdict.unusual[0].row == 7


@pytest.mark.parametrize(("y", "pull"), [(60, Level.ABSENT), (10, Level.CLEAR)])
def test_a_far_point_is_influential_only_if_it_leaves_the_line(y, pull):
    xs, ys = noisy(3, 20)
    verdict = verdict_on([*xs, 30], [*ys, y])
    point = verdict.unusual[0]
    assert (point.row, point.leverage, point.influence) == (20, Level.CLEAR, pull)
    assert verdict.form == "linear"


def test_a_bend_too_slight_to_see_is_not_a_curve_however_many_points_show_it():
    assert verdict_on(*noisy(1, 5000, shape=lambda x: 2 * x + 0.015 * x * x)).form == "linear"


@pytest.mark.parametrize(
    ("xs", "ys", "form"),
    [
        ([1, 2, 3], [2, 4, 6], "perfect"),
        ([1, 2, 3], [2, 9, 6], "too-few"),
        ([0, 0, 0, 1, 1, 1], [1, 2, 3, 4, 5, 7], "two-columns"),
    ],
)
def test_data_that_cannot_show_a_form_are_not_given_one(xs, ys, form):
    assert verdict_on(xs, ys).form == form


@pytest.mark.parametrize(
    ("start", "zero"), [(-3, "inside"), (1, "near"), (4, "borderline"), (1990, "far"), (-90, "far")]
)
def test_the_intercept_is_judged_by_how_far_zero_is_from_the_data(start, zero):
    assert locate_zero([Decimal(x) for x in range(start, start + 11)]) == zero


def test_the_order_of_the_rows_changes_nothing():
    xs, ys = noisy(5, 60)
    points = [(round(x), y) for x, y in zip(xs, ys, strict=True)]
    forms = {verdict_on(*zip(*rows, strict=True)).form for rows in (points, sorted(points))}
    assert forms == {"linear"}


def test_simulated_slips_are_named_and_clean_classes_left_alone():
    slips, alarms = simulation.with_slips(160, 2), simulation.false_alarms(160, 2)
    assert simulation.misses(slips, alarms, 160) == []


def test_the_simulation_fails_a_key_that_never_looks_for_slips(monkeypatch):
    monkeypatch.setattr(simulation, "judge", lambda xs, ys: judge(xs, ys, most_typos=0))
    assert simulation.misses(simulation.with_slips(160, 2), Counter(), 160)


@pytest.mark.parametrize("rows", [(0, 1), (14, 15), (0, 15), (4, 11)])
def test_two_slips_are_two_outliers_and_not_a_curve(rows):
    xs, ys = range(16), [50 + 2 * x + (x * 7 % 5) for x in range(16)]
    verdict = verdict_on(xs, [y / 10 if x in rows else y for x, y in zip(xs, ys, strict=True)])
    assert (verdict.form, sorted(verdict.unusual_rows)) == ("linear", list(rows))
    assert (verdict.by_eye.strengths, verdict.by_eye.sign) == (("strong",), 1)


def test_a_point_that_only_drags_the_line_down_is_influential():
    verdict = verdict_on(range(11), [6 if x == 5 else 60 + x + x % 2 for x in range(11)])
    (point,) = verdict.unusual
    assert point.on_slope is Level.ABSENT
    assert point.on_height is point.on_r is point.influence is Level.CLEAR


def test_an_adult_among_children_is_both_far_out_and_off_the_pattern():
    ages = [9, 9, 9, 10, 10, 10, 10, 11, 11, 11, 12, 12, 52]
    heights = [128, 137, 133, 135, 143, 131, 140, 146, 139, 149, 145, 153, 170]
    (point,) = verdict_on(ages, heights).unusual
    assert (point.row, point.outlier, point.leverage) == (12, Level.CLEAR, Level.CLEAR)


@pytest.mark.parametrize(
    "ys",
    [[2, 5, 17, 48, 150, 440], [800, 410, 195, 103, 48, 26], [2**x + x % 3 for x in range(20)]],
)
def test_growth_and_decay_are_curves_without_outliers(ys):
    verdict = verdict_on(range(len(ys)), ys)
    assert (verdict.form, verdict.unusual_rows) == ("curved", [])


def test_a_slip_among_level_or_perfect_points_is_named():
    for ys in ([4] * 7 + [40], [3, 5, 7, 90, 11, 13, 15, 17]):
        verdict = verdict_on(range(8), ys)
        assert (verdict.form, verdict.unusual_rows) == ("linear", [ys.index(max(ys))])


@pytest.mark.parametrize("shape", [lambda x: 10 * math.log(x), lambda x: x * x / 4])
def test_a_far_point_that_carries_on_a_curve_is_no_slip(shape):
    found = Counter()
    for seed in range(40):
        source = random.Random(seed)
        xs = [*(source.uniform(1, 10) for _ in range(11)), source.uniform(20, 35)]
        found[verdict_on(xs, [shape(x) + source.gauss(0, 0.8) for x in xs]).form] += 1
    assert found["curved"] >= 28


def test_simulated_far_points_fit_their_curve_and_stray_from_a_line():
    assert simulation.far_misses(simulation.on_curves(120, 2), simulation.off_lines(120, 2)) == []


@pytest.mark.parametrize(
    ("last", "form", "outlier"), [(110, "curved", Level.ABSENT), (45, "linear", Level.CLEAR)]
)
def test_a_pendulums_far_point_is_an_outlier_only_off_its_curve(last, form, outlier):
    # Five swings take 10.03 times the root of the length in metres; here in tenths of a second.
    lengths = [20, 24, 28, 31, 35, 39, 42, 46, 50, 53, 120]
    verdict = verdict_on(lengths, [44, 50, 53, 56, 60, 62, 66, 67, 70, 74, last])
    (point,) = verdict.unusual
    assert (verdict.form, point.outlier, point.leverage) == (form, outlier, Level.CLEAR)


def test_a_handful_of_clean_points_seldom_has_a_clear_outlier():
    verdicts = (verdict_on(*noisy(f"few {seed}", 6 + seed % 5)) for seed in range(600))
    assert sum(any(p.outlier is Level.CLEAR for p in v.unusual) for v in verdicts) <= 6


def test_a_lost_digit_among_a_handful_is_an_outlier():
    verdict = verdict_on([152, 158, 161, 167, 170, 178, 17], [150, 162, 157, 171, 166, 177, 168])
    (point,) = verdict.unusual
    assert (point.row, point.outlier, point.leverage) == (6, Level.CLEAR, Level.CLEAR)
