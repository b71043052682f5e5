import random

import pytest

from tests.fuzzing import FUZZERS, attempt, random_markup, typeset


@pytest.mark.parametrize("fuzzer", FUZZERS)
def test_any_input_gives_a_question_or_a_clear_message(tmp_path, fuzzer):
    outcomes = [attempt(fuzzer(random.Random(seed)), tmp_path) for seed in range(200)]
    assert any(outcomes) and not all(outcomes)


def test_whatever_text_is_accepted_can_be_typeset(tmp_path, engine):
    outcomes = (attempt(random_markup(random.Random(seed)), tmp_path) for seed in range(300))
    assert typeset(list(filter(None, outcomes)), engine, tmp_path) > 1
