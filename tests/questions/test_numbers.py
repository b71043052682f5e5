from decimal import Decimal

import pytest

from generator.api import StatsheetError
from generator.bank.story import Variable
from generator.formulas.story import VariableView
from generator.formulas.wording import Wording
from generator.record.plain import plain_blocks
from tests.making import BANK, question_of, saved


def printed(folder, text, **lets):
    body = "".join(f"  {name}: '{formula}'\n" for name, formula in {"one": 1, **lets}.items())
    path = saved(folder, f"let:\n{body}question: Go.\nmodel: Yes.\nsolution: |\n  {text}\n")
    return plain_blocks(question_of(path).parts[0].solution)


def bounds(answer):
    return str(answer.low), str(answer.value), str(answer.high)


@pytest.mark.parametrize("shown", ["{{ third }}", "{{ third | round(2) }}"])
def test_the_key_uses_what_is_printed(tmp_path, shown):
    text = f"let: {{third: 10 / 3}}\nquestion: What is {shown} times 300?\nnumber: third * 300\n"
    question = question_of(saved(tmp_path, text))
    assert "3.33 times 300" in plain_blocks(question.stem)
    assert bounds(question.parts[0].answer) == ("999", "999", "999")


def test_a_question_cannot_print_a_number_cut_short(tmp_path):
    with pytest.raises(StatsheetError, match="Round the value under `let`"):
        question_of(saved(tmp_path, "question: Take {{ 10 / 3 }}.\nnumber: 10 / 3 * 300\n"))


@pytest.mark.parametrize(
    ("b", "expected"),
    [
        ("-3", "ŷ = 5 − 3x"),
        ("-1", "ŷ = 5 − x"),
        ("0", "ŷ = 5"),
        ("1", "ŷ = 5 + x"),
        ("2.50", "ŷ = 5 + 2.50x"),
    ],
)
@pytest.mark.parametrize("written", ["${{ line(5, b) }}$", "$\\hat{y} = 5 + {{ b }}x$"])
def test_a_line_has_its_signs_right(tmp_path, written, b, expected):
    assert printed(tmp_path, written, b=b) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("${{ show(5 - n) }}$", "5 − (−2)"),
        ("$5 - {{ n }}$", "5 − (−2)"),
        ("5 - {{ n }}", "5 - (−2)"),
        ("${{ work(m ** 2) }}$", "(−4)² = 16"),
        ("${{ m }}^2$", "(−4)²"),
        ("${{ work(9 + n * 3) }}$", "9 − 2 × 3 = 3"),
        ("${{ work(9 - n * 3) }}$", "9 − (−2) × 3 = 15"),
        ("${{ work(9 - (n + 3)) }}$", "9 − (−2 + 3) = 8"),
        ("${{ work(sum([n, 3] ** 2)) }}$", "(−2)² + 3² = 13"),
        ("${{ work(2 / 3) }}$", "2/3 ≈ 0.6667"),
        ("${{ work(third * 0.75, 1) }}$", "0.3333 × 0.75 ≈ 0.25 ≈ 0.3"),
        ("${{ work(third * 3000, 1) }}$", "0.33333 × 3000 ≈ 1000.0"),
        ("$t = {{ third }}$", "t ≈ 0.3333"),
        ("{{ round(-0.004, 2) }} {{ 2.675 | round(2) }}", "0.00 2.68"),
        (
            "a {{ 8 }} cm, an {{ 7 }} cm, a {{ 'hour' }}, a {{ 'unit' }}",
            "an 8 cm, a 7 cm, an hour, a unit",
        ),
        ("{{ '' or 'cm' }} {{ 'kg' or 'g' }} {{ n and m }}", "cm kg −4"),
        ("Costs $5 and $8", "Costs $5 and $8"),
        ("{{ '**b** $x$ \\input' }}", "**b** $x$ \\input"),
    ],
)
def test_text_is_true_as_printed(tmp_path, text, expected):
    assert printed(tmp_path, text, n=-2, m=-4, third="1 / 3") == expected


def test_bounds_are_exact_decimals(tmp_path):
    text = "let: {v: 1.0}\nquestion: Read it.\nnumber: v\nplaces: 1\nread: {v: 0.1}\n"
    answer = question_of(saved(tmp_path, text)).parts[0].answer
    assert (answer.low, answer.high) == (Decimal("0.9"), Decimal("1.1"))


def test_a_long_intermediate_may_be_carried_rounded_though_the_author_did_not_say_so(tmp_path):
    text = "let: {share: 2 / 3}\nquestion: Two thirds of 300?\nnumber: share * 300\nplaces: 1\n"
    assert bounds(question_of(saved(tmp_path, text)).parts[0].answer) == ("200.0", "200.0", "201.0")


def test_a_later_part_credits_the_students_own_earlier_answer():
    slope, intercept = question_of("puzzle-means-sds").parts
    assert (slope.uses, intercept.uses) == ((), ("a",))
    assert "follows correctly from the student’s (a)" in intercept.grading


def test_a_mistake_inside_the_range_is_redrawn(tmp_path):
    text = """
        let:
          n: between(1, 3)
        question: Square {{ n }}.
        number: n * n
        mistakes: {value: n + n, mistake: Doubled it.}
    """
    path = saved(tmp_path, text)
    assert {question_of(path, seed).parts[0].answer.value for seed in range(30)} == {1, 9}


def test_options_equal_in_print_are_redrawn(tmp_path):
    text = """
        let:
          v: pick([0.1249, 0.2])
        question: Which?
        choices: [{text: '{{ round(0.1234, 2) }}', correct: true}, '{{ round(v, 2) }}']
    """
    path = saved(tmp_path, text)
    for seed in range(10):
        options = question_of(path, seed).parts[0].answer.options
        assert sorted(plain_blocks(each.content) for each in options) == ["0.12", "0.20"]


def test_a_condition_that_cannot_hold_is_named(tmp_path):
    text = "let: {n: 'between(1, 9)'}\nrequire: n > 10\nquestion: Go.\nnumber: n\n"
    with pytest.raises(StatsheetError, match=r"gave up .* `n > 10` \(line 2\) did not hold"):
        question_of(saved(tmp_path, text))


def test_data_with_no_spread_are_redrawn(tmp_path):
    text = """
        let:
          data: dataset([1, 1, pick([1, 3])], [2, 2, 6])
        question: Go.
        number: data.slope
    """
    path = saved(tmp_path, text)
    assert {question_of(path, seed).parts[0].answer.value for seed in range(10)} == {2}


@pytest.mark.parametrize(
    ("unit", "one"),
    [("years", "year"), ("T-shirts", "T-shirt"), ("miles per hour", "mile per hour"), ("ms", "ms")],
)
def test_a_unit_is_singular_after_one(unit, one):
    variable = Variable(name="amount", unit=unit, range=(0, 9), step=1)
    view = VariableView(variable, Wording(BANK.course("ap")))
    assert [view.change(Decimal(n)) for n in (1, 2)] == [f"1\xa0{one}", f"2\xa0{unit}"]


def test_a_tiny_exact_answer_is_not_padded_with_a_zero(tmp_path):
    question = question_of(saved(tmp_path, "question: Go.\nnumber: 2.8E-3 / 4\n"))
    assert bounds(question.parts[0].answer) == ("0.0007",) * 3


@pytest.mark.parametrize(("count", "carry"), [(1, ""), (1, "carry: shares"), (5, "carry: shares")])
def test_a_list_is_carried_item_by_item(tmp_path, count, carry):
    # By hand, each three are 0.67 + 0.17 + 0.01 = 0.85, though they come to 0.8417.
    shares = ", ".join(["2 / 3, 1 / 6, 1 / 120"] * count)
    text = f"let: {{shares: '[{shares}]'}}\nquestion: Add.\nnumber: 100 * sum(shares) / {count}\n"
    answer = question_of(saved(tmp_path, text + carry)).parts[0].answer
    assert bounds(answer) == ("84.17", "84.17", "85.00")
