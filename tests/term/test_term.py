from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.term.machine import Term


def test_marks_stay_with_their_student_and_their_quiz_all_term():
    quick = settings(
        max_examples=12,
        stateful_step_count=16,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Term, settings=quick)
