"""Rising point patterns of each shape, on no particular scale."""

from dataclasses import dataclass
from math import sqrt

from generator.stats.pattern import deviations, dot, norm, normalise, quadratic_term, residuals
from generator.stats.stream import Stream

# Past this many points, a reader sees a cloud and no longer counts them.
CROWD = 40


@dataclass(frozen=True)
class PointPattern:
    """Unscaled points, each with its group's number. An unusual point is alone in group 1."""

    xs: list[float]
    ys: list[float]
    groups: list[int]


def draw_xs(stream: Stream, n: int, low: float = 0.0, high: float = 1.0) -> list[float]:
    # One point to each slice leaves no gap that could be read as clusters.
    width = high - low
    return [low + width * (i + (0.1 + 0.8 * u)) / n for i, u in enumerate(stream.uniforms(n))]


def _draw_noise(stream: Stream, xs: list[float]) -> list[float]:
    """Draw noise with neither trend nor bend, at the same spread as `xs`."""
    # In a crowd some point always reaches the end of a tail, where it would look like an outlier.
    tail = 0.35 if len(xs) <= CROWD else 0.0
    drawn = stream.uniforms(2 * len(xs))
    pairs = zip(drawn[::2], drawn[1::2], strict=True)
    noise = residuals(xs, [(2 * u - 1) + (2 * tail * v - tail) for u, v in pairs])
    if len(xs) > 3:
        parabola = quadratic_term(xs)
        bend = dot(parabola, noise) * stream.uniform(0.6, 1.0)
        noise = [e - bend * p for e, p in zip(noise, parabola, strict=True)]
    size = norm(deviations(xs))
    return [size * e for e in normalise(noise)]


def _add_noise(xs: list[float], noise: list[float], r: float) -> list[float]:
    return [r * x + sqrt(1 - r * r) * e for x, e in zip(xs, noise, strict=True)]


def draw_ys(stream: Stream, xs: list[float], r: float) -> list[float]:
    """Draw heights whose correlation with `xs` is `r`."""
    return _add_noise(xs, _draw_noise(stream, xs), r)


def draw_line(stream: Stream, n: int, r: float) -> PointPattern:
    xs = draw_xs(stream, n)
    return PointPattern(xs, draw_ys(stream, xs, r), [0] * n)


def draw_skewed(stream: Stream, n: int, r: float, *, up: bool) -> PointPattern:
    """Draw a line with a long tail of points above it, or below if it is to be flipped."""
    xs = draw_xs(stream, n)
    sizes = [u * (0.25 + u * u * u * u * u) for u in draw_xs(stream, n)]
    # Each third of the plot gets its share of the tail.
    dealt = [e for third in stream.shuffled(range(3)) for e in stream.shuffled(sizes[third::3])]
    size = norm(deviations(xs)) * (1 if up else -1)
    noise = [size * e for e in normalise(residuals(xs, dealt))]
    return PointPattern(xs, _add_noise(xs, noise, r), [0] * n)


def draw_curve(stream: Stream, n: int, *, gentle: bool, flat_end: bool) -> PointPattern:
    """Draw a curve that is flat at the right if `flat_end`, else at the left."""
    xs = draw_xs(stream, n)
    cubic = stream.uniform(0.6, 1.0)
    straight = stream.uniform(0.0, 0.15) if gentle else 0.0
    ys = []
    for x in xs:
        t = 1 - x if flat_end else x
        bent = t * t if gentle else t * t * (1 - cubic + cubic * t)
        height = straight * t + (1 - straight) * bent
        ys.append((-height if flat_end else height) + (0.014 if gentle else 0.028) * stream.noise())
    return PointPattern(xs, ys, [0] * n)


def draw_arch(stream: Stream, n: int) -> PointPattern:
    xs = draw_xs(stream, n)
    return PointPattern(xs, [4 * x * (1 - x) + 0.055 * stream.noise() for x in xs], [0] * n)


def draw_fan(stream: Stream, n: int) -> PointPattern:
    xs = draw_xs(stream, n)
    # Each three neighbours take the top, middle and bottom of the fan, so that it looks filled.
    levels = [level for _ in range(0, n, 3) for level in stream.shuffled((-0.8, 0.0, 0.8))]
    pairs = zip(xs, levels, strict=False)
    ys = [x + (0.015 + 0.5 * x) * (level + stream.uniform(-0.35, 0.35)) for x, level in pairs]
    return PointPattern(xs, ys, [0] * n)


def draw_unusual_point(stream: Stream, n: int, *, far: bool, off_line: bool) -> PointPattern:
    """Draw a strong line, and one point that is far out in x, off the line, or both."""
    # A looser cloud lets a far point on its line strengthen the correlation noticeably.
    r = stream.uniform(0.95, 0.975) if off_line else stream.uniform(0.91, 0.94)
    cloud = draw_line(stream, n - 1, r)
    x = stream.uniform(1.75, 2.0) if far else 0.5 + stream.uniform(-0.04, 0.04)
    if not off_line:
        offset = stream.uniform(-0.05, 0.05)
    elif far:
        # One far point in three steepens the line; the others flatten it.
        steepens = stream.randrange(3) == 0
        offset = stream.uniform(2.2, 2.8) if steepens else -stream.uniform(1.15, 1.55)
    else:
        offset = stream.sign() * stream.uniform(0.58, 0.75)
    # Turning the picture half round puts a far point at the low end of x.
    turn = stream.pick((1, 1, -1)) if far else 1
    xs, ys = [*cloud.xs, x], [*cloud.ys, r * x + offset]
    return PointPattern([turn * v for v in xs], [turn * v for v in ys], [*cloud.groups, 1])


def draw_two_groups(stream: Stream, n: int, *, reverse: bool) -> PointPattern:
    """Draw two clouds along the trend; with `reverse`, each runs against it."""
    first = n // 2 + stream.randrange(3) - 1
    spans = ((0.0, 0.47), (0.53, 1.0)) if reverse else ((0.0, 0.3), (0.7, 1.0))
    xs: list[float] = []
    ys: list[float] = []
    for size, (low, high) in zip((first, n - first), spans, strict=True):
        cloud, middle = draw_xs(stream, size, low, high), (low + high) / 2
        slope, scatter = (-0.55, 0.25) if reverse else (0.3, 0.8)
        pairs = zip(cloud, _draw_noise(stream, cloud), strict=True)
        xs += cloud
        ys += [middle + slope * (x - middle) + scatter * e for x, e in pairs]
    return PointPattern(xs, ys, [0] * first + [1] * (n - first))
