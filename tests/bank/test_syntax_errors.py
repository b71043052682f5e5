"""A template's mistake is reported at its own line, wherever the parser came to notice it."""

import pytest

from tests.bank.test_strangers import refusal

GOOD = """title: Sums
let:
  a: between(2, 9)
  b: between(2, 9)
question: Double {{ a }} and {{ b }}.
number: 2 * a
unit: 'cm'
"""


@pytest.mark.parametrize(
    ("good", "bad", "line", "words"),
    [
        ("title: Sums", "title: 'Sums", 1, "' on this line is not closed"),
        ("question: D", 'question: "D', 5, '" on this line is not closed'),
        ("a: between(2, 9)", "a: [2, 9", 3, "[ on this line is not closed"),
        ("title:", "title", 1, "needs a colon"),
        ("let:", "let", 2, "needs a colon"),
        ("  a:", "  a", 3, "needs a colon"),
        ("  b:", "  b", 4, "needs a colon"),
        ("number: ", "number:", 6, "needs a colon and a space"),
        ("  b:", " b:", 4, "Indent it"),
        ("unit: 'cm'", "require:\n  - a > 1\n  - b > 20", 9, "did not hold"),
        ("2 * a", "a / 0", 6, "had no value"),
    ],
)
def test_the_line_at_fault_heads_the_message(tmp_path, good, bad, line, words):
    message = refusal(tmp_path, GOOD.replace(good, bad, 1))
    assert f".yaml:{line}: " in message and words in message
