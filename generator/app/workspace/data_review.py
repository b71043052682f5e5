"""A table as its teacher looks it over: its rows as mended, its line, and what may have slipped."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from pathlib import Path

from generator.app.cache import Cache
from generator.app.workspace.data_files import load_table, open_source, read_mends
from generator.builds.stored_files import StoredFile
from generator.errors import StatsheetError
from generator.inputs.data.bad_cells import find_bad_cells
from generator.inputs.data.header import Heading
from generator.inputs.data.mends import Mends, apply_mends, rows_by_key
from generator.inputs.data.pairs import DataFile, DataTable, unused_rows
from generator.inputs.tables.numerals import is_number, read_numeral
from generator.inputs.tables.rows import FileRow
from generator.stats.rounding import places_needed, places_of, to_places
from generator.topics.regression.own_data.slips import find_slips

_MOST_COLUMNS = 8
_SAMPLED = 200


@dataclass(frozen=True)
class Flag:
    """Cells to look at. `meant` is offered in place of one. If it `blocks`, no sheet is made."""

    row: FileRow
    columns: tuple[Heading, ...]
    cause: str
    meant: str = ""
    blocks: bool = False


@dataclass(frozen=True)
class ReviewRow:
    """A row as it `now` is, and as it `was` in the file. `unused` is why it gives no point."""

    key: str
    now: FileRow
    was: FileRow
    is_left_out: bool
    unused: str
    flags: list[Flag] = field(default_factory=list)

    @property
    def is_changed(self) -> bool:
        return self.is_left_out or self.now is not self.was

    @property
    def who(self) -> str:
        """The row's first cell, if that is a label such as a name."""
        label = self.was.cell(0)
        is_flagged = any(column.at == 0 for flag in self.flags for column in flag.columns)
        return "" if is_flagged or is_number(label) else label


class Review:
    """`table` holds the points that can be read. If there is none, `error` says why."""

    def __init__(self, original: DataFile, mends: Mends, x: str | None, y: str | None) -> None:
        self._original, self._mends = original, mends
        self.file = apply_mends(original, mends)
        self.columns = original.columns
        self.pair: tuple[Heading, ...] = ()
        self.table: DataTable | None = None
        self.error: StatsheetError | None = None
        self._bad_cells: list[Flag] = []
        try:
            self.pair = original.choose(x, y)
            self._bad_cells = [*self._find_bad_cells()]
            if waiting := {flag.row: "it is waiting to be mended" for flag in self._bad_cells}:
                layout = replace(self.file.layout, set_aside=self.file.layout.set_aside | waiting)
                self.file = replace(self.file, layout=layout)
            if self.file.layout.set_aside or mends.cells:
                # With fewer numbers left in it, a column might not be chosen unasked.
                x, y = (self.columns.get(one, one.label) for one in self.pair)
            self.table = self.file.read(x, y)
        except StatsheetError as error:
            self.error = error

    @property
    def shown_columns(self) -> list[Heading]:
        """The columns that there is room for, with x and y among them."""
        rest = [one for one in self.file.layout.headings if one not in self.pair]
        shown = (*self.pair, *rest)[:_MOST_COLUMNS]
        return sorted(shown, key=lambda one: one.at)

    @cached_property
    def rows(self) -> list[ReviewRow]:
        unused, rows = unused_rows(self.file.layout, self.pair), {}
        keyed = rows_by_key(self._original).items()
        for (key, was), now in zip(keyed, self.file.layout.body, strict=True):
            rows[now] = ReviewRow(key, now, was, key in self._mends.left_out, unused.get(now, ""))
        for flag in (*self._bad_cells, *self._find_slips(unused)):
            rows[flag.row].flags.append(flag)
        return [*rows.values()]

    @property
    def flagged(self) -> list[ReviewRow]:
        """The rows to look at, starting with those that keep a sheet from being made."""
        return sorted((r for r in self.rows if r.flags), key=lambda r: not r.flags[0].blocks)

    def _find_bad_cells(self) -> Iterator[Flag]:
        for column in self.pair:
            for bad in find_bad_cells(self.file.table, column, self.file.layout.rows):
                yield Flag(bad.row, (column,), bad.cause, self._as_typed(bad.meant, column), True)

    def _find_slips(self, unused: dict[FileRow, str]) -> Iterator[Flag]:
        if not self.table or self.file.shipped:
            return
        points = [row for row in self.file.layout.body if row not in unused]
        for slip in find_slips(self.table.x, self.table.y):
            row = points[slip.row]
            if slip.axis is None or not slip.usual:
                yield Flag(row, self.pair, "This point is far from the pattern of the others.")
                continue
            column, (low, high) = self.pair[slip.axis], slip.usual
            cause = f"The others run from {low} to {high}."
            if slip.meant is not None:
                unit = "inches" if slip.unit == "in" else slip.unit
                cause += f" Is this one in {unit}?" if unit else " Has the decimal point slipped?"
            yield Flag(row, (column,), cause, self._as_typed(slip.meant, column))

    def _as_typed(self, value: Decimal | None, column: Heading) -> str:
        """Write a value as the column's others are written, with their decimals and their mark."""
        if value is None:
            return ""
        cells = (row.cell(column.at) for row in self.file.layout.rows[:_SAMPLED])
        numerals = [numeral for cell in cells if (numeral := read_numeral(cell))]
        commas = sum((one.with_point is None) - (one.with_comma is None) for one in numerals) > 0
        values = (one.with_comma if commas else one.with_point for one in numerals)
        counts = Counter(places_of(each) for each in values if each is not None)
        places = max(counts, key=counts.__getitem__, default=0)
        if len(value.normalize().as_tuple().digits) <= 4:
            places = max(places, places_needed(value))
        return f"{to_places(value, places):f}".replace(".", "," if commas else ".")


# The plot and each stretch of rows ask for the same review.
_reviews = Cache[Review](2)


def review_stored(home: Path, file: StoredFile, x: str | None, y: str | None) -> Review:
    upload, mends = load_table(file), read_mends(home, file)
    key = upload, repr(mends), x, y
    if not (review := _reviews.get(key)):
        review = Review(replace(open_source(upload), name=file.name), mends, x, y)
    return _reviews.put(key, review)


def review_shipped(name: str, x: str | None, y: str | None) -> Review:
    return Review(open_source(name), Mends(), x, y)
