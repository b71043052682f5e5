"""Which options are offered, and in what order."""

from dataclasses import replace

import pytest

from generator.errors import StatsheetError
from generator.questions.question import QuestionMaker, QuestionRequest
from generator.record.file import content_code
from generator.record.plain import plain_blocks
from generator.stats.stream import Stream
from tests.making import BANK, question_of, saved

LET = "let: {k: 'between(2, 99)'}\n"
SIX = "question: Which?\nchoices: [ash, {text: oak, correct: true}, elm, fir, yew, box]"


def offered(path, seed, choices=4, **order):
    maker = QuestionMaker(BANK, "ap", choices=choices)
    question = maker.make(BANK.load(path), QuestionRequest(Stream(seed), Stream(), **order))
    return [plain_blocks(each.content) for each in question.parts[0].answer.options]


@pytest.mark.parametrize(
    ("keys", "choices", "count"),
    [("", 4, 6), (f"{LET}ordered: true\n", 4, 6), (LET, 4, 4), (LET, 5, 5)],
)
def test_a_fixed_list_prints_whole_and_spare_options_are_picked_from(
    tmp_path, keys, choices, count
):
    options = offered(saved(tmp_path, keys + SIX), 1, choices)
    assert len(set(options)) == count and "oak" in options


def test_an_extra_option_never_displaces_an_ordinary_one(tmp_path):
    extras = "{text: yew, extra: true}, {text: box, extra: true}"
    path = saved(tmp_path, LET + SIX.replace("yew, box", extras))
    for seed in range(8):
        assert sorted(offered(path, seed)) == ["ash", "elm", "fir", "oak"]
        assert sorted(offered(path, seed, 5)) == ["ash", "elm", "fir", "oak", "yew"]


def test_five_are_offered_only_where_there_are_enough(tmp_path):
    text = LET + SIX.replace("yew, box", "ash, elm")
    assert sorted(offered(saved(tmp_path, text), 1, 5)) == ["ash", "elm", "fir", "oak"]


@pytest.mark.parametrize(
    "last",
    [
        "None of the above",
        "All of these.",
        "none of the other options",
        "Neither",
        "All of the above are true",
    ],
)
@pytest.mark.parametrize("right", [0, 1])
def test_an_option_about_the_others_stays_last(tmp_path, last, right):
    texts = [last, "ash", "oak", "Neither of them affects the other"]
    items = (
        f"{{text: '{t}', correct: {at == right}}}".replace("False", "no")
        for at, t in enumerate(texts)
    )
    path = saved(tmp_path, f"{LET}question: Which?\nchoices: [{', '.join(items)}]")
    orders = [offered(path, seed) for seed in range(20)]
    assert {order[-1] for order in orders} == {last}
    assert {order[0] for order in orders} == set(texts[1:])


REFERRING = [
    *("Both A and C", "a and b", "(A) or (B), as both are trees", "A, B & C", "All but B"),
    *("Only A", "Same as B, but taller", "Options 1 and 2", "The first two", "The latter"),
    *("The first and the third", "Both of the above", "All of the above", "**Both** of these"),
    *("The two above", "All of the following", "The previous answer", "As above, but taller"),
    *("Neither", "A y B", "Todas las anteriores", "A et C"),
    *("They are both wrong", "Both claims are valid", "Either of the two", "Reasons B and C"),
    *("The one just before", "Both methods are right", "All of the above except the last"),
]


@pytest.mark.parametrize("choices", [4, 5])
@pytest.mark.parametrize("text", REFERRING)
def test_beside_an_option_that_names_others_all_stay_in_order(tmp_path, text, choices):
    last = "{text: box, extra: true}"
    path = saved(tmp_path, LET + SIX.replace("fir", f"'{text}'").replace("box", last))
    for seed in range(3):
        expected = ["ash", "oak", "elm", text.replace("*", ""), "yew", "box"]
        assert offered(path, seed, choices) == expected


@pytest.mark.parametrize("text", [*REFERRING, "None of the above"])
def test_fewer_choices_takes_none_from_beside_an_option_that_names_others(tmp_path, text):
    answer = question_of(saved(tmp_path, SIX.replace("fir", f"'{text}'"))).parts[0].answer
    assert [letter for letter, _ in answer.lettered(fewer=True)] == [*"ABCDEF"]


@pytest.mark.parametrize(
    "text",
    [
        *("A and B are independent", "P(A or B) = 0.2", "Plots A and B", "a + bx", "A curve"),
        *("The first two points", "Above the line", "Both variables are numeric", "Vitamin C"),
    ],
)
def test_words_that_only_look_like_a_reference_are_shuffled_and_can_go(tmp_path, text):
    path = saved(tmp_path, SIX.replace("fir", f"'{text}'"))
    assert len({offered(path, seed).index(text) for seed in range(12)}) > 2
    assert len(list(question_of(path).parts[0].answer.lettered(fewer=True))) == 5


def test_all_of_the_above_has_every_option_above_it(tmp_path):
    path = saved(tmp_path, LET + SIX.replace("box", "All of the above"))
    orders = [offered(path, seed) for seed in range(8)]
    assert {(len(order), order[-1]) for order in orders} == {(6, "All of the above")}
    assert len({order[0] for order in orders}) > 1


def test_a_solution_that_names_a_letter_keeps_the_order(tmp_path):
    path = saved(tmp_path, f"{LET}{SIX}\nsolution: Choice B has acorns.")
    assert {offered(path, seed)[1] for seed in range(8)} == {"oak"}


@pytest.mark.parametrize(
    "more", ["box, Both A and C]", "{text: Both A and C, correct: true}]\npool: true"]
)
def test_a_list_that_names_its_options_and_cannot_print_whole_is_refused(tmp_path, more):
    text = LET + SIX.replace("box]", more)
    with pytest.raises(StatsheetError, match=r"`Both A and C` names .* every one must print"):
        offered(saved(tmp_path, text), 1)


@pytest.mark.parametrize(
    "text",
    [
        *("Only b doubles", "Both a and b double", "Graph (c)", "Heat (F)"),
        "One of these cars is new",
    ],
)
def test_words_that_seldom_name_an_option_keep_the_order_but_refuse_nothing(tmp_path, text):
    six = SIX.replace("fir", text)
    assert offered(saved(tmp_path, LET + six), 1) == ["ash", "oak", "elm", text, "yew", "box"]
    assert len(offered(saved(tmp_path, LET + six.replace("box", "box, bay")), 1)) == 4


def test_ordered_false_overrules_the_words(tmp_path):
    text = SIX.replace("box", "box, Only A")
    path = saved(tmp_path, f"{LET}ordered: false\n{text}")
    assert len({offered(path, seed).index("oak") for seed in range(12)}) > 2
    path = saved(tmp_path, "ordered: false\n" + SIX.replace("box", "Only A"))
    assert len(list(question_of(path).parts[0].answer.lettered(fewer=True))) == 5


@pytest.mark.parametrize(("last", "left"), [("The pair of them", 3), ("9 cm", 2)])
def test_fewer_choices_takes_only_a_number_from_an_ordered_list(tmp_path, last, left):
    text = (
        f"question: Which?\nordered: true\nchoices: [1 cm, {{text: 4 cm, correct: true}}, {last}]"
    )
    answer = question_of(saved(tmp_path, text)).parts[0].answer
    assert len(list(answer.lettered(fewer=True))) == left
    assert content_code(answer) == content_code(replace(answer, linked=None))


def test_the_sheet_places_the_right_option(tmp_path):
    path = saved(tmp_path, LET + SIX)
    assert offered(path, 1, 5, place=lambda label, count: count - 2)[3] == "oak"


def test_options_that_are_equal_in_print_are_named(tmp_path):
    text = "question: Which?\nchoices:\n  - {text: '0.5', correct: true}\n  - '2'\n  - '0.50'"
    with pytest.raises(StatsheetError, match=r"`0.5` \(line 3\) and `0.50` \(line 5\)"):
        offered(saved(tmp_path, text), 1)
