"""Data of a requested shape, rounded as recorded and then checked to be plainly that shape."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Context, Decimal
from math import ceil, floor, sqrt
from typing import Literal, get_args

from generator.stats import outlines, pattern
from generator.stats.fit import LineFit, NoLine, fit_line
from generator.stats.rounding import places_of, to_places
from generator.stats.stream import Stream

_Bent = Literal["curved", "gentle-curve", "arch"]
_OnePoint = Literal["outlier", "leverage", "influential"]
_TwoGroups = Literal["clusters", "groups"]
_Growth = Literal["exponential", "power"]
Shape = Literal["linear", _Bent, "fanning", _OnePoint, _TwoGroups, _Growth, "ranked", "skewed"]
Strength = Literal["strong", "moderate", "weak"]

BANDS: dict[Strength, tuple[float, float]] = {
    "strong": (0.85, 0.98),
    "moderate": (0.55, 0.70),
    "weak": (0.20, 0.35),
}
_CORRELATIONS: dict[Shape, tuple[float, float]] = {
    "curved": (0.85, 0.945),
    "gentle-curve": (0.96, 0.98),
    "arch": (-0.08, 0.08),
    "fanning": (0.55, 1),
    **dict.fromkeys(get_args(_OnePoint), (0.2, 1)),
    "clusters": (0.85, 1),
    "groups": (0.55, 1),
}
_LEAST_CURVATURE = {"curved": 0.85, "gentle-curve": 0.88, "arch": 0.92}
MAX_SAMPLE = 200
_FEWEST = {"linear": 3, "fanning": 15, "clusters": 10, "groups": 10, "ranked": 4, "skewed": 20}
# One point cannot sway the fit of a crowd, and a crowd has ties and strays.
_NO_CROWD = ("outlier", "influential", "exponential", "power", "ranked", "skewed")
# Logarithms are taken in decimals, as those of floats differ between machines.
_LOG_CONTEXT = Context(prec=12)


@dataclass(frozen=True)
class Scale:
    low: Decimal
    high: Decimal
    step: Decimal


@dataclass(frozen=True)
class SampleRequest:
    """The sample wanted. `r` bounds the correlation's size, for the straight shapes alone."""

    shape: Shape
    n: int
    x: Scale
    y: Scale
    rising: bool
    r: tuple[float, float] = BANDS["strong"]
    levels_off: bool = True


@dataclass(frozen=True)
class Sample:
    """Points in order of x. An unusual point is alone in group 1."""

    xs: tuple[Decimal, ...]
    ys: tuple[Decimal, ...]
    groups: tuple[int, ...]

    def group(self, number: int) -> "Sample":
        kept = [p for p in zip(self.xs, self.ys, self.groups, strict=True) if p[2] == number]
        return Sample(*zip(*kept, strict=True))


def size_limits(shape: Shape) -> tuple[int, int]:
    """The fewest and the most points that a sample of this shape may have."""
    return _FEWEST.get(shape, 6), outlines.CROWD if shape in _NO_CROWD else MAX_SAMPLE


def try_sample(stream: Stream, request: SampleRequest) -> Sample | None:
    """Draw one sample, or return None if it did not keep its shape through rounding."""
    if request.shape in ("exponential", "power"):
        return _try_growth(stream, request)
    outline = _draw_pattern(stream, request)
    heights = outline.ys if request.rising else [-y for y in outline.ys]
    xs, ys = _to_steps(stream, outline.xs, request.x), _to_steps(stream, heights, request.y)
    if request.shape == "ranked" and min(len(set(xs)), len(set(ys))) < request.n:
        return None
    # A repeated point would be plotted as one, and a repeated x could not name its point.
    roomy = (request.x.high - request.x.low) / request.x.step >= 1.5 * request.n
    spread_out = roomy and request.shape == "linear"
    distinct = set(xs if spread_out else zip(xs, ys, strict=True))
    if len(distinct) < request.n <= outlines.CROWD:
        return None
    xs, ys, groups = zip(*sorted(zip(xs, ys, outline.groups, strict=True)), strict=True)
    # Most draws fail here, before the slower work on decimals.
    if not _has_pattern(request.shape, xs, ys):
        return None
    sample = Sample(_from_steps(xs, request.x), _from_steps(ys, request.y), groups)
    try:
        return sample if _has_fit(sample, request) else None
    except NoLine:
        return None


def _try_growth(stream: Stream, request: SampleRequest) -> Sample | None:
    """Try to draw a sample that is straight in the right logs, and plainly curved otherwise."""
    power, n = request.shape == "power", request.n
    low, high = sqrt(request.x.low if power else 1), sqrt(request.x.high if power else 1)
    along = outlines.draw_xs(stream, n)
    # A power's points crowd a little to the left, so as not to crowd to the right in log x.
    xs = _to_steps(stream, [u * (2 * low + (high - low) * u) for u in along], request.x)
    if len(set(xs)) < n:
        return None
    log_x = logs(xs) if xs[0] > 0 else []
    straight = log_x if power else xs
    heights = outlines.draw_ys(stream, list(straight), stream.uniform(0.995, 0.999))
    bottom, top = _log_range(request.y)
    below, above = stream.uniform(0, 0.12), stream.uniform(0, 0.12)
    if power:
        # The ends stay on the curve that joins the ranges' corners, whose exponent the story means.
        left, right = _log_range(request.x)
        exponent = (top - bottom) / (right - left)
        spare = exponent * (log_x[0] - left), exponent * (right - log_x[-1])
        lower, upper = spare if request.rising else spare[::-1]
        shift = min(above, upper) - min(below, lower)
        below, above = lower + shift, upper - shift
    heights = heights if request.rising else [-y for y in heights]
    ys = exponentiate(heights, bottom + below, top - above)
    if not request.y.low <= min(ys) * request.y.step < max(ys) * request.y.step <= request.y.high:
        return None
    log_y = logs(ys)
    wrong = ((xs, ys), (xs if power else log_x, log_y))
    is_close = abs(pattern.correlation(straight, log_y)) >= 0.985
    is_straight = is_close and _has_pattern("linear", straight, log_y)
    if not is_straight or not all(_is_curved(a, b) for a, b in wrong if a):
        return None
    return Sample(_from_steps(xs, request.x), _from_steps(ys, request.y), (0,) * n)


def logs(values: Sequence[float]) -> list[float]:
    return [float(_LOG_CONTEXT.ln(Decimal(value))) for value in values]


def exponentiate(heights: Sequence[float], start: float, end: float) -> list[int]:
    """Return whole numbers whose logs run from `start` to `end`, spaced as the heights are."""
    least = min(heights)
    stretch = (end - start) / (max(heights) - least)
    return [round(_LOG_CONTEXT.exp(Decimal(start + (h - least) * stretch))) for h in heights]


def _log_range(scale: Scale) -> list[float]:
    return logs((float(scale.low / scale.step), float(scale.high / scale.step)))


def _is_curved(xs: pattern.Values, ys: pattern.Values) -> bool:
    # A parabola follows a sharp corner poorly, though no one could miss it.
    least = 0.7 if abs(pattern.correlation(xs, ys)) > 0.9 else 0.4
    return pattern.curvature(xs, pattern.residuals(xs, ys)) >= least


def _draw_pattern(stream: Stream, request: SampleRequest) -> outlines.PointPattern:
    shape, n = request.shape, request.n
    match shape:
        case "skewed":
            return outlines.draw_skewed(stream, n, stream.uniform(*request.r), up=request.rising)
        case "curved" | "gentle-curve":
            gentle = shape == "gentle-curve"
            return outlines.draw_curve(stream, n, gentle=gentle, flat_end=request.levels_off)
        case "arch":
            return outlines.draw_arch(stream, n)
        case "fanning":
            return outlines.draw_fan(stream, n)
        case "outlier" | "leverage" | "influential":
            far, off_line = shape != "outlier", shape != "leverage"
            return outlines.draw_unusual_point(stream, n, far=far, off_line=off_line)
        case "clusters" | "groups":
            return outlines.draw_two_groups(stream, n, reverse=shape == "groups")
    return outlines.draw_line(stream, n, stream.uniform(*request.r))


def _to_steps(stream: Stream, values: list[float], scale: Scale) -> Sequence[int]:
    """Stretch values over most of the plausible range, as whole numbers of the scale's step."""
    low, high = float(scale.low / scale.step), float(scale.high / scale.step)
    start = low + (high - low) * stream.uniform(0, 0.1)
    end = high - (high - low) * stream.uniform(0, 0.1)
    least = min(values)
    stretch = (end - start) / (max(values) - least)
    first, last = ceil(low), floor(high)
    steps = [round(start + (v - least) * stretch) for v in values]
    return [first if step < first else last if step > last else step for step in steps]


def _from_steps(steps: Sequence[int], scale: Scale) -> tuple[Decimal, ...]:
    step = to_places(scale.step, places_of(scale.step))
    return tuple(count * step for count in steps)


def _has_pattern(shape: Shape, xs: pattern.Values, ys: pattern.Values) -> bool:
    """Whether the residuals, taken in order of x, look as the shape's should."""
    errors = pattern.residuals(xs, ys)
    match shape:
        case "linear":
            if len(xs) < 5:
                return True
            return _has_even_scatter(errors) and pattern.curvature(xs, errors) <= 0.1
        case "curved" | "gentle-curve" | "arch":
            return pattern.curvature(xs, errors) >= _LEAST_CURVATURE[shape]
        case "fanning":
            left, middle, right = pattern.band_spreads(errors, 3)
            widens = right >= 3.5 * left and 1.5 * left <= middle <= right / 1.3
            return widens and pattern.curvature(xs, errors) <= 0.05
        case "skewed":
            spreads = pattern.band_spreads(errors, 3)
            even = max(spreads) <= 1.6 * min(spreads) and pattern.curvature(xs, errors) <= 0.05
            is_skewed = pattern.skewness(errors) >= 1.2
            return even and is_skewed and pattern.largest_residual(errors) <= 3.1
    return True


def _has_even_scatter(errors: list[float]) -> bool:
    n = len(errors)
    spreads = pattern.band_spreads(errors, 2 if n < 9 else 3)
    # The two ends decide whether a reader sees a fan, so they are held closer still.
    ends = [pattern.dot(end, end) for end in (errors[: n // 3], errors[-(n // 3) :])]
    return (
        (n < 9 or max(ends) <= 2.25 * min(ends))
        and max(spreads) <= (1.4 if n < 9 else 1.6) * min(spreads)
        and pattern.largest_residual(errors) <= 1.9
        and pattern.longest_run(errors) <= 3 + n // 12
    )


def _has_fit(sample: Sample, request: SampleRequest) -> bool:
    fit = fit_line(sample.xs, sample.ys)
    r = float(fit.r if request.rising else -fit.r)
    low, high = _CORRELATIONS.get(request.shape, request.r)
    if not low <= r <= high:
        return False
    match request.shape:
        case "outlier" | "leverage" | "influential":
            return _has_unusual_point(sample, fit, request.shape)
        case "clusters":
            gap = sample.group(1).xs[0] - sample.group(0).xs[-1]
            return 3 * gap >= sample.xs[-1] - sample.xs[0]
        case "groups":
            within = [fit_line(g.xs, g.ys).r for g in (sample.group(0), sample.group(1))]
            return all(each * fit.r < 0 and abs(each) >= 0.85 for each in within)
    return True


def _has_unusual_point(sample: Sample, whole: LineFit, shape: Shape) -> bool:
    cloud, point = sample.group(0), sample.group(1)
    (x,), (y,) = point.xs, point.ys
    rest = fit_line(cloud.xs, cloud.ys)
    if abs(rest.r) < 0.9:
        return False
    # The change in slope is judged against both fits, as a student may start from either.
    change, slopes = abs(whole.slope - rest.slope), (abs(whole.slope), abs(rest.slope))
    steady = 20 * change <= min(slopes)
    miss = abs(y - rest.predict(x))
    far = 2 * max(x - cloud.xs[-1], cloud.xs[0] - x) >= cloud.xs[-1] - cloud.xs[0]
    if shape == "outlier":
        central = 2 * abs(x - rest.x_mean) <= rest.x_sd
        return central and steady and miss >= 5 * rest.s and abs(rest.r) - abs(whole.r) >= 0.05
    if shape == "leverage":
        return far and steady and miss <= rest.s
    return far and 10 * change >= 3 * max(slopes) and miss >= 5 * rest.s
