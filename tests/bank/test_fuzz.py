import random

import pytest

from tests.fuzzing import FUZZERS, attempt


@pytest.mark.parametrize("fuzzer", FUZZERS)
def test_any_input_gives_a_question_or_a_clear_message(tmp_path, fuzzer):
    outcomes = [attempt(fuzzer(random.Random(seed)), tmp_path) for seed in range(200)]
    assert any(outcomes) and not all(outcomes)
