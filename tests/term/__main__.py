"""`python -m tests.term [TERMS [SEED]]` plays many long terms, and shrinks any that goes wrong."""

import sys

from hypothesis import HealthCheck, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.term.machine import Term

STEPS = 40

if __name__ == "__main__":
    terms, first = (*map(int, sys.argv[1:]), *(300, 1)[len(sys.argv) - 1 :])
    long = settings(
        max_examples=terms,
        stateful_step_count=STEPS,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(first)(Term), settings=long)
    print(f"{terms} terms of up to {STEPS} steps, from seed {first}: nothing went wrong.")
