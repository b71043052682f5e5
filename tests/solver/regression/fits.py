"""Straight lines and the least-squares fit, in exact arithmetic."""

from tests.solver.arithmetic import mean, root, sign


class Line:
    def __init__(self, a, b):
        self.a, self.b = a, b

    @classmethod
    def through(cls, start, end):
        b = (end[1] - start[1]) / (end[0] - start[0])
        return cls(start[1] - b * start[0], b)

    def at(self, x):
        return self.a + self.b * x

    def residual(self, point):
        return point[1] - self.at(point[0])


class Fit(Line):
    def __init__(self, points):
        self.points = sorted(points)
        self.n = len(self.points)
        self.xs, self.ys = zip(*self.points, strict=True)
        self.x_mean, self.y_mean = mean(self.xs), mean(self.ys)
        self.sxx = sum((x - self.x_mean) ** 2 for x in self.xs)
        self.syy = sum((y - self.y_mean) ** 2 for y in self.ys)
        sxy = sum((x - self.x_mean) * (y - self.y_mean) for x, y in self.points)
        self.b = sxy / self.sxx
        self.a = self.y_mean - self.b * self.x_mean
        self.r2 = sxy**2 / (self.sxx * self.syy)
        self.r = sign(sxy) * root(self.r2)
        self.s = root(self.syy * (1 - self.r2) / (self.n - 2))

    @property
    def residuals(self):
        return [(x, y - self.at(x)) for x, y in self.points]

    def without(self, point):
        others = list(self.points)
        others.remove(point)
        return Fit(others)
