"""Who is in the class, from a gradebook's export or a typed list."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from generator.errors import StatsheetError
from generator.inputs.rosters.accommodations import ACCOMMODATIONS
from generator.inputs.rosters.columns import read_columns
from generator.inputs.rosters.header import find_header, likeliest_headings, possible_headers
from generator.inputs.rosters.keys import read_keys
from generator.inputs.rosters.listing import Notice, RosterRow, skip_notice
from generator.inputs.rosters.typed import read_list
from generator.inputs.tables.rows import FileTable, quote, quote_all
from generator.inputs.tables.table import SheetTest, read_table
from generator.inputs.tables.upload import Upload, file_stem
from generator.words import pluralise

MAX_STUDENTS = 2000
MAX_NAME = 120
_TOO_MANY = f"is past the limit of {MAX_STUDENTS:,} students. Split it into smaller rosters."


@dataclass(frozen=True)
class Enrolled:
    name: str
    id: str
    section: str
    large_print: bool
    identity: str
    """Seeds the student's copy, whoever else is listed. It may hold a login: never store it."""
    extra_space: bool = False
    fewer_choices: bool = False
    key: str = ""
    """Theirs for good, in a list that Statsheet has stored."""

    @property
    def needs(self) -> tuple[bool, bool, bool]:
        return self.large_print, self.extra_space, self.fewer_choices

    @property
    def has_other_id(self) -> bool:
        """Whether the id stands in for the school's own, with which it may overlap."""
        return self.identity.startswith("id\nother\n")


@dataclass(frozen=True)
class Roster:
    students: tuple[Enrolled, ...]
    notices: tuple[str, ...]
    """A sentence for each row that was skipped or is worth a second look."""
    name: str = ""
    """The class's name: that of its file."""
    key: str = ""
    """The class's for good, if Statsheet has stored the list."""


def read_roster(source: str | Path | Upload, name_column: str | None = None) -> Roster:
    path = Path(source) if isinstance(source, str) else source
    table = _open_table(path, name_column)
    with table.blame_sheet():
        return _make_roster(table, name_column, file_stem(path))


def roster_headings(source: Path | Upload) -> list[str]:
    """What could be given as `name_column`."""
    return likeliest_headings(_open_table(source, None))


def _open_table(source: Path | Upload, name_column: str | None) -> FileTable:
    tests: list[SheetTest] = [
        lambda table: possible_headers(table, name_column),
        lambda table: table.rows[2:] and all(len(row.texts) == 1 for row in table.rows),
    ]
    return read_table(source, MAX_STUDENTS, _TOO_MANY, work_out_sums=False, sheet_tests=tests)


def _make_roster(table: FileTable, name_column: str | None, name: str) -> Roster:
    header = find_header(table, name_column)
    found = list(read_columns(table, header) if header else read_list(table))
    listings = [item for item in found if isinstance(item, RosterRow)]
    notices = [item for item in found if isinstance(item, Notice)]
    of_class, keys = read_keys([(each.name, each.key) for each in listings])
    listings = [replace(each, key=key) for each, key in zip(listings, keys, strict=True)]
    students, repeats = _enrol(table, listings)
    if len(students) > MAX_STUDENTS:
        raise StatsheetError(f"{table.path} {_TOO_MANY}")
    if not students:
        seen = f" {notices[0].text}" if notices else ""
        raise StatsheetError(f"{table.path} lists no students.{seen} Add one name to a row.")
    notices += [
        *repeats,
        *_doubt_notices(listings),
        *(_unmet_notice(one) for one in listings if one.unmet),
    ]
    sentences = [notice.text for notice in sorted(notices, key=lambda notice: notice.row.number)]
    if remarks := {one.row.number: one.remark for one in listings if one.remark}:
        sentences.append(
            f"Kept only the name in {pluralise(len(remarks), 'row')} {quote_all([*remarks])}, "
            f"and left out {quote_all([*remarks.values()])}. Accommodations are read from a column "
            'headed "Accommodations".'
        )
    return Roster(tuple(students), (*sentences, *table.notices), name, of_class)


def _enrol(table: FileTable, listings: list[RosterRow]) -> tuple[list[Enrolled], list[Notice]]:
    students: list[Enrolled] = []
    repeats: list[Notice] = []
    holders: dict[str, RosterRow] = {}
    twins: Counter[str] = Counter()
    for listing in listings:
        if len(listing.name) > MAX_NAME:
            cause = f"{quote(listing.name)} is past the limit of {MAX_NAME} characters for a name."
            raise table.error(listing.row, f"{cause} Put one student on each line.")
        identity = _identity(listing)
        if not (listing.id or listing.login):
            twins[identity] += 1
            identity += f"\n{twins[identity]}" if twins[identity] > 1 else ""
        holder = holders.setdefault(identity, listing)
        if holder is listing:
            large, space, fewer = (one in listing.accommodations for one in ACCOMMODATIONS)
            details = listing.name, listing.id, listing.section
            students.append(Enrolled(*details, large, identity, space, fewer, listing.key))
        elif (holder.name, holder.accommodations) == (listing.name, listing.accommodations):
            repeats.append(
                skip_notice(listing.row, f"it is the student of row {holder.row.number}")
            )
        else:
            raise table.error(
                listing.row,
                f"{quote(listing.name)} shares {quote(listing.id or listing.login)} with "
                f"{quote(holder.name)} in row {holder.row.number}. Give each student one row, "
                "with an id of their own.",
            )
    return students, repeats


def _identity(listing: RosterRow) -> str:
    if listing.id:
        # Excel drops an id's leading zeros when it saves the roster again.
        return f"id\n{listing.id_kind}\n{listing.id.casefold().lstrip('0')}"
    if listing.login:
        return f"login\n{listing.login.casefold()}"
    # Word and phones curl an apostrophe unasked.
    return f"name\n{listing.name}\n{listing.section}".casefold().replace("’", "'")


def _unmet_notice(listing: RosterRow) -> Notice:
    return Notice(
        listing.row,
        f"Row {listing.row.number} ({quote(listing.name)}) asks for {quote_all(listing.unmet)}, "
        "which is left to you. A copy can have "
        f"{quote_all([one.label for one in ACCOMMODATIONS])}.",
    )


def _doubt_notices(listings: list[RosterRow]) -> Iterator[Notice]:
    """Return a notice for each row that was taken as a student but may be something else."""
    most_have_ids = 2 * sum(bool(one.id or one.login) for one in listings) > len(listings)
    for one in listings:
        if "\n" in one.row.typed:
            doubt = "it runs over several lines"
        elif not any(character.isalpha() for character in one.name):
            doubt = "the name has no letters"
        elif most_have_ids and not (one.id or one.login):
            doubt = "it has no id"
        else:
            continue
        text = f"Took row {one.row.number} ({quote(one.name)}) as one student, though {doubt}."
        yield Notice(one.row, text)
