"""Intervals, fractions, tables, regions, sets, rivals and brackets, from template to Record."""

import pickle
from dataclasses import replace
from decimal import Decimal as D
from pathlib import Path

import pytest
from scipy import stats

from generator.check.keys import find_key_faults
from generator.check.trial import check_template
from generator.errors import StatsheetError
from generator.marking.judge import judge
from generator.questions.points import rescale_points
from generator.questions.question import QuestionMaker, QuestionRequest
from generator.record.answer_text import key_text, other_answers, wrong_answers
from generator.record.file import load_record, save_record
from generator.record.plain import plain_blocks
from generator.stats.stream import Stream
from generator.writers.layout.content import also_right
from tests.making import BANK, question_of, record_of, saved

KINDS = Path(__file__).parent / "kinds"
EVERY = sorted(KINDS.glob("*.yaml"))
NINE = "[2, 4, 5, 7, 8, 10, 12, 15, 30]"


def sample(name, **pins):
    return question_of(KINDS / f"{name}.yaml", **pins)


def others(answer):
    return {text: route for text, _, route in other_answers(answer)}


def sit(question, *responses):
    """The verdict on the last response, after those before it."""
    verdicts = {}
    for part, response in zip(question.parts, responses, strict=False):
        verdicts[part.label] = verdict = judge(part, response, dict(verdicts), stem=question.stem)
    return verdict


@pytest.fixture
def made(tmp_path):
    return lambda text, **options: question_of(saved(tmp_path, text), **options)


def test_there_is_a_sample_of_every_kind():
    kinds = {kind for path in EVERY for kind in BANK.load(path).listing.kinds}
    assert kinds >= {"number", "interval", "region", "set", "cells"}


@pytest.mark.parametrize("course", ["ap", "alevel"])
@pytest.mark.parametrize("path", EVERY, ids=lambda path: path.stem)
def test_each_sample_passes_the_check(path, course):
    finding = check_template(QuestionMaker(BANK, course), BANK.load(path), 4)
    assert finding.faults == () and finding.distinct > 1


def test_every_kind_is_stored_whole(tmp_path):
    record = record_of(only=list(map(str, EVERY)), versions=2)
    save_record(record, tmp_path / "record.json")
    assert load_record(tmp_path / "record.json") == record == pickle.loads(pickle.dumps(record))


@pytest.mark.parametrize(
    ("name", "sound", "damaged", "flaw"),
    [
        ("two-way", '"row":1,"column":1', '"row":9,"column":1', "a broken table"),
        ("critical-region", '"counts":[0,', '"counts":[-99999999,', "broken ends"),
        ("mean-region", '"inside":false,"counts"', '"inside":true,"counts"', "broken ends"),
    ],
)
def test_a_damaged_answer_is_refused(tmp_path, name, sound, damaged, flaw):
    save_record(record_of(only=[str(KINDS / f"{name}.yaml")]), path := tmp_path / "record.json")
    path.write_bytes(path.read_bytes().replace(sound.encode(), damaged.encode()))
    with pytest.raises(StatsheetError, match=flaw):
        load_record(path)


@pytest.mark.parametrize("path", EVERY, ids=lambda path: path.stem)
def test_rewording_and_new_points_keep_the_answers(path):
    maker, question = QuestionMaker(BANK, "ap"), question_of(path, 3)
    assert maker.reword(BANK.load(path), question, QuestionRequest(Stream(), Stream())) == question
    scaled = rescale_points(question, D(30), maker.course)
    assert scaled.points == 30
    assert [part.answer for part in scaled.parts] == [part.answer for part in question.parts]


def test_a_tables_usual_rubric_goes_by_its_cells():
    (line,) = sample("two-way").parts[0].rubric
    assert (line.mark, line.text) == ("3 pt", ("the table, in equal shares for its cells",))


# Reference values, each computed with SciPy or published.


def test_the_interval_for_112_of_200(made):
    text = (KINDS / "interval.yaml").read_text("utf-8").replace("places: 3", "places: 4")
    question = made(text, n=200, k=112)
    assert key_text(question.parts[1].answer) == "(0.4912, 0.6288)"
    assert "≈ 0.4912 to" in plain_blocks(question.parts[1].solution)


@pytest.mark.parametrize(
    ("centre", "margin", "places", "key"),
    [
        ("4.4", "t_quantile(0.975, 18) * 2.3 / sqrt(19)", 2, "(3.29, 5.51)"),
        ("0.1", "normal_quantile(0.975) * sqrt(0.24 / 300 + 0.21 / 200)", 4, "(0.0157, 0.1843)"),
    ],
)
def test_intervals_from_a_list(made, centre, margin, places, key):
    ends = f"{centre} + [-1, 1] * {margin}"
    (part,) = made(f"question: Q\ninterval: {ends}\nplaces: {places}").parts
    assert key_text(part.answer) == key


def test_the_critical_region_of_b_50_a_tenth():
    region, level = sample("critical-region", n=50, p="0.1").parts
    assert (key_text(region.answer), key_text(level.answer)) == ("X = 0 or X ≥ 10", "0.0297")
    assert [text for text, *_ in wrong_answers(region.answer)] == ["X = 0 or X ≥ 9", "1 ≤ X ≤ 9"]


def test_the_critical_region_for_a_mean():
    (part,) = sample("mean-region", mu=500, sigma=8, n=25).parts
    assert key_text(part.answer) == "x̄ < 497.37"


def test_each_critical_value_gives_its_own_sample_size():
    question = sample("sample-size", level=98, margin="0.04")
    answer = question.parts[0].answer
    assert (answer.low, answer.high, others(answer)) == (846, 846, {"849": "z* to 2 decimals"})
    assert [sit(question, n).status for n in ("846", "847", "849")] == ["right", "wrong", "right"]


@pytest.fixture
def quartiles(made):
    text = (KINDS / "quartiles.yaml").read_text("utf-8")
    return made(text.replace("sort(numbers(9, 2, 60))", NINE))


def test_rival_quartiles_reach_every_part(quartiles):
    upper, spread = (part.answer for part in quartiles.parts)
    assert (key_text(upper), others(upper)) == ("13.5", {"12": "Excel’s rule"})
    assert (key_text(spread), others(spread)) == ("9.0", {"7": "Excel’s rule"})
    assert sit(quartiles, "13").status == "wrong"


def test_the_standard_deviation_by_n_and_by_one_fewer(made):
    text = f"""
        let: {{values: {NINE}, divisor: 8}}
        routes: {{dividing by n: {{divisor: divisor + 1}}}}
        question: Q
        number: sqrt(sum((values - mean(values)) ^ 2) / divisor)
        places: 3
    """
    answer = made(text).parts[0].answer
    assert (key_text(answer), others(answer)) == ("8.411", {"7.930": "dividing by n"})


def test_students_sleep_data_by_welch_and_by_the_smaller_df():
    pins = {"n1": 10, "n2": 10, "s1": "2.002249", "s2": "1.78901", "difference": "1.58"}
    answer = sample("two-means", **pins).parts[1].answer
    assert key_text(answer) == "0.0794"
    assert others(answer)["0.0957"] == "the smaller n − 1" and "0.05 < P < 0.10" in others(answer)


def test_screening_as_a_fraction(made):
    (part,) = made("question: Q\nfraction: 0.019 / (0.019 + 0.98 * 0.10)\nplaces: 4").parts
    assert key_text(part.answer) == "19/117 ≈ 0.1624"


def test_expected_counts_as_cells(made):
    text = """
        let: {expected: 'round([1246, 566, 945] * 1557 / 2757, 2)'}
        question: Q
        cells: '{{ table(["Party", "D", "I", "R"], ["Women", expected]) }}'
        blanks: {name: expected, only: [0, 2]}
    """
    answer = made(text).parts[0].answer
    assert [(each.name, key_text(each.answer)) for each in answer.blanks] == [
        ("Women, D", "703.67"),
        ("Women, R", "533.68"),
    ]
    assert plain_blocks((answer.table,)).endswith("Women |  | 319.65 | ")


@pytest.mark.parametrize(
    ("bracket", "text"),
    [
        ("t_bracket(4.062, 9, tails=2)", "0.002 < P < 0.005"),
        ("t_bracket(-2.3, 18)", "0.01 < P < 0.02"),
        ("t_bracket(0.2, 18)", "P > 0.25"),
        # 2.015 is past 2.014, which 45 df would need, but short of the 2.021 in row 40.
        ("t_bracket(2.015, 45)", "0.025 < P < 0.05"),
        ("chi2_bracket(30.070, 2)", "P < 0.0005"),
        ("chi2_bracket(5.208, 1)", "0.02 < P < 0.025"),
        ("chi2_bracket(0.470, 3)", "P > 0.25"),
    ],
)
def test_a_tables_brackets(made, bracket, text):
    (part,) = made(f"question: Q\nnumber: 0.5\nbracket: {bracket}").parts
    assert list(others(part.answer)) == [text]


@pytest.mark.parametrize(
    ("formula", "key"),
    [
        ("8 / 18", "4/9 ≈ 0.444"),
        ("1 / 16", "1/16 = 0.0625"),
        ("6 / 3", "2"),
        ("-1 / 6", "−1/6 ≈ −0.167"),
    ],
)
def test_a_fraction_is_keyed_in_lowest_terms(made, formula, key):
    (part,) = made(f"question: Q\nfraction: {formula}").parts
    assert key_text(part.answer) == key
    assert {judge(part, form).status for form in (formula, key.split()[-1])} == {"right"}


def test_the_ends_of_an_interval_share_their_decimals(made):
    (part,) = made("question: Q\ninterval: [0.01 / 3, 2]").parts
    assert key_text(part.answer) == "(0.0033, 2.0000)"


@pytest.mark.parametrize(
    ("answer", "key", "figures", "wrong"),
    [
        ("interval: [1000 - 30 / 7, 1000 + 30 / 7]", "(995.7, 1004)", 4, "1003 ± 4.29"),
        ("interval: [50 - 6 / 7, 50 + 6 / 7]", "(49.1, 50.9)", 3, "(49, 51)"),
        ("region: {at_most: 500 - 3 / 7}", "X < 499.6", 4, "X < 500.4"),
        ("region: {at_least: 1 + 6 / 7}", "X > 1.86", 3, "X > 1.9"),
    ],
)
def test_three_figures_never_hide_a_margin(made, answer, key, figures, wrong):
    (part,) = made(f"question: Q\n{answer}", course="alevel").parts
    assert key_text(part.answer) == key and f"{figures} significant" in part.rounding.sentence
    assert [judge(part, each).status for each in (key, wrong)] == ["right", "wrong"]


def test_a_centre_and_margin_need_not_add_up_to_the_rounded_ends(made):
    (part,) = made("question: Q\ninterval: [0.564 - 0.0684, 0.564 + 0.0684]").parts
    assert key_text(part.answer) == "(0.50, 0.63)"
    verdicts = [judge(part, each).status for each in ("0.56 ± 0.07", "0.57 ± 0.06", "(0.49, 0.63)")]
    assert verdicts == ["right", "wrong", "wrong"]


def test_a_rival_reaches_the_cells_of_a_table_and_a_set(made):
    text = f"""
        let:
          values: {NINE}
          q: quartiles(values)
        routes: {{Excel: {{q: 'quartiles(values, inclusive=true)'}}}}
        question: Q
        parts:
          - {{ask: A, cells: '{{{{ columns(["Quartile", 1, 2, 3], ["Value", q]) }}}}', blanks: q}}
          - {{ask: B, set: 'keep(values, values > q[2] - 1)'}}
    """
    table, listed = (part.answer for part in made(text).parts)
    assert others(table) == {"Value, 1: 5": "Excel", "Value, 3: 12": "Excel"}
    assert (key_text(listed), others(listed)) == ("{15, 30}", {"{12, 15, 30}": "Excel"})
    assert sit(made(text), "4.5; 8; 10.5", "{10, 12, 15, 30}").followed


def test_a_lone_rows_blanks_are_named_by_their_columns_and_share_their_route(made):
    text = """
        let: {values: '[2, 4, 5, 7, 8, 10, 12, 15, 30]', q: quartiles(values), a: 'q[0]', b: 'q[2]'}
        routes: {Excel: {q: 'quartiles(values, inclusive=true)'}}
        question: 'Give the quartiles of {{ values }}.'
        cells: '{{ columns(["Lower", [a]], ["Upper", [b]]) }}'
        blanks: [a, b]
        exact: true
    """
    assert also_right(made(text).parts[0].answer) == ["Lower: 5; Upper: 12 (Excel)"]


# Follow-through


def test_an_interval_follows_and_is_followed():
    question = sample("interval", n=200, k=112)
    # 0.56 ± 1.96 × 0.05, and then its width.
    assert sit(question, "0.05", "(0.462, 0.658)").followed
    assert sit(question, "0.05", "0.56 ± 0.098").followed
    assert sit(question, "0.05", "(0.400, 0.720)").status == "wrong"
    assert sit(question, "0.0351", "(0.400, 0.720)", "0.320").followed
    assert sit(question, "0.0351", "(0.491, 0.629)", "0.320").status == "wrong"


@pytest.mark.parametrize("ends", ["p + [-1, 1] * m", "'[p - m, p + m]'", "p + [-2, 2] * se"])
@pytest.mark.parametrize("asked", ["interval: ends", "interval: %s", "region: {between: ends}"])
def test_ends_that_are_one_list_are_followed(made, ends, asked):
    text = f"""
        let:
          p: between(5, 5)
          m: between(1, 1)
          se: m / 2
          ends: {ends}
        question: Q
        parts:
          - ask: A
            {asked.replace("%s", ends)}
          - ask: B
            number: ends[1] - ends[0]
    """
    question = made(text)
    assert sit(question, "3 < X < 8", "5").followed
    for first, second in (("3 < X < 8", "4"), ("4 < X < 6", "5")):
        assert sit(question, first, second).status == "wrong"


@pytest.mark.parametrize(
    ("response", "points"),
    [
        ("0.16; 0.24; 0.32; 0.08; 25", 4),
        ("0.16; 0.3; 0.4; 0.1; 25", 4),
        ("0.9; 0.8; 0.4; 0.1; 20", 3),
    ],
)
def test_cells_follow_from_a_total_beneath_them(made, response, points):
    text = """
        let: {counts: [4, 6, 8, 2], n: sum(counts), shares: counts / n}
        question: Q
        cells: '{{ columns(["Pets", range(4), "All"], ["f", counts, n], ["Share", shares, 1]) }}'
        blanks: [n, shares]
        points: 5
    """
    assert sit(made(text), response).points == points


def test_a_fraction_follows():
    question = sample("fraction", red=4, blue=5)
    assert sit(question, "4/5").mistake_id == "odds"
    assert sit(question, "4/5", "16/25").followed
    assert sit(question, "4/9", "16/25").status == "wrong"


def test_cells_follow_from_cells_and_a_number_from_them(made):
    text = (KINDS / "cells.yaml").read_text("utf-8")
    question = made(text.replace("numbers(4, 3, 14)", "[4, 6, 8, 2]"))
    # A total of 25 for 20, the shares of 25, and then 0.24 + 2 × 0.32 + 3 × 0.08.
    own = "25; 0.16; 0.24; 0.32; 0.08"
    assert sit(question, own).points == D("1.6")
    assert sit(question, own, "1.12").followed
    assert sit(question, own, "1.9").status == "wrong"


def test_a_given_margin_follows_from_no_blank(made):
    text = """
        let: {a: 'between(2, 2)', total: a + 5, rest: 20 - total}
        question: Q
        cells: |
          | A | Total | Rest |
          |---|---|---|
          | {{ a }} | {{ total }} | {{ rest }} |
        blanks: [a, rest]
    """
    assert sit(made(text), "3; 12").points == 0


def test_a_level_follows_from_the_students_region():
    question = sample("critical-region", n=50, p="0.1")
    own = stats.binom.cdf(0, 50, 0.1) + stats.binom.sf(8, 50, 0.1)
    assert sit(question, "X = 0 or X > 8", f"{own:.4f}").followed
    assert sit(question, "X = 0 or X > 9", f"{own:.4f}").status == "wrong"


def test_a_probability_follows_from_the_students_set():
    question = sample("set", sides=10, step=2)
    assert sit(question, "{4, 6, 8, 10}", "2/5").followed
    assert sit(question, "{2, 4, 6, 8, 10}", "2/5").status == "wrong"


def test_a_part_follows_from_whichever_quartile_was_given(quartiles):
    # 12 − 4.5 mixes the rules, and 15 − 5 is Excel's rule after a slip.
    assert [sit(quartiles, *pair).status for pair in (("12", "7.5"), ("15", "10"))] == ["right"] * 2
    assert sit(quartiles, "13.5", "7.5").status == "wrong"


def test_a_p_value_and_its_bracket_follow_from_the_students_t():
    question = sample("two-means", n1=10, n2=10, s1="2.0", s2="1.8", difference="1.6")
    assert sit(question, "2.90", f"{2 * stats.t.sf(2.9, 9):.4f}").followed
    assert sit(question, "2.90", "0.01 < P < 0.02").followed
    assert sit(question, "1.88", "0.01 < P < 0.02").status == "wrong"


# Redrawing


@pytest.mark.parametrize(
    "answer",
    [
        "number: a\nmistakes: {value: 5, mistake: M.}",
        "fraction: a / 9\nmistakes: {value: 5 / 9, mistake: M.}",
        "interval: [a, 9]\nmistakes: {value: [5, 9], mistake: M.}",
        "region: {at_most: a}\nmistakes: {value: {at_most: 5}, mistake: M.}",
        "region: {at_most: a, counts: [0, 9]}\nmistakes: {value: {between: [0, 5]}, mistake: M.}",
        "set: '[a, 9]'\nmistakes: {value: [9, 5], mistake: M.}",
        "cells: '{{ table([\"A\", a]) }}'\nblanks: a\nmistakes: {value: 5, mistake: M.}",
        "number: 0.015\nbracket: [0.01, 0.02]\nmistakes: {value: 0.018, mistake: M.}",
    ],
)
def test_a_mistake_that_a_rival_or_a_bracket_accepts_is_never_printed(made, answer):
    with pytest.raises(StatsheetError, match="fell inside the accepted range"):
        made(f"let: {{a: 4}}\nroutes: {{other: {{a: 5}}}}\nquestion: Q\n{answer}")


def test_a_wrong_list_is_named_only_in_the_cells_that_it_gets_wrong(made):
    text = """
        let: {running: [3, 8, 12]}
        question: Q
        cells: '{{ table(["Up to", 1, 2, 3], ["Total", running]) }}'
        blanks: running
        mistakes: {value: [3, 5, 4], mistake: Not added up.}
    """
    wrong = wrong_answers(made(text).parts[0].answer)
    assert [text for text, *_ in wrong] == ["Total, 2: 5", "Total, 3: 4"]


@pytest.mark.parametrize(
    "answer",
    [
        "verdicts: [{when: high, model: 'High: {{ a }}'}, {model: 'Low: {{ a }}'}]",
        "choices: [{text: High, correct: high}, {text: Low, correct: not high}]",
    ],
)
def test_every_route_comes_to_the_same_verdict(made, answer):
    text = "let: {a: 'between(1, 4)', b: a + 0, high: b > 2}\nroutes: {other: {b: b + 1}}\n"
    stems = {made(f"{text}question: A{{{{ a }}}}\n{answer}", seed=s).stem for s in range(30)}
    assert set(map(plain_blocks, stems)) == {"A1", "A3", "A4"}


def test_cases_verdicts_and_shared_parts_take_the_new_keys(made, tmp_path):
    saved(
        tmp_path,
        "let: {m: 2}\nroutes: {wider: {m: 3}}\nask: A\ninterval: [a - m, a + m]",
        "ci.yaml",
    )
    text = """
        let: {a: 10}
        question: Q
        parts:
          - include: ./ci.yaml
          - ask: B
            verdicts:
              - {when: case == "low", region: {at_most: a}}
              - {region: {at_least: a}}
        cases:
          low: {routes: {shifted: {a: 20}}}
    """
    interval, region = (part.answer for part in made(text).parts)
    assert others(interval) == {"(7, 13)": "wider", "(18, 22)": "shifted"}
    assert (key_text(region), others(region)) == ("X < 10", {"X < 20": "shifted"})


TABLE = "cells: '{{ table([\"A\", a]) }}'"


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ("interval: [5, a]", "the lower first"),
        ("interval: a", "a list of two numbers"),
        ("interval: [1, 2]\nmistakes: {value: 3, mistake: M.}", "mistake needs a list of two"),
        ("interval: [1, 2]\nbracket: [0, 1]", "`bracket` goes with `number`, not with `interval`"),
        ("interval: [1, 2]\nset: [1]", "give exactly one of"),
        ("fraction: sqrt(2)", "no fraction"),
        ("number: 1\nbracket: [1, 2]", "two probabilities"),
        ("region: {variable: Y}", "a region needs"),
        ("region: {at_most: 2.5, counts: [0, 9]}", "whole numbers"),
        ("region: {at_most: 1, counts: [0, 1e9]}", "within the limit"),
        ("region: {at_most: -1, counts: [0, 9]}", "an empty tail"),
        ("region: {at_most: 4, at_least: 5, counts: [0, 9]}", "tails that met"),
        ("region: {at_most: 4}\nmistakes: {value: 3, mistake: M.}", "mistake needs ends"),
        ("region: {at_most: 1e30, counts: [0, 9]}", "an empty tail"),
        (f"{TABLE}\nblanks: a\nroutes: {{other: {{a: '\"x\"'}}}}", "must be a number"),
        ("set: a", "a set needs a list"),
        ("set: '[1 / 3]'", "exact numbers"),
        (TABLE, "`cells` needs `blanks`"),
        (f"{TABLE}\nblanks: aa", 'unknown name "aa" in `blanks`'),
        (f"{TABLE}\nblanks: b", "must fill one cell"),
        (f"{TABLE}\nblanks: {{name: a, only: 0}}", "`only` needs places"),
        (f"{TABLE}\nblanks: {{name: a, when: no}}", "had no blank"),
        (f"{TABLE}\nblanks: a\nmistakes: {{value: [1, 2], mistake: M.}}", "as many numbers"),
        ("cells: Just {{ a }}\nblanks: a", "must be one table"),
        ("cells: '{{ table([\"A\", a, a]) }}'\nblanks: a", "must fill one cell"),
        ("number: a\nroutes: {other: {c: 1}}", 'unknown name "c" in `routes`'),
        ("number: a\nroutes: {other: {a: b}}", '"b" is used before it is defined'),
    ],
)
def test_a_slip_in_a_template_is_named(made, answer, complaint):
    with pytest.raises(StatsheetError, match=complaint):
        made(f"let: {{a: 4, b: 7}}\nquestion: Q\n{answer}")


# The check can fail


def faults_with(question, index, **changes):
    part = question.parts[index]
    spoiled = replace(part, answer=replace(part.answer, **changes))
    parts = (*question.parts[:index], spoiled, *question.parts[index + 1 :])
    return " ".join(find_key_faults(replace(question, parts=parts)))


@pytest.mark.parametrize(("name", "index"), [("interval", 1), ("critical-region", 0)])
def test_the_check_finds_right_ends_named_as_a_mistake(name, index):
    answer = (question := sample(name)).parts[index].answer
    wrong = replace(answer.mistakes[0], low=answer.low.value, high=answer.high.value)
    assert "would be marked right" in faults_with(question, index, mistakes=(wrong,))


def test_the_check_finds_an_end_that_does_not_follow():
    answer = (question := sample("interval")).parts[1].answer
    low = replace(answer.low, working=answer.high.working)
    assert "does not follow" in faults_with(question, 1, low=low)


@pytest.mark.parametrize(
    ("answer", "finding"),
    [
        ("interval: [a - 1, a + 1]\nsolution: ${{ work(a + 30) }}$", "the solution comes to"),
        ("set: '[1, 2]'", "the answer never varies"),
        ("interval: [0, sum(range(9) ^ 2 / a)]\nplaces: 4", "each term of a sum"),
    ],
)
def test_the_check_reports_on_the_new_kinds(tmp_path, answer, finding):
    text = f"let: {{a: '7 * between(10, 20)'}}\nquestion: Q {{{{ a }}}}\n{answer}"
    found = check_template(QuestionMaker(BANK, "ap"), BANK.load(saved(tmp_path, text)), 20)
    assert finding in " ".join((*found.faults, *found.tells))
