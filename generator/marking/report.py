"""report.pdf: how the class did, and what to teach again."""

from collections.abc import Iterator, Sequence

from generator.marking import statistics
from generator.marking.book import Markbook
from generator.marking.statistics import AnswerStats, ScoreSpread
from generator.record.blocks import Rich, bold, italic
from generator.record.measure import clip_text
from generator.words import count_of, pluralise
from generator.writers.layout import elements
from generator.writers.layout.elements import Booklet, Element, Keep, Measure, TextBox, page_measure
from generator.writers.layout.headings import footer_text, heading, masthead
from generator.writers.layout.tables import fit_table, split_columns

SIZE = 10.0
_FOOTER_SIZE = 8.5
_MOST_LISTED = 8
_MOST_NAMES = 40
_BAR = 300.0

# A section's content, in groups that each stay on one page.
Groups = list[list[Element]]


def report_booklet(book: Markbook) -> Booklet:
    measure, items = page_measure(book.record.paper, SIZE), statistics.answer_stats(book)
    sections: dict[str, Groups] = {
        "What to reteach": _reteach_section(book, items, measure),
        "Scores": [_scores_section(statistics.score_spread(book), measure)],
        "Questions": _questions_section(book, items, measure),
        "The commonest mistakes": _mistakes_section(book, items, measure),
        "Still to do": [[measure.text((line,))] for line in _loose_ends(book)],
    }
    keeps = []
    for name, groups in sections.items():
        for at, group in enumerate(groups):
            chunk = (*heading("" if at else name, measure), *group)
            keeps.append(Keep((chunk,), SIZE * (0.55 if at else 1.3), loose=name == "Questions"))
    lead = measure.text((f"Class report on {count_of(len(book.sat), 'paper')}.",))
    footer = ["Class report: not for students", book.record.title]
    head = Keep(((*masthead(book.record, measure), measure.gap(0.6), lead),))
    return Booklet((head, *keeps), footer_text(footer, measure, _FOOTER_SIZE), _FOOTER_SIZE)


def _reteach_section(book: Markbook, items: list[AnswerStats], measure: Measure) -> Groups:
    if all(item.success is None for item in items):
        return [[measure.text(("Nothing is marked yet.",))]]
    groups: Groups = []
    for number, item in enumerate(statistics.weakest_answers(items), 1):
        share = f" The class earned {item.success}% of the {book.record.point_word}s."
        text: Rich = (bold(f"{item.title} (question {item.name})."), share)
        if tallies := statistics.tally_mistakes(book, [item]):
            made = count_of(len(tallies[0].students), "student")
            text += (f" Start with the mistake that {made} made: ", *end_sentence(tallies[0].text))
        groups.append([_numbered_line(number, text, measure)])
    well = f"The class earned at least {statistics.RETEACH_BELOW}% on every question marked."
    return groups or [[measure.text((well,))]]


def end_sentence(text: Rich) -> Rich:
    last = text[-1]
    return text if isinstance(last, str) and last.endswith((".", "?", "!")) else (*text, ".")


def _numbered_line(number: int, text: Rich, measure: Measure) -> TextBox:
    hang = 1.8 * measure.size
    return TextBox(text, measure.size, hang, (f"{number}.",), hang)


def _scores_section(spread: ScoreSpread | None, measure: Measure) -> list[Element]:
    if spread is None:
        return [measure.text(("No paper is fully marked yet.",))]
    summary = (
        f"Of {count_of(spread.count, 'fully marked paper')}, the mean is {spread.mean}% and the "
        f"median {spread.median}%. They run from {spread.lowest}% to {spread.highest}%."
    )
    chart: list[Element] = [measure.text((summary,)), measure.gap(0.5)]
    size = measure.table_size
    for at, count in reversed(list(enumerate(spread.bands))):
        band = TextBox((f"{10 * at}–{100 if at == 9 else 10 * at + 9}%",), size, align="right")
        cells: list[tuple[float, tuple[Element, ...]]] = [(52, (band,)), (8, ())]
        if count:
            bar = _BAR * count / max(spread.bands), (elements.Rule(above=size, weight=0.75 * size),)
            cells += [bar, (5, ())]
        chart.append(elements.Columns((*cells, (30, (TextBox((str(count),), size),)))))
    return chart


def _questions_section(book: Markbook, items: list[AnswerStats], measure: Measure) -> Groups:
    columns = [("All", [item.success for item in items]), *statistics.breakdown(book, items)]
    headers = "Question", *(clip_text(name, 12) for name, _ in columns)
    rows: list[Sequence[Rich]] = [[(bold(text),) for text in headers]]
    for at, item in enumerate(items):
        shares = ("–" if each[at] is None else f"{each[at]}%" for _, each in columns)
        rows.append([(bold(item.name), f" {item.title}"), *((share,) for share in shares)])
    note = f"The share of the {book.record.point_word}s earned, among the answers that are marked."
    if any(mark.name != item.name for item in items for _, mark in item.answers):
        note += " The papers number the questions differently, so go by their titles."
    groups: Groups = []
    for band in split_columns(rows, measure):
        aligns: list[elements.Align] = ["right" if at else "left" for at in range(len(band[0]))]
        groups.append([fit_table(band, aligns, measure, header=True, centred=False)])
    return [[measure.text((note,)), measure.gap(0.5), *groups[0]], *groups[1:]]


def _mistakes_section(book: Markbook, items: list[AnswerStats], measure: Measure) -> Groups:
    groups: Groups = []
    for number, tally in enumerate(statistics.tally_mistakes(book, items)[:_MOST_LISTED], 1):
        where = f"{pluralise(len(tally.items), 'question')} {', '.join(tally.items)}"
        lead = bold(f"{count_of(len(tally.students), 'student')}, in {where}.")
        line = _numbered_line(number, (lead, " ", *end_sentence(tally.text)), measure)
        names = italic(_join_names(tally.students))
        groups.append([line, TextBox((names,), measure.table_size, line.indent)])
    return groups or [[measure.text(("No answer matched a named mistake.",))]]


def _join_names(names: Sequence[str], rest: str = ", listed in marks.csv") -> str:
    more = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" and {more} more{rest}" if more > 0 else "")


def _loose_ends(book: Markbook) -> Iterator[str]:
    if waiting := [book.called(script) for script in book.scripts if script.open]:
        yield f"Open answers: {book.open:,}, on the papers of {_join_names(waiting)}."
    if absent := [book.called(script) for script in book.absent]:
        yield f"No paper from {_join_names(absent, rest='')}."
    troubles = list(book.troubles())
    yield from troubles[:_MOST_LISTED]
    if len(troubles) > _MOST_LISTED:
        yield f"There are {len(troubles) - _MOST_LISTED} more of these."
