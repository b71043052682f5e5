from itertools import islice

from hypothesis import given
from hypothesis import strategies as st
from numpy.random import PCG64

from generator.stats.pcg64 import raw_output


@given(st.integers(0, 2**256 - 1), st.integers(0, 255), st.integers(0, 10**12))
def test_the_output_is_numpys_for_a_seed_of_any_length(seed, shorter, skipped):
    seed >>= shorter
    expected = PCG64(seed).advance(skipped).random_raw(200).tolist()
    assert list(islice(raw_output(seed, skipped), 200)) == expected
