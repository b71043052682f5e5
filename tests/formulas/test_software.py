"""A class that knows one style of printout sees that one, wherever the question stays true."""

import pytest

from generator.record.blocks import Printout
from tests.formulas.filling import value_of
from tests.making import record_of, saved

DATA = "dataset([1, 2, 3, 4, 5], [2, 4, 5, 4, 6])"


def style_printed(folder, wanted, call, words="Find the slope."):
    text = f"let:\n  out: '{call}'\nquestion: '{words} {{{{ out }}}}'\nnumber: out.b\n"
    record = record_of(only=[str(saved(folder, text))], printout=wanted)
    (block,) = (b for b in record.versions[0].questions[0].stem if isinstance(b, Printout))
    return block.style


@pytest.mark.parametrize(
    ("arguments", "wanted", "shown"),
    [
        ("", "excel", "excel"),
        (', "r"', "minitab", "minitab"),
        (', pick(["minitab", "excel"])', "r", "r"),
        ("", "ti84", "minitab"),
        (', needs=["a", "b"]', "ti84", "ti84"),
        (', needs=["s"]', "ti84", "minitab"),
        (', "ti84"', "r", "ti84"),
        (', "ti84-ax"', "ti84", "ti84-ax"),
    ],
)
def test_the_style_is_replaced_if_it_shows_what_is_needed(tmp_path, arguments, wanted, shown):
    assert style_printed(tmp_path, wanted, f"printout({DATA}{arguments})") == shown


def test_words_that_name_a_style_keep_it(tmp_path):
    assert style_printed(tmp_path, "r", f"printout({DATA})", "Read Coef.") == "minitab"
    picked = f'printout({DATA}, pick(["minitab", "excel", "r"]))'
    assert style_printed(tmp_path, "r", picked, "{{ out.style }}") == "r"


def test_a_hidden_cell_keeps_its_value():
    # b = 0.8 and SE = sqrt(2.4 / 3 / 10), so t = 2.828.
    output = value_of(f'printout({DATA}, hide="t")')
    assert output.block.panels[0][2][1:] == ("0.8000", "0.2828", "?", "0.066")
    assert str(output.t) == "2.83"
