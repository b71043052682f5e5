"""The functions that formulas may call. Their docstrings are the manual's reference."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import Any

from generator.bank.formula import Vocabulary
from generator.formulas.scope import NAMES
from generator.formulas.values import ATTRIBUTES

# What may follow a dot must be known as a template loads, so these modules cannot wait.
from generator.topics.categorical import two_way  # noqa: F401
from generator.topics.regression import data, printouts, scatter  # noqa: F401

# Under each heading of the reference, a module and then its functions. A module is loaded when a
# formula first calls one of them, so a build pays only for the subjects that it uses.
_LISTED = {
    "Drawing at random": (
        "topics.chance.draws: pick shuffle between numbers normal_numbers skewed_numbers",
        "topics.chance.shaped: shaped_numbers",
        "topics.regression.data: sample dataset",
        "topics.categorical.draws: split sample_table",
        "topics.chance.simulation: draws simulate resample reshuffle random_digits",
    ),
    "Numbers": (
        "formulas.arithmetic: round_ rounded round_to trimmed floor ceil decimals abs_ sign",
        "formulas.arithmetic: sqrt ln log10 exp",
    ),
    "Lists": (
        "formulas.lists: min_ max_ sum_ mean median quartiles variance sd rank count distinct sort",
        "formulas.lists: range_ index keep replaced joined",
        "formulas.list_tools: steps repeated cumulative differences product unique tally",
        "formulas.list_tools: among within where take sort_by longest_run interpolate",
    ),
    "Describing data": (
        "topics.describing.summaries: modes percentile percentile_rank fences outliers",
        "topics.describing.summaries: class_counts midpoints grouped_percentile",
        "topics.describing.normal_plot: normal_scores",
    ),
    "Counting and sample spaces": (
        "topics.chance.counting: factorial ncr npr outcomes selections",
        "formulas.list_tools: column each_row count_each",
        "topics.chance.simulation: read_digits",
    ),
    "Distributions": (
        "topics.chance.distributions: normal_cdf normal_quantile t_cdf t_quantile welch_df",
        "topics.chance.distributions: chi2_cdf chi2_quantile f_cdf f_quantile",
        "topics.chance.distributions: table_df t_bracket chi2_bracket",
        "topics.chance.distributions: binomial_pmf binomial_cdf",
        "topics.chance.discrete: binomial_tail geometric_pmf geometric_cdf poisson_pmf poisson_cdf",
        "topics.chance.distributions: critical_r critical_spearman",
    ),
    "Words": (
        "formulas.phrases: cap an plural listed percent fraction spelled person teacher line yhat",
        "formulas.list_tools: join paste",
        "formulas.sentences: reword",
        "topics.chance.simulation: padded",
    ),
    "Plots": (
        "topics.regression.scatter: scatter across",
        "topics.regression.residuals: residual_plot",
        "topics.regression.points: on_grid stands_clear",
        "topics.describing.histogram: histogram",
        "topics.describing.grouped: grouped_histogram frequency_polygon ogive",
        "topics.describing.stemplot: stemplot",
        "topics.describing.time_plot: time_plot",
        "topics.describing.normal_plot: normal_plot",
        "topics.describing.same_scale: same_scale",
        "topics.describing.boxplots: boxplots",
        "topics.describing.dotplot: dotplot",
        "topics.describing.bar_chart: bar_chart",
        "topics.categorical.charts: pie_chart segmented_bars side_by_side_bars mosaic",
        "topics.categorical.charts: misleading_bars",
        "topics.chance.density: density uniform_density exponential_density",
        "topics.chance.chance_plots: probability_bars simulation_plot running_plot interval_plot",
        "topics.chance.venn: venn",
        "topics.chance.tree: tree",
    ),
    "Tables": (
        "topics.tables: table columns software_output",
        "topics.chance.simulation: digit_table",
        "topics.regression.printouts: printout",
        "topics.categorical.two_way: two_way",
    ),
}
ROUNDING = frozenset(("round", "rounded", "round_to"))


@cache
def _load(module: str, name: str) -> Any:
    return getattr(import_module(f"generator.{module}"), name)


class _Functions(Mapping[str, Callable[..., Any]]):
    """The functions of some listed lines, by their names in formulas."""

    def __init__(self, *lines: str) -> None:
        pairs = (line.split(": ") for line in lines)
        self._places = {
            n.rstrip("_"): (module, n) for module, names in pairs for n in names.split()
        }

    def __getitem__(self, name: str) -> Callable[..., Any]:
        function: Callable[..., Any] = _load(*self._places[name])
        return function

    def __contains__(self, name: object) -> bool:
        return name in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


GROUPS = {title: _Functions(*lines) for title, lines in _LISTED.items()}
FUNCTIONS = _Functions(*(line for lines in _LISTED.values() for line in lines))


def vocabulary() -> Vocabulary:
    """Return every name and attribute that a formula may use, for checking it as it loads."""
    return Vocabulary(frozenset((*FUNCTIONS, *NAMES)), frozenset(ATTRIBUTES))
