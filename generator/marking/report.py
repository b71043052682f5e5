"""report.pdf: how the class did, and what to teach again."""

from collections.abc import Iterator, Sequence

from generator.marking import statistics
from generator.marking.book import Markbook
from generator.marking.statistics import Item, Slip, Spread
from generator.record.blocks import Rich
from generator.record.measure import clipped
from generator.writers.layout.elements import (
    Align,
    Booklet,
    Columns,
    Element,
    Keep,
    Measure,
    Rule,
    Text,
    bold,
    italic,
    page_measure,
)
from generator.writers.layout.headings import footer, heading, masthead
from generator.writers.layout.tables import bands, fitted

SIZE = 10.0
FOOTER_SIZE = 8.5
_MOST_SLIPS = 8
_MOST_NAMES = 40
_BAR = 300.0


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def report(book: Markbook) -> Booklet:
    measure = page_measure(book.record.paper, SIZE)
    items = statistics.items(book)
    sections: dict[str, list[list[Element]]] = {
        "What to reteach": _reteach(book, items, measure),
        "Scores": [_scores(statistics.spread(book), measure)],
        "Questions": [*_questions(book, items, measure)],
        "The commonest mistakes": _mistakes(statistics.slips(book, items), measure),
        "Still to do": [[measure.text((line,))] for line in _loose_ends(book)],
    }
    line = f"Class report on {counted(len(book.sat), 'paper')}."
    keeps = [Keep(((*masthead(book.record, measure), measure.gap(0.6), measure.text((line,))),))]
    for name, groups in sections.items():
        for at, group in enumerate(groups):
            chunk = (*heading("" if at else name, measure), *group)
            keeps.append(Keep((chunk,), SIZE * (0.55 if at else 1.3), loose=name == "Questions"))
    text = footer(["Class report: not for students", book.record.title], measure, FOOTER_SIZE)
    return Booklet(tuple(keeps), text, FOOTER_SIZE)


def _reteach(book: Markbook, items: list[Item], measure: Measure) -> list[list[Element]]:
    groups: list[list[Element]] = []
    for item in statistics.to_reteach(items):
        share = f" The class earned {item.success}% of the {book.record.point_word}s."
        text: Rich = (bold(f"{item.title} (question {item.name})."), share)
        if slips := statistics.slips(book, [item]):
            made = counted(len(slips[0].students), "student")
            text = (*text, f" Start with the mistake that {made} made: ", *sentence(slips[0].text))
        groups.append([_numbered(len(groups) + 1, text, measure)])
    if not any(item.success is not None for item in items):
        return [[measure.text(("Nothing is marked yet.",))]]
    well = f"The class earned at least {statistics.RETEACH_BELOW}% on every question marked."
    return groups or [[measure.text((well,))]]


def sentence(text: Rich) -> Rich:
    last = text[-1]
    return text if isinstance(last, str) and last.endswith((".", "?", "!")) else (*text, ".")


def _numbered(number: int, text: Rich, measure: Measure) -> Text:
    hang = 1.8 * measure.size
    return Text(text, measure.size, hang, (f"{number}.",), hang)


def _scores(spread: Spread | None, measure: Measure) -> list[Element]:
    if spread is None:
        return [measure.text(("No paper is fully marked yet.",))]
    summary = (
        f"Of {counted(spread.count, 'fully marked paper')}, the mean is {spread.mean}% and the "
        f"median {spread.median}%. They run from {spread.lowest}% to {spread.highest}%."
    )
    elements: list[Element] = [measure.text((summary,)), measure.gap(0.5)]
    size = measure.small
    for at, count in reversed(list(enumerate(spread.bands))):
        band = Text((f"{10 * at}–{100 if at == 9 else 10 * at + 9}%",), size, align="right")
        cells: list[tuple[float, tuple[Element, ...]]] = [(52, (band,)), (8, ())]
        if count:
            bar = _BAR * count / max(spread.bands), (Rule(above=size, weight=0.75 * size),)
            cells += [bar, (5, ())]
        elements.append(Columns((*cells, (30, (Text((str(count),), size),)))))
    return elements


def _questions(book: Markbook, items: list[Item], measure: Measure) -> Iterator[list[Element]]:
    columns = [("All", [item.success for item in items]), *statistics.breakdown(book, items)]
    rows: list[Sequence[Rich]] = [
        [(bold(text),) for text in ("Question", *(clipped(name, 12) for name, _ in columns))]
    ]
    for at, item in enumerate(items):
        shares = ("–" if each[at] is None else f"{each[at]}%" for _, each in columns)
        rows.append([(bold(item.name), f" {item.title}"), *((share,) for share in shares)])
    note = f"The share of the {book.record.point_word}s earned, among the answers that are marked."
    if any(mark.name != item.name for item in items for _, mark in item.answers):
        note += " The papers number the questions differently, so go by their titles."
    lead: list[Element] = [measure.text((note,)), measure.gap(0.5)]
    for band in bands(rows, measure):
        aligns: list[Align] = ["right" if at else "left" for at in range(len(band[0]))]
        yield [*lead, fitted(band, aligns, measure, header=True, centred=False)]
        lead = []


def _mistakes(slips: list[Slip], measure: Measure) -> list[list[Element]]:
    groups: list[list[Element]] = []
    for number, slip in enumerate(slips[:_MOST_SLIPS], 1):
        where = f"question{'s' if slip.items[1:] else ''} {', '.join(slip.items)}"
        lead = bold(f"{counted(len(slip.students), 'student')}, in {where}.")
        line = _numbered(number, (lead, " ", *sentence(slip.text)), measure)
        groups.append([line, Text((italic(_names(slip.students)),), measure.small, line.indent)])
    return groups or [[measure.text(("No answer matched a named mistake.",))]]


def _names(names: Sequence[str], rest: str = ", listed in marks.csv") -> str:
    more = len(names) - _MOST_NAMES
    return ", ".join(names[:_MOST_NAMES]) + (f" and {more} more{rest}" if more > 0 else "")


def _loose_ends(book: Markbook) -> Iterator[str]:
    if waiting := [book.called(script) for script in book.scripts if script.open]:
        yield f"Open answers: {book.open:,}, on the papers of {_names(waiting)}."
    if absent := [book.called(script) for script in book.absent]:
        yield f"No paper from {_names(absent, rest='')}."
    troubles = list(book.troubles())
    yield from troubles[:_MOST_SLIPS]
    if len(troubles) > _MOST_SLIPS:
        yield f"There are {len(troubles) - _MOST_SLIPS} more of these."
