"""What a teacher does, through the functions that the command and the browser page both call."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from generator import api
from generator.api import marking
from generator.app.workspace import classes, drafts, hand_marking
from generator.app.workspace.erasing import Erasure
from generator.builds.markbooks import all_editions, change_marks
from generator.builds.stored_files import StoredFile
from generator.inputs.rosters.roster import Enrolled
from generator.marking.gradebook import GradebookRequest
from generator.marking.pages import add_pages
from generator.marking.scanned import AreaReading, ScannedPage
from generator.marking.scans.blanks import PrintedPages
from generator.marking.screenfuls import screenfuls
from generator.marking.statistics import answer_stats
from generator.record.answers import Choice, Number
from generator.students.asking import Replies, Unsure
from generator.writers.layout.headings import label_namesakes
from generator.writers.pdf.corner_codes import copy_tags
from tests.marking.classroom import read, table
from tests.reading import files_in


@dataclass(frozen=True)
class Handout:
    """A printed copy. `tags` are what its corner codes say."""

    student: object
    printed_name: str
    version: object
    tags: tuple

    def responses(self, shares):
        """Return what a student writes, or is given, to earn these shares of the questions."""
        written = {}
        for name, question, part in self.version.answers():
            share, answer = shares[question.title], part.answer
            if isinstance(answer, Choice):
                others = (letter for letter in "AB" if letter != answer.letter)
                written[name] = answer.letter if share else next(others)
            elif isinstance(answer, Number):
                written[name] = str(answer.value if share else -1)
            else:
                written[name] = str(float(share * Fraction(part.points or 4)))
        return written


class Teacher:
    """Works in `home`, and keeps their own files in `desk`, outside it."""

    def __init__(self, home, desk):
        self.home, self.desk, self.files = home, desk, 0

    def refused(self, action, kind=api.StatsheetError):
        """Return the error, or None if the action went through. A refusal must change nothing."""
        before = files_in(self.home)
        try:
            action()
        except kind as error:
            assert files_in(self.home) == before, "a refusal changed something"
            return error
        return None

    def replying(self, action, reply):
        """Do the action, which takes `same` and `new`, and answer its questions truly."""
        same, new = [], []
        for _ in range(4):
            if not (error := self.refused(partial(action, same, new), Unsure)):
                return
            used = set()
            for doubt in error.doubts:
                known = next(
                    (c for c in doubt.candidates if c not in used and reply(doubt, c)), None
                )
                used.add(known)
                same += [f"{known.label}={doubt.row.label}"] if known else []
                new += [] if known else [doubt.row.label]
        raise AssertionError(f"the questions never end: {error}")

    def for_class(self, group, command, **options):
        """Run a command on the class's roster, and say which class it is and who is who."""
        done = []

        def action(same, new):
            replies = {"roster": group.path, "same": same or None, "new": new or None}
            try:
                done.append(command(api.Options(**replies, **options)))
            except api.WhichClass:
                done.append(command(api.Options(**replies, **options, class_name=group.name)))

        def is_same(doubt, known):
            row, old = doubt.row.student, known.student
            alike = (each for each in group.people if each.details == (row.name, row.id))
            has_id = group.ids != "own" or old.id == row.id
            return not group.is_stored and has_id and any(old.name in p.names for p in alike)

        self.replying(action, is_same)
        return done[0]

    def list_class(self, group):
        """Write the list out, or store it as a new class."""
        rows = "".join(f"{p.name},{p.id},{'screen reader' * p.uses_reader}\n" for p in group.people)
        path = self.desk / group.surname / f"{group.name}.csv"
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"Name,ID,Accommodations\n{rows}", encoding="utf-8")
        stored = group.is_stored and classes.save_class(self.home, api.read_roster(path))
        group.path = stored.path if stored else path

    def change_class(self, group, before):
        """Bring the list from holding the people `before` to holding those of the class now."""
        if not group.is_stored:
            return self.list_class(group)

        def change(students):
            rows = dict(zip(before, students, strict=True))
            blank = Enrolled("", "", "", False, "")
            return [
                replace(rows.get(p, blank), name=p.name, id=p.id, screen_reader=p.uses_reader)
                for p in group.people
            ]

        classes.change_class(self.home, StoredFile(group.path), change)

    def bring_up_to_date(self, quiz, *, in_browser):
        def action(same, new):
            if not in_browser:
                options = api.Options(roster=quiz.group.path, same=same or None, new=new or None)
                return api.edit(quiz.folder, options=options)
            roster, replies = api.read_roster(quiz.group.path), Replies.parse(same, new)
            self.in_browser(quiz, lambda record: api.edits.roster(record, roster, replies=replies))

        def is_same(doubt, known):
            person, row = quiz.who(known.student), doubt.row.student
            return person in quiz.group.people and person.details == (row.name, row.id)

        self.replying(action, is_same)

    def in_browser(self, quiz, edit):
        drafts.change(quiz.folder, edit, "a change", home=self.home, agreed=True)
        drafts.mark_printed(quiz.folder, self.home)

    def handouts(self, quiz):
        record = api.open_build(quiz.folder)[1]
        printed = zip(
            record.handouts(), label_namesakes(record).copies, copy_tags(record), strict=True
        )
        return [
            Handout(copy.student, named.student.name, version, tags)
            for (copy, version), named, tags in printed
            if copy.student
        ]

    def mark(self, quiz, *files, **options):
        return marking.mark(quiz.folder, files, pdfs=False, **options).book

    def hand_in(self, quiz, person, route, shares):
        handout = quiz.handed[person]
        responses = handout.responses(shares)
        if route == "file":
            self._mark_file(quiz, person, {"copy": handout.version.code} | responses)
        elif route == "zipgrade":
            bubbles = {f"Stu{n}": text for n, text in responses.items() if text.isalpha()}
            if bubbles:
                row = {
                    "Key Version": handout.version.label * (not handout.version.unique)
                } | bubbles
                self._mark_file(quiz, person, row, edition=handout.version.code)
            rest = {name: text for name, text in responses.items() if not text.isalpha()}
            if rest:
                self._mark_file(quiz, person, {"copy": handout.version.code} | rest)
        elif route == "scan":
            self._scan(quiz, handout, responses, is_clear=True)
            self._key_in(quiz, person, handout, shares)
        else:
            key = self.script(quiz, person).key
            hand_marking.start_paper(
                quiz.folder, handout.version.code, hand_marking.StudentRef(key)
            )
            self._key_in(quiz, person, handout, shares)

    def hand_in_by_screenful(self, quiz, shares):
        """Scan several papers, with doubtful bubbles. `shares` has each person's."""
        folder, written = quiz.folder, {}
        for person, own in shares.items():
            written[person] = quiz.handed[person].responses(own)
            self._scan(quiz, quiz.handed[person], written[person], is_clear=False)
        for item in answer_stats(marking.open_marks(folder)):
            for rows in screenfuls(item):
                for row in (each for each in rows if each.is_waiting and not each.is_choice):
                    if not shares[quiz.who(row.script.student)][row.mark.question.title]:
                        hand_marking.flag_answer(folder, row.paper.id, row.mark.name, flagged=True)
                # As from a second tab, which shows neither the flags nor the earlier marks.
                shown = [row.stamp for row in rows], [row.paper.id for row in rows]
                if hand_marking.confirm_rows(folder, *shown)[1]:
                    hand_marking.undo(folder)
                    hand_marking.confirm_rows(folder, *shown)
        for person, own in shares.items():
            self._key_in(quiz, person, quiz.handed[person], own)

    def comment(self, quiz, person, text):
        script = self.script(quiz, person)
        hand_marking.set_comment(quiz.folder, script.paper.id, script.marks[0].name, text)

    def hand_in_borrowed(self, quiz, person):
        handout = quiz.handed[person]
        cells = {"copy": handout.version.code} | handout.responses(quiz.earned[person])
        self._mark_file(quiz, person, cells, sat=[f"{handout.printed_name}={handout.version.code}"])

    def _mark_file(self, quiz, person, cells, **options):
        """The name is as it is on the paper, which may since have been mended."""
        self.files += 1
        student = quiz.handed[person].student
        twin = quiz.handed[person].printed_name if "#" in quiz.handed[person].printed_name else ""
        who = {"student": twin or student.name, "External ID": student.id}
        path = table(self.desk / f"answers-{self.files}.csv", who | cells)
        self.replying(
            lambda same, new: self.mark(quiz, path, same=same, new=new, **options),
            lambda _, known: quiz.who(known.student) is person,
        )

    def _scan(self, quiz, handout, responses, *, is_clear):
        self.files += 1
        editions = all_editions(quiz.folder / "record.json", print)
        holders = PrintedPages([each.record for each in editions.values()], []).holders
        read = {}
        for name, text in responses.items():
            picture, letter = f"p{self.files}-{name}.png", text * text.isalpha()
            doubtful = AreaReading(picture, box=picture * (not letter), written=True, likely=letter)
            read[name] = AreaReading("", letter) if is_clear else doubtful
        page = ScannedPage(*holders[handout.tags][0], 1, 1, "pile.pdf", f"p{self.files}", "", read)
        with change_marks(quiz.folder / "record.json", editions) as change:
            add_pages(change.pile, list(editions.values()), [page])

    def _key_in(self, quiz, person, handout, shares):
        """Mark whatever is still open on the person's paper."""
        script = self.script(quiz, person)
        for mark in (m for m in script.marks if not (m.response or m.entry.ruling)):
            share, paper = shares[mark.question.title], script.paper.id
            if not isinstance(mark.part.answer, Choice | Number):
                points = str(float(share * Fraction(mark.part.points)))
                hand_marking.give_mark(quiz.folder, paper, mark.name, points)
            else:
                response = handout.responses(shares)[mark.name]
                hand_marking.enter_response(quiz.folder, paper, mark.name, response)

    def script(self, quiz, person):
        scripts = marking.open_marks(quiz.folder).scripts
        (script,) = (each for each in scripts if quiz.who(each.student) is person)
        return script

    def gradebook(self, quiz, people):
        """Return the cell that each of these people gets in an export that lists them."""
        rows = "".join(f"{name},{id}\n" for name, id in map(quiz.known.get, people))
        order = GradebookRequest(api.Upload("grades.csv", f"Name,ID\n{rows}".encode()), "Score")
        path, filled = marking.fill_gradebook(quiz.folder, order)
        if same := [
            f"{known.label}={doubt.row.label}"
            for doubt in filled.doubts
            for known in doubt.candidates
            if quiz.who(known.student) is people[int(doubt.place.rpartition(":")[2]) - 2]
        ]:
            order = replace(order, replies=Replies.parse(same, ()))
            path, _ = marking.fill_gradebook(quiz.folder, order)
        return [row["Score"] for row in read(path)]

    def erase(self, group):
        Erasure(self.home, group.name).carry_out({})
