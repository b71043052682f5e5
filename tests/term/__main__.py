"""`python -m tests.term [TERMS [SEED]]` plays many long terms, and prints one that goes wrong."""

import sys

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.term.machine import Term

STEPS = 40

if __name__ == "__main__":
    terms, first = (*map(int, sys.argv[1:]), *(300, 1)[len(sys.argv) - 1 :])
    long = settings(
        max_examples=terms,
        stateful_step_count=STEPS,
        # Shrinking a term takes longer than reading it.
        phases=[Phase.generate],
        report_multiple_bugs=False,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(first)(Term), settings=long)
    print(f"{terms} terms of up to {STEPS} steps, from seed {first}: nothing went wrong.")
