"""Fills one column of the teacher's own gradebook export, and leaves the rest as it is."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from io import StringIO

from generator.errors import OPTION, StatsheetError, Trouble
from generator.inputs.responses.cells import is_blank, read_number
from generator.inputs.rosters.header import Header, find_header
from generator.inputs.rosters.names import is_gradebook_row, is_test_student, join_name
from generator.inputs.rosters.roster import MAX_STUDENTS
from generator.inputs.tables.rows import FileRow, FileTable, quote, unguard_cell
from generator.inputs.tables.table import read_table
from generator.inputs.tables.upload import Upload
from generator.marking.book import Markbook
from generator.marking.gradebook_column import GradebookColumn, find_column
from generator.marking.papers import Pile
from generator.marking.row_owners import Register
from generator.marking.tables import format_points
from generator.stats.rounding import to_places
from generator.students.asking import NO_REPLIES, MatchDoubt, Replies
from generator.students.matching import StudentRow
from generator.writers.key_table import csv_cell

_TOO_MANY = f"is past the limit of {MAX_STUDENTS:,} students."
_EXCUSED = ("ex", "excused")
_FINAL = "Each is the first score, with every retaken question at its best."
_LACKS = {
    "no paper": "they have no paper",
    "several papers": "they have several papers",
    "open": "answers are still open",
    "no first paper": "they have no paper for the first quiz",
    "other open": "answers are still open on the quiz or a retake",
}


@dataclass(frozen=True)
class GradebookRequest:
    """A request to fill a `column` of a gradebook, by default the quiz's own.

    `out_of` is its total, where the export lacks that. With `ask_again`, the teacher's earlier
    replies about its rows are forgotten.
    """

    export: Upload
    column: str = ""
    out_of: str = ""
    overwrite: bool = False
    replies: Replies = NO_REPLIES
    ask_again: bool = False


@dataclass
class FilledGradebook:
    """The export with its scores filled in. It `has_clashes` if cells had other scores."""

    content: bytes = b""
    notices: list[str] = field(default_factory=list)
    doubts: list[MatchDoubt] = field(default_factory=list)
    has_clashes: bool = False

    def advise(self) -> Iterator[Trouble]:
        for doubt in self.doubts:
            yield from doubt.troubles()
        if self.has_clashes:
            remedy = f"To replace what those cells of the gradebook hold, add {OPTION}."
            yield Trouble("", option="overwrite", remedy=remedy)


def fill_column(pile: Pile, book: Markbook, order: GradebookRequest) -> FilledGradebook:
    """Return the export with the quiz's scores in their column, which is added if there is none."""
    if book.first and book.first.trouble and not book.first.grades:
        raise StatsheetError(book.first.trouble, option="gradebook")
    table = read_table(order.export, MAX_STUDENTS, _TOO_MANY, work_out_sums=True)
    header = find_header(table, None)
    if header is None:
        remedy = "Export the gradebook from Canvas or Moodle again, as CSV."
        cause = "This has no column of students' names."
        raise StatsheetError(cause, place=table.path, remedy=remedy)
    filler = _ColumnFiller(pile, book, order)
    keys, notices = filler.match(table, header), filler.result.notices
    totals = Counter(grade.out_of for key in keys.values() if (grade := book.grades[key]).questions)
    # A column has one total, so full marks on a short paper would otherwise read as a failure.
    usual = max(totals, key=None if _is_personal(book) else totals.__getitem__, default=0)
    points = Decimal(usual) or book.record.versions[0].full_score
    column = find_column(table, header, order.column or book.column, points, order.out_of)
    scores = filler.choose_scores(keys, column, points)
    done, total = "Added" if column.is_new else "Filled", format_points(column.total)
    notices.append(f"{done} the column {quote(column.title)}. Scores in it: {len(scores)}.")
    if book.first:
        notices += filter(None, (_FINAL, book.first.trouble))
    if _is_personal(book) and len(totals) > 1:
        notices.append(f"The papers have different totals, so each is scaled to {total}.")
    elif column.total != points:
        notices.append(f"The column is out of {total}, so each score is scaled to that.")
    notices += [f"{reason}: {'; '.join(names)}." for reason, names in filler.left.items()]
    if column.stated and totals and not column.stated.cell(column.at):
        scores[column.stated] = column.total
    mark = "," if _has_decimal_commas(table, header) else "."
    texts = {row: format_points(score).replace(".", mark) for row, score in scores.items()}
    if column.is_new:
        texts[header.row] = csv_cell(column.title)
    encoding = "utf-8-sig" if order.export.content[:3] == b"\xef\xbb\xbf" else "utf-8"
    filler.result.content = _write_csv(table, header, column.at, texts).encode(encoding)
    return filler.result


class _ColumnFiller:
    """Fills one column. `left` has, under each reason, the students whose cells stay the same."""

    def __init__(self, pile: Pile, book: Markbook, order: GradebookRequest) -> None:
        self.pile, self.book, self.order = pile, book, order
        self.result, self.left = FilledGradebook(), dict[str, list[str]]()

    def _leave(self, reason: str, key: str, cell: str = "") -> None:
        has = f" (has {cell})" if cell and not is_blank(cell) else ""
        self.left.setdefault(reason, []).append(self.book.labels[key] + has)

    def match(self, table: FileTable, header: Header) -> dict[FileRow, str]:
        """Return the key of each row's student."""
        register = Register(self.pile)
        rows: dict[FileRow, StudentRow] = {}
        for row in (each for each in table.rows if each.number > header.row.number):
            cells = [unguard_cell(row.cell(at)) for at in header.name]
            name = join_name(*cells) if len(cells) == 2 else cells[0]
            ids = [*filter(None, map(row.cell, header.id))]
            section = next(filter(None, map(row.cell, header.section)), "")
            listed = register.make_row(name, ids, section, f"{table.path}:{row.number}")
            if name and not is_gradebook_row(name) and not is_test_student(listed.name):
                rows[row] = listed
        if self.order.ask_again:
            names = {row.name for row in rows.values()}
            self.pile.aliases = [each for each in self.pile.aliases if each.name not in names]
        found = register.match(list(rows.values()), self.order.replies)
        self.result.doubts = found.doubts
        places = {found.keys[at]: row for at, row in enumerate(rows) if at in found.keys}
        book = self.book
        unlisted = (k for k, g in book.grades.items() if k not in places and g.lack != "no paper")
        if names_left := [
            *map(book.labels.__getitem__, unlisted),
            *map(book.called, book.unmatched),
        ]:
            self.left["Could not be matched to a row of the gradebook"] = names_left
        if not (places or found.doubts):
            cause = "No student in this gradebook could be matched to the quiz."
            remedy = "Check that it is this class's export."
            raise StatsheetError(cause, option="gradebook", remedy=remedy)
        asked = {doubt.place for doubt in found.doubts}
        unknown = (row for at, row in enumerate(rows.values()) if at not in found.keys)
        if strangers := [row.name for row in unknown if row.place not in asked]:
            self.left["In the gradebook, but not a student of this quiz"] = strangers
        return {places[key]: key for key in book.grades if key in places}

    def choose_scores(
        self, keys: dict[FileRow, str], column: GradebookColumn, points: Decimal
    ) -> dict[FileRow, Decimal]:
        """Return the score for each cell that may take it."""
        book, cells = self.book, {row: row.cell(column.at) for row in keys}
        taken = [
            row for row in keys if book.grades[keys[row]].questions and read_number(cells[row])
        ]
        ours = {row for row in taken if self._is_ours(cells[row], keys[row], column)}
        # In another quiz's column, a score may be the same by chance.
        ours = ours if 2 * len(ours) >= len(taken) else set()
        sat, absent = ({script.key for script in each} for each in (book.sat, book.absent))
        scores = {}
        for row, key in keys.items():
            cell, grade = cells[row], book.grades[key]
            if grade.score is None:
                reason = _LACKS[grade.lack]
            elif cell.casefold() in _EXCUSED:
                reason = "they are excused"
            elif grade.out_of != points and not _is_personal(book):
                reason = f"their papers are not out of {format_points(points)}"
            else:
                score = _rescale(grade.score, grade.out_of, column)
                is_free = not cell or is_blank(cell) or score in read_number(cell)
                # This retake is no reason to replace the cell of one who did not sit it.
                may_replace = not book.first or key in sat
                if is_free or row in ours or (self.order.overwrite and may_replace):
                    scores[row] = score
                    # An original that noted it would take it back once the retake had gone.
                    if book.first and book.first.quiz != book.record.key:
                        self.pile.note_score(key, grade.score, grade.out_of)
                    if key in absent:
                        self._leave("This retake is not in, so it adds nothing to the score", key)
                    continue
                self.result.has_clashes |= may_replace
                reason = "they hold something else"
            if grade.lack != "no paper" or read_number(cell):
                self._leave(f"Left as they were, as {reason}", key, cell)
        return scores

    def _is_ours(self, cell: str, key: str, column: GradebookColumn) -> bool:
        """Say whether the cell holds a score that this student has had on this quiz."""
        grade = self.book.grades[key]
        had = [*self.pile.earlier_scores.get(key, ())]
        if self.book.first:
            # An older retake noted its papers' own scores, which were never in this column.
            totals = {grade.out_of, *(total for _, total in grade.had)}
            had = [*(each for each in had if each[1] in totals), *grade.had]
        had += [(grade.score, grade.out_of)] if grade.score is not None else []
        forms = {each for score, total in had for each in (score, _rescale(score, total, column))}
        return not forms.isdisjoint(read_number(cell))


def _is_personal(book: Markbook) -> bool:
    return book.first.is_personal if book.first else book.record.personal


def _rescale(score: Decimal, out_of: Decimal, column: GradebookColumn) -> Decimal:
    return score if out_of in (0, column.total) else to_places(score * column.total / out_of, 2)


def _has_decimal_commas(table: FileTable, header: Header) -> bool:
    """Say whether scores have decimal commas. Other cells don't count: "3,10" may be sections."""
    details = {*header.name, *header.id, *header.login, *header.section}
    cells = (cell for row in table.rows for at, cell in enumerate(row.cells) if at not in details)
    marks = {found[1] for cell in cells if (found := re.fullmatch(r"\d+([.,])\d{1,2}", cell))}
    return marks == {","}


def _write_csv(table: FileTable, header: Header, at: int, texts: dict[FileRow, str]) -> str:
    file = StringIO()
    writer = csv.writer(file, delimiter=table.separator or ",")
    for row in table.rows:
        own = _original_cells(table, row)
        if row.number >= header.row.number:
            own += [""] * (at + 1 - len(own))
            own[at] = texts.get(row, own[at])
        writer.writerow(own)
    return file.getvalue()


def _original_cells(table: FileTable, row: FileRow) -> list[str]:
    if not table.separator:
        return [cell if re.fullmatch(r"-[\d.]*", cell) else csv_cell(cell) for cell in row.cells]
    return next(csv.reader(StringIO(row.typed), delimiter=table.separator))
