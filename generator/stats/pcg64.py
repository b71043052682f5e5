"""numpy's PCG64 and its seeding, bit for bit. numpy takes longer to import than a sheet to draw."""

from collections.abc import Callable, Iterator
from itertools import permutations, product

_32, _64, _128 = 2**32 - 1, 2**64 - 1, 2**128 - 1
_MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645


def _make_hash(constant: int, multiplier: int) -> Callable[[int], int]:
    def hash_next(word: int) -> int:
        nonlocal constant
        word ^= constant
        constant = constant * multiplier & _32
        word = word * constant & _32
        return word ^ word >> 16

    return hash_next


def _expand(seed: int) -> tuple[int, int]:
    """Return the state and the sequence that numpy's SeedSequence makes of the seed."""
    words = [seed >> at & _32 for at in range(0, max(128, seed.bit_length()), 32)]
    hash_in, hash_out = _make_hash(0x43B0D7E5, 0x931E8875), _make_hash(0x8B51F9DD, 0x58F38DED)
    pool = [*map(hash_in, words[:4]), *words[4:]]
    for source, target in (*permutations(range(4), 2), *product(range(4, len(pool)), range(4))):
        mixed = 0xCA01F9DD * pool[target] - 0x4973F715 * hash_in(pool[source]) & _32
        pool[target] = mixed ^ mixed >> 16
    a, b, c, d = (hash_out(pool[at]) | hash_out(pool[at + 1]) << 32 for at in (0, 2, 0, 2))
    return a << 64 | b, c << 64 | d


def raw_output(seed: int, skipped: int = 0) -> Iterator[int]:
    state, sequence = _expand(seed)
    increment = sequence << 1 | 1
    # Seeding takes one step. Any number of steps sum as a geometric series.
    power = pow(_MULTIPLIER, 1 + max(0, skipped), (_MULTIPLIER - 1) << 128)
    state = power * (state + increment) + increment * (power - 1) // (_MULTIPLIER - 1)
    while True:
        state = state * _MULTIPLIER + increment & _128
        word = (state >> 64 ^ state) & _64
        yield (word << 64 | word) >> (state >> 122) & _64
