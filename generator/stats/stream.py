"""Seeded randomness that is the same on every machine."""

import json
from collections.abc import Iterable, Iterator, Sequence
from decimal import Context, Decimal, localcontext
from functools import cached_property
from hashlib import sha256
from itertools import islice
from typing import TypeVar

from generator.stats.pcg64 import raw_output

T = TypeVar("T")
# Logarithms are taken in decimals, as those of floats differ between machines.
_LOG_CONTEXT = Context(prec=14)


class Stream:
    """Uses only PCG64's raw output, and arithmetic that IEEE 754 fixes."""

    def __init__(self, *key: str | int) -> None:
        self.key = key
        self._start = self.drawn = 0

    @cached_property
    def _bits(self) -> Iterator[int]:
        seed = int.from_bytes(sha256(json.dumps(self.key).encode()).digest(), "big")
        return raw_output(seed, self._start)

    def resume_at(self, drawn: int) -> "Stream":
        """Return the same stream, as it stands once so many values have been `drawn`."""
        stream = Stream(*self.key)
        stream._start = stream.drawn = drawn
        return stream

    def branch(self, *key: str | int) -> "Stream":
        """Return an independent stream, the same whatever has been drawn from this one."""
        return Stream(*self.key, *key)

    def _next_raw(self) -> int:
        self.drawn += 1
        return next(self._bits)

    def randrange(self, count: int) -> int:
        return self._next_raw() * count >> 64

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        return low + (high - low) * ((self._next_raw() >> 11) * 2.0**-53)

    def uniforms(self, count: int) -> list[float]:
        """Return what that many calls of `uniform()` would, in a fraction of the time."""
        self.drawn += count
        return [(raw >> 11) * 2.0**-53 for raw in islice(self._bits, count)]

    def noise(self) -> float:
        """Draw bell-shaped noise with mean 0 and SD 1, never beyond 3."""
        return 2 * (self.uniform() + self.uniform() + self.uniform() - 1.5)

    def normal(self) -> Decimal:
        """Draw a standard normal value, by Marsaglia's polar method."""
        while True:
            u, v = self.uniform(-1, 1), self.uniform(-1, 1)
            if 0 < (square := u * u + v * v) < 1:
                with localcontext(_LOG_CONTEXT):
                    return Decimal(u) * (-2 * Decimal(square).ln() / Decimal(square)).sqrt()

    def skewed_noise(self) -> Decimal:
        """Draw the sum of two exponential waits, scaled to mean 0 and SD 1."""
        product = (1 - self.uniform()) * (1 - self.uniform())
        with localcontext(_LOG_CONTEXT):
            return (-Decimal(product).ln() - 2) / Decimal(2).sqrt()

    def sign(self) -> int:
        return 2 * self.randrange(2) - 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.randrange(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self._next_raw() * (last + 1) >> 64
            result[last], result[other] = result[other], result[last]
        return result
