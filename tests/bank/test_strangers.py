"""A template from someone else cannot reach outside, and cannot run without end."""

import pytest

from generator.api import StatsheetError
from tests.making import question_of, saved


def refusal(folder, text):
    with pytest.raises(StatsheetError) as error:
        question_of(saved(folder, text))
    return str(error.value)


def with_formula(*formulas):
    lets = "".join(f"  v{i}: >-\n    {formula}\n" for i, formula in enumerate(formulas))
    return f"story: linear\nlet:\n{lets}question: Why?\nmodel: Because.\n"


@pytest.mark.parametrize(
    "formula",
    [
        "9**9**9",
        "'a' * 10**9",
        "'a' | center(10**9)",
        "range(10**9)",
        "[1] * 10**9 * 10**40",
        "sample(n=10**9)",
        "round(1, 10**9)",
        "sample().x.tofile('stolen')",
        "story.__class__",
        "story['__class__']",
        "story.x.variable",
        "'{0.__class__}'.format(story)",
        "sqrt.__globals__",
        "lipsum()",
        "pick(*[[1]])",
        "(" * 500 + "1" + ")" * 500,
        "-" * 3000 + "1",
    ],
)
def test_a_dangerous_formula_is_refused(here, formula):
    assert "file0.yaml" in refusal(here, with_formula(formula))
    assert [path.name for path in here.iterdir()] == ["file0.yaml"]


@pytest.mark.parametrize(
    ("first", "step"),
    [
        ("'ab'", "{0} ~ {0}"),
        ("[1, 2]", "joined({0}, {0})"),
        ("[1, 2]", "[{0}, {0}]"),
        ("7", "{0} * {0}"),
        ("0.7", "{0} * {0}"),
        ("range(5000)", "sort({0} ** 0.5)"),
    ],
)
def test_growth_stops_at_a_named_limit(tmp_path, first, step):
    formulas = [first, *(step.format(f"v{i}") for i in range(60))]
    assert "limit" in refusal(tmp_path, with_formula(*formulas))


def test_an_alias_bomb_is_refused(tmp_path):
    levels = (f"a{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * 9)}]\n" for i in range(12))
    assert "limit of 10,000 values" in refusal(tmp_path, "a0: &a0 [x]\n" + "".join(levels))


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a: " + "[" * 50_000, "limit of 20 levels"),
        ("# padding\n" * 30_000, "limit of 100 kB"),
        ("question: " + "word " * 2000 + "\nnumber: 1", "limit of 8,000 characters"),
        ("question: $" + "{" * 1 + "\\sqrt{" * 200 + "$\nnumber: 1", "limit of 12"),
        ("require: [" + "1, " * 2000 + "]", "limit of 1,000 formulas"),
        ("".join(f"key{n}: 1\n" for n in range(400)), "limit of 300 keys"),
    ],
    ids=["nesting", "file", "text", "maths", "formulas", "keys"],
)
def test_input_past_a_limit_is_refused_by_name(tmp_path, text, limit):
    assert limit in refusal(tmp_path, text)


@pytest.mark.parametrize(
    "text", ["$\\input{secret}$", "\\input{secret}", "$\\write18{ls}$", "$^^5c$"]
)
def test_raw_latex_cannot_be_written(tmp_path, text):
    assert "file0.yaml:1:" in refusal(tmp_path, f"question: '{text}'\nnumber: 1\n")


def test_a_python_tag_builds_no_object(tmp_path):
    assert "as a tag" in refusal(tmp_path, "question: !!python/name:os.getcwd ''\nnumber: 1\n")
