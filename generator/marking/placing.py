"""Says which version, of which edition, each row of responses is for, or stops to ask."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from generator.errors import OPTION, StatsheetError, Trouble
from generator.grouping import group_by
from generator.inputs.responses.cells import is_blank
from generator.inputs.responses.sheet import CODE, ResponseRow, ResponseSheet
from generator.inputs.tables.rows import quote, quote_all
from generator.marking.editions import Candidate, QuizEdition, drop_same_keys, is_code, is_version
from generator.marking.evidence import CLEAR_LEAD, check_zipgrade_key, lead_over, narrow_by_points
from generator.marking.marks import Paper
from generator.marking.papers import Pile
from generator.record.document import Student, Version
from generator.writers.zipgrade import bubble_questions

_MOST_ERRORS = 6
_SHOWN_CODES = 3

Candidates = list[Candidate]


def _format_codes(fits: Iterable[Candidate]) -> str:
    codes = list(dict.fromkeys(fit.version.code for fit in fits))
    return ", ".join(codes[:_SHOWN_CODES]) + (", …" if len(codes) > _SHOWN_CODES else "")


class SeveralEditions(StatsheetError):
    """Answers fit several editions. `choices` has the footer codes of each, by its name."""

    def __init__(self, place: str, doubts: list[Candidates], *, against_the_file: bool = False):
        by_edition = group_by((fit for fits in doubts for fit in fits), lambda fit: fit.name)
        self.choices = {name: _format_codes(fits) for name, fits in by_edition.items()}
        listing = "; ".join(f"{name} ({shown})" for name, shown in self.choices.items())
        cause = "These answers fit several editions, whose keys or points differ"
        if against_the_file:
            cause = "The file is made for the first of these editions, but answers fit the second"
        super().__init__(
            f"{cause}: {listing}.",
            place=place,
            option="edition",
            remedy=f"Look at the code in a paper's footer, and give it, or the name, to {OPTION}.",
        )


@dataclass(frozen=True)
class PlacedRow:
    """The row with index `at` in its file, with its student and its version."""

    at: int
    student: Student | None
    fit: Candidate
    responses: dict[str, str]


@dataclass
class RowPlacer:
    """Places the rows of one file. `chosen` names the editions that the teacher says were sat."""

    pile: Pile
    editions: Mapping[str, QuizEdition]
    chosen: Collection[str]
    sheet: ResponseSheet
    notify: Callable[[str], None]

    def __post_init__(self) -> None:
        self.zipgrade, self.known = self.sheet.source == "zipgrade", self.pile.students().keys()
        self.unread: dict[str, None] = {}
        self.outdated: Candidates = []
        self.excepted: list[str] = []
        self.doubts: list[Candidates] = []
        # For each other edition, how much better each row's answers fit it than the one stated.
        self.leads: dict[str, list[tuple[int, Candidates]]] = {}

    def place(
        self, students: Sequence[Student | None], read: Mapping[int, Paper]
    ) -> list[PlacedRow]:
        """Find each row's version. `read` has the paper that it made in an earlier run."""
        if self.zipgrade:
            check_zipgrade_key(self.sheet, self.editions.values(), self.notify)
        found: list[PlacedRow] = []
        refused: list[Trouble] = []
        for at, (row, student) in enumerate(zip(self.sheet.rows, students, strict=True)):
            try:
                fit = self._choose_version(row, student, read.get(at))
                found.append(PlacedRow(at, student, fit, self._responses(row, fit.version)))
            except StatsheetError as error:
                refused += error.troubles
        # A teacher can mend a table that they typed, but ZipGrade's file is not theirs to edit.
        if refused and not (found and self.zipgrade):
            shown = list(dict.fromkeys(refused))
            if (more := len(shown) - _MOST_ERRORS) > 1:
                shown[_MOST_ERRORS:] = [Trouble(f"{more} more rows are refused.", self.sheet.name)]
            raise StatsheetError.of(shown)
        self._raise_doubts()
        for trouble in refused:
            self.notify(f"{trouble.place}: {trouble.cause} This paper was left out: type it in.")
        self._send_notices()
        return found

    def _raise_doubts(self) -> None:
        if self.doubts:
            raise SeveralEditions(self.sheet.name, self.doubts)
        for name, rows in self.leads.items():
            leads = [each for each, _ in rows]
            if sum(leads) < CLEAR_LEAD and max(leads) < 2 * CLEAR_LEAD:
                continue
            if not self.chosen:
                better = [fits for each, fits in rows if each > 0]
                raise SeveralEditions(self.sheet.name, better, against_the_file=True)
            self.notify(
                f"{self.sheet.name}: some answers fit the edition {name} better than the one that "
                "you named. To choose again, mark the file again."
            )

    def _send_notices(self) -> None:
        name = self.sheet.name
        if self.unread:
            self.notify(
                f"{name}: skipped the bubbles of {', '.join(self.unread)}, "
                "where the paper has no question to bubble."
            )
        if self.outdated:
            self.notify(
                f"{name} was made before the quiz was changed, and is judged against "
                f"the earlier key. Check that the footers say {_format_codes(self.outdated)}."
            )
        if self.excepted:
            self.notify(
                f"{name}: these are marked on the edition that the file says, and not on the one "
                f"that you named, as their answers are right for it: {'; '.join(self.excepted)}."
            )

    def _responses(self, row: ResponseRow, version: Version) -> dict[str, str]:
        """Return the row's responses that this version has a place for."""
        if self.zipgrade:
            names = {str(number) for number in bubble_questions(version)}
        else:
            names = {name for name, _, _ in version.answers()}
        return {name: text for name, text in row.responses.items() if name in names}

    def _choose_version(
        self, row: ResponseRow, student: Student | None, read: Paper | None
    ) -> Candidate:
        key = student.key if student else ""
        every = self._candidates(row, student)
        fits, stated = self._keep_with_room(row, every), self._find_stated(row, every)
        chosen = [fit for fit in fits if fit.name in self.chosen]
        before = [fit for fit in fits if read and fit.version.code == read.code]
        if chosen:
            stated = [fit for fit in stated if fit in fits]
            picked = [fit for fit in chosen if fit in stated] or chosen
            if stated and lead_over(stated[0], picked[0], row.responses) >= CLEAR_LEAD:
                picked = stated
                self.excepted.append(row.name or row.place)
            self._record_leads(row, picked[0], fits)
        elif before and read and read.key == key:
            picked = [fit for fit in fits if len(drop_same_keys([before[0], fit])) == 1]
            picked = [fit for fit in picked if fit in stated] or picked
            self._record_leads(row, picked[0], fits)
        else:
            picked = self._check_stated(row, stated[0], fits) if stated else fits
        picked = narrow_by_points(picked, row.responses, self.pile, key)
        if len(picked) > 1:
            self.doubts.append(picked)
        if student and not (read and (read.key, read.code) == (key, picked[0].version.code)):
            self._check_dealt_version(row, student, picked[0])
        return picked[0]

    def _check_stated(self, row: ResponseRow, own: Candidate, fits: Candidates) -> Candidates:
        """Return the version that the file says, and note how the answers fit the others."""
        if own not in fits:
            return [own, fits[0]]
        self._record_leads(row, own, fits)
        if not is_code(row.copy, own.version.code) and len(drop_same_keys([own, fits[0]])) > 1:
            self.outdated.append(own)
        return [own]

    def _record_leads(self, row: ResponseRow, own: Candidate, fits: Candidates) -> None:
        for other in drop_same_keys([own, *fits])[1:]:
            better = lead_over(other, own, row.responses)
            self.leads.setdefault(other.name, []).append((better, [own, other]))

    def _candidates(self, row: ResponseRow, student: Student | None) -> Candidates:
        """Return the version that the row may be for in each edition, newest first."""
        key = student.key if student else ""
        if student and key not in self.known and self.pile.current.dealt:
            if self.pile.current.record.unique and not row.copy:
                remedy = "Mend the name, or add the student to the quiz's roster."
                cause = f"{student.name} is not on the roster."
                raise StatsheetError(cause, place=row.place, remedy=remedy)
            self.notify(
                f"{row.place}: {student.name} is not on the roster. "
                "The paper is marked under that name."
            )
        editions = self.editions.items()
        dealt = {name: self.pile.version_for(key, edition) for name, edition in editions}
        named = [
            Candidate(name, edition, version)
            for name, edition in editions
            for version in self._find_versions(row.copy, edition)
        ]
        if CODE.fullmatch(row.copy) and not named:
            remedy = "Check the paper's footer, and that this is the quiz that it came from."
            cause = f"This build has no copy {row.copy}."
            raise StatsheetError(cause, place=row.place, remedy=remedy)
        is_own = any(
            fit.edition.owners.get(fit.version.code) == key or dealt[fit.name] is fit.version
            for fit in named
            if fit.version.unique
        )
        fits = []
        for name, edition in editions:
            own, versions = dealt[name], edition.record.versions
            unlettered = self.zipgrade and own and (own.unique or len(versions) == 1)
            if own and (not row.copy or is_own or unlettered):
                fits.append(Candidate(name, edition, own))
            elif named and (same := edition.by_seat.get(named[0].version.place)):
                fits.append(Candidate(name, edition, same))
            elif not row.copy and len(versions) == 1 and not any(dealt.values()):
                fits.append(Candidate(name, edition, versions[0]))
        if not fits:
            labels = [each.label for each in self.pile.current.record.versions]
            remedy = f'In the column "copy", give one of {quote_all(labels[:6])}, as in the footer.'
            unknown = f"This build has no copy {quote(row.copy)}."
            cause = unknown if row.copy else "Nothing says which version this is."
            raise StatsheetError(cause, place=row.place, remedy=remedy)
        coded = [fit for fit in fits if is_code(row.copy, fit.version.code)]
        return [fit for fit in fits if dealt[fit.name] or fit in coded] or fits

    def _find_versions(self, copy: str, edition: QuizEdition) -> list[Version]:
        if version := edition.versions.get(copy):
            return [version]
        versions = edition.record.versions if copy else ()
        return [each for each in versions if is_version(copy, each, numbers=self.zipgrade)]

    def _keep_with_room(self, row: ResponseRow, fits: Candidates) -> Candidates:
        """Return the candidates that have a place for each of the row's answers."""
        given = [name for name, text in row.responses.items() if not is_blank(text)]
        own = [self._responses(row, fit.version) for fit in fits]
        odd = [[name for name in given if name not in each] for each in own]
        if self.zipgrade:
            if not any(own):
                raise StatsheetError("The paper has no question to bubble.", place=row.place)
            fewest = min(odd, key=len)
            self.unread |= dict.fromkeys(fewest)
            return [fit for fit, each in zip(fits, own, strict=True) if each]
        if all(odd):
            names = ", ".join(name for name, _, _ in fits[0].version.answers())
            cause = f"Copy {fits[0].version.label} has no answer {quote_all(odd[0])}."
            raise StatsheetError(cause, place=row.place, remedy=f"Its answers are {names}.")
        return [fit for fit, each in zip(fits, odd, strict=True) if not each]

    def _find_stated(self, row: ResponseRow, fits: Candidates) -> Candidates:
        """Return the candidates that the row's code names, or else its workbook does."""
        coded = [fit for fit in fits if is_code(row.copy, fit.version.code)]
        if coded or not self.sheet.edition:
            return coded
        if all(edition.code != self.sheet.edition for edition in self.editions.values()):
            cause = "This workbook was made for another quiz, or for an edition that is gone."
            remedy = "Mark it with its own build. If it does belong here, save it as CSV."
            raise StatsheetError(cause, place=self.sheet.name, remedy=remedy)
        # There are none for a row that was added by hand, for a student who came later.
        return [fit for fit in fits if fit.edition.code == self.sheet.edition]

    def _check_dealt_version(self, row: ResponseRow, student: Student, fit: Candidate) -> None:
        if (own := self.pile.version_for(student.key, fit.edition)) and own is not fit.version:
            who, label = f"{student.name} was dealt version {own.label}", fit.version.label
            if self.zipgrade:
                raise StatsheetError(f"{who}, but bubbled {label}.", place=row.place)
            self.notify(f"{row.place}: {who}, but is marked on {label}, as the row says.")
