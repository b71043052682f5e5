"""The steps of a term, and what must hold after each. A new feature adds its steps here."""

import gzip
from collections import Counter
from contextlib import ExitStack, chdir
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from generator import api
from generator.api import marking
from generator.app.workspace import trash
from generator.builds.classes import class_store
from generator.held_files import remove
from generator.marking.feedback import feedback_booklets
from tests.app.test_backups import back_up, restore
from tests.making import print_nothing
from tests.marking.classroom import PICK, read
from tests.reading import files_in
from tests.term.model import Class, Person, Quiz
from tests.term.teacher import Teacher

DOUBLE = "title: Double\nlet: {n: 'between(100, 999)'}\nquestion: Double {{ n }}.\nnumber: 2 * n\n"
DOUBLE += "part: 2\n"
EXPLAIN = "title: Explain\nquestion: Say why.\nmodel: It is so.\nrubric: [who, what, when, why]\n"
EXPLAIN += "part: 3\n"
POINTS = {"Which is larger": 1, "Double": 2, "Explain": 4}
PARTS = {"Which is larger": 1, "Double": 2, "Explain": 3}
SURNAMES = ["Obi", "Marsh", "Quist", "Duval", "Hale", "Iver", "Joyce", "Kemp"]
# "{}" is the class's own surname. Each class has the same words in another order, names that
# differ by an accent or a letter, and a Sam Lee.
FIRST_PEOPLE = ["Yang {}", "{} Yang", "Ánh {}", "Anh {}", "Maria {}", "Sam Lee", "Bo {}"]
NEWCOMERS = ["Mario {}", "Pam Lee", "Sam Lee", "Zed {}", "Yan {}", "Bo {}"]
# One number picks from whatever there is to pick from, so that no step is wasted.
PICKS = st.integers(0, 60)
SHARES = st.tuples(*[st.sampled_from([0, 1])] * 2, st.integers(0, 4).map(lambda n: Fraction(n, 4)))
ROUTES = ("file", "zipgrade", "scan", "keyboard")


def pick(items, number):
    return items[number % len(items)]


def name_copy(record, *_):
    """Stands for typesetting: whose copy it is, and which."""
    ((copy, version),) = record.handouts()
    return f"{copy.student.name} {version.code}".encode()


def page_texts(booklets, *_, **__):
    """Stands for typesetting: a line for each booklet."""
    return "\n".join(map(repr, booklets)).encode()


class Term(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        root = Path(self.stack.enter_context(TemporaryDirectory())).resolve()
        self.home, self.desk = root / "home", root / "desk"
        self.home.mkdir()
        self.desk.mkdir()
        self.stack.enter_context(chdir(self.home))
        self.stack.enter_context(patch("generator.writers.pdf.press.print_record", print_nothing))
        self.stack.enter_context(patch("generator.writers.screen_reader.copies_pdf", name_copy))
        self.stack.enter_context(patch("generator.writers.pdf.press.booklets_pdf", page_texts))
        self.stack.enter_context(patch("os.fsync"))
        self.teacher = Teacher(self.home, self.desk)
        self.classes, self.quizzes, self.backups, self.made = [], [], [], 0
        self.templates = [self.home / f"q{number}.yaml" for number in range(3)]
        for path, text in zip(self.templates, (f"{PICK}part: 1\n", DOUBLE, EXPLAIN), strict=True):
            path.write_text(text, encoding="utf-8")

    def teardown(self):
        self.stack.close()

    def count(self):
        self.made += 1
        return self.made

    @property
    def taught(self):
        return [each for each in self.classes if each.path]

    @property
    def stored(self):
        """The classes that were stored in the browser, or by using their rosters."""
        return [each for each in self.taught if class_store(self.home).find_by_name(each.name)]

    @property
    def live(self):
        return [quiz for quiz in self.quizzes if not quiz.in_bin]

    @property
    def marked(self):
        return [quiz for quiz in self.live if quiz.earned]

    # Classes

    @initialize(
        ids=st.sampled_from(["none", "own", "rows"]),
        stored=st.booleans(),
        versions=st.sampled_from([None, 1, 2]),
        shares=st.lists(SHARES, min_size=3, max_size=5),
    )
    def begin(self, ids, stored, versions, shares):
        self.make_class(ids, stored, twins=len(shares) > 3, name_again=False)
        self.print_quiz(0, versions, reuse=False)
        for number, each in enumerate(shares):
            self.mark_paper(0, 2 * number, ROUTES[number % 4], each)

    @precondition(lambda self: len(self.classes) < len(SURNAMES))
    @rule(
        ids=st.sampled_from(["none", "own", "rows"]),
        stored=st.booleans(),
        twins=st.booleans(),
        name_again=st.booleans(),
    )
    def make_class(self, ids, stored, twins, name_again):
        """With `name_again`, it takes the name of last year's, whose list is deleted."""
        surname, name = SURNAMES[len(self.classes)], f"Period {len(self.classes) + 1}"
        if name_again and self.taught:
            old = self.taught[0]
            if file := class_store(self.home).find_by_name(old.name):
                trash.discard_file(self.home, file, "class")
            name, old.path = old.name, None
        group = Class(name, surname, ids, stored)
        for each in FIRST_PEOPLE + ["Sam Lee"] * twins:
            self._join(group, each.format(surname), len(group.people))
        group.people[0].uses_reader = True
        self._number(group)
        self.classes.append(group)
        self.teacher.list_class(group)

    def _join(self, group, name, at):
        group.people.insert(at, Person(name, str(5000 + 7 * self.count()) * (group.ids == "own")))
        group.everyone.append(group.people[at])
        group.names_used.add(name)

    def _number(self, group):
        for row, person in enumerate(group.people if group.ids == "rows" else (), 1001):
            person.id = str(row)

    @precondition(lambda self: self.taught)
    @rule(
        which=PICKS,
        change=st.sampled_from(["sort", "reverse", "add", "remove", "exchange", "mend", "reader"]),
        who=PICKS,
        newcomer=st.sampled_from(NEWCOMERS),
        in_browser=st.booleans(),
    )
    def change_class(self, which, change, who, newcomer, in_browser):
        group = pick(self.taught, which)
        before, name = list(group.people), newcomer.format(group.surname)
        person = pick(before, who)
        if change in ("remove", "exchange") and len(before) > 5:
            group.people.remove(person)
        # A newcomer with a leaver's very name, and no rival, cannot be told from them.
        here = {each.name for each in group.people}
        is_plain = name not in group.names_used or (name in here and name != person.name)
        if change in ("add", "exchange") and is_plain:
            self._join(group, name, before.index(person))
        elif change == "mend" and f"{person.name}e" not in group.names_used:
            person.former_names.add(person.name)
            person.name += "e"
            group.names_used.add(person.name)
        elif change == "reader":
            person.uses_reader = not person.uses_reader
        elif change in ("sort", "reverse"):
            group.people.sort(key=lambda each: each.name, reverse=change == "reverse")
        self._number(group)
        self.teacher.change_class(group, before)
        for quiz in self.quizzes:
            # One that is in the bin misses the change, and is never brought up to date.
            quiz.follows_class &= not (quiz.group is group and quiz.in_bin)
            if quiz.group is group and quiz.follows_class:
                self.teacher.bring_up_to_date(quiz, in_browser=in_browser)
                quiz.learn(group.people)
                self._hand_out(quiz)
                holders = {quiz.who(each.student) for each in self.teacher.handouts(quiz)}
                assert holders == set(group.people), "the copies are not the class's"

    # Quizzes

    def _hand_out(self, quiz):
        """Whoever has no paper yet gets theirs. The rest keep the one that they were given."""
        for handout in self.teacher.handouts(quiz):
            quiz.handed.setdefault(quiz.who(handout.student), handout)

    @precondition(lambda self: self.taught and len(self.quizzes) < 4)
    @rule(which=PICKS, versions=st.sampled_from([None, 1, 2]), reuse=st.booleans())
    def print_quiz(self, which, versions, reuse):
        """With `reuse`, it goes into the folder of the last one."""
        group, number = pick(self.taught, which), self.count()
        old = next((q for q in self.live[::-1] if reuse and "earlier" not in q.folder.parts), None)
        folder = old.folder if old else self.home / f"week-{number}"
        only = [str(path) for path in self.templates]
        options = {"roster": group.path, "versions": versions, "out": folder, "only": only}
        api.quiz([], api.Options(seed=number, title=f"Quiz {number}", **options))
        quiz = Quiz(group, folder, dict(POINTS), title=f"Quiz {number}")
        self.quizzes.append(quiz)
        quiz.learn(group.people)
        self._hand_out(quiz)
        if old:
            self._find_again(old)

    def _find_again(self, quiz):
        found = [each.folder for each in api.history(self.home) if each.title == quiz.title]
        assert len(found) == 1, "a quiz has left the history"
        quiz.folder = found[0]

    @precondition(lambda self: self.live)
    @rule(which=PICKS)
    def move_folder(self, which):
        was = pick(self.live, which).folder
        if "earlier" not in was.parts:
            now = was.rename(self.home / f"moved-{self.count()}")
            api.open_build(now)
            for quiz in self.live:
                if quiz.folder.is_relative_to(was):
                    self._find_again(quiz)

    @precondition(lambda self: self.live)
    @rule(which=PICKS, edit=st.sampled_from(["redraw", "move", "template", "add", "remove"]))
    def edit_quiz(self, which, edit):
        quiz = pick(self.live, which)
        if not quiz.follows_class:
            return
        if edit == "template":
            # No copy that is drawn later for this quiz may follow it.
            path, titles = self.templates[1], {each.title for each in self.questions(quiz)}
            path.write_text(DOUBLE.replace("Double", "Treble"), encoding="utf-8")
            api.edit(quiz.folder, options=api.Options(versions=2 + self.count() % 2))
            path.write_text(DOUBLE, encoding="utf-8")
            versions = api.open_build(quiz.folder)[1].versions
            assert {q.title for each in versions for q in each.questions} == titles
        elif edit == "redraw":
            api.edit(
                quiz.folder, options=api.Options(redraw=[f"all:{self.number(quiz, 'Double')}"])
            )
        elif edit == "move":
            api.edit(quiz.folder, api.Changes(move=[(1, 3)]))
        elif quiz.earned:
            counting = next(title for title, points in quiz.points.items() if points)
            changes = api.Changes(add=["r-swap-axes"])
            if edit == "remove":
                changes = api.Changes(remove=[self.number(quiz, counting)])
            assert self.teacher.refused(lambda: api.edit(quiz.folder, changes)), "two totals"

    def questions(self, quiz):
        return api.open_build(quiz.folder)[1].versions[0].questions

    def number(self, quiz, title):
        return next(each.number for each in self.questions(quiz) if each.title == title)

    # Marks

    @precondition(lambda self: self.live)
    @rule(which=PICKS, who=PICKS, route=st.sampled_from(ROUTES), shares=SHARES)
    def mark_paper(self, which, who, route, shares):
        quiz = pick(self.live, which)
        holders = [quiz.who(each.student) for each in self.teacher.handouts(quiz)]
        if waiting := [each for each in holders if each not in quiz.earned]:
            person, shares = pick(waiting, who), dict(zip(POINTS, shares, strict=True))
            # By hand, there is nothing to mark in a question that has no points.
            route = route if all(quiz.points.values()) else "file"
            self.teacher.hand_in(quiz, person, route, shares)
            titles = [question.title for question in quiz.handed[person].version.questions]
            quiz.earned[person] = {title: shares[title] for title in titles}
            quiz.routes[person] = route

    @precondition(lambda self: self.live)
    @rule(which=PICKS, shares=st.lists(SHARES, min_size=1, max_size=3))
    def mark_by_the_screenful(self, which, shares):
        quiz = pick(self.live, which)
        holders = [quiz.who(each.student) for each in self.teacher.handouts(quiz)]
        waiting = [
            each for each in holders if each not in quiz.earned and all(quiz.points.values())
        ]
        titled = (dict(zip(POINTS, each, strict=True)) for each in shares)
        if papers := dict(zip(waiting, titled, strict=False)):
            self.teacher.hand_in_by_screenful(quiz, papers)
        for person, own in papers.items():
            titles = [question.title for question in quiz.handed[person].version.questions]
            quiz.earned[person] = {title: own[title] for title in titles}

    @precondition(lambda self: self.marked)
    @rule(which=PICKS, who=PICKS)
    def comment(self, which, who):
        quiz = pick(self.marked, which)
        person = pick(list(quiz.earned), who)
        if person not in quiz.comments:
            quiz.comments[person] = f"Remark {self.count()} for {person.name}."
            self.teacher.comment(quiz, person, quiz.comments[person])

    @precondition(lambda self: self.marked)
    @rule(which=PICKS, who=PICKS, shares=SHARES)
    def correct_a_typed_paper(self, which, who, shares):
        quiz = pick(self.marked, which)
        if typed := [person for person, route in quiz.routes.items() if route == "file"]:
            person, shares = pick(typed, who), dict(zip(POINTS, shares, strict=True))
            self.teacher.hand_in(quiz, person, "file", shares)
            quiz.earned[person] = {title: shares[title] for title in quiz.earned[person]}

    @precondition(lambda self: self.live)
    @rule(which=PICKS, who=PICKS, shares=st.tuples(SHARES, SHARES))
    def swap_copies(self, which, who, shares):
        """Two students sit each other's own copies, and the teacher says so."""
        quiz = pick(self.live, which)
        holders = {quiz.who(each.student): each for each in self.teacher.handouts(quiz)}
        waiting = [p for p, each in holders.items() if p not in quiz.earned and each.version.unique]
        if len(waiting) > 1 and not quiz.is_retake:
            pair = pick(waiting, who), pick(waiting, who + 1)
            papers = [quiz.handed[each].version for each in pair]
            for person, paper, own in zip(pair, papers[::-1], shares, strict=True):
                quiz.handed[person] = replace(holders[person], version=paper)
                quiz.earned[person] = dict(zip(POINTS, own, strict=True))
                self.teacher.hand_in_borrowed(quiz, person)

    @precondition(lambda self: self.marked)
    @rule(
        which=PICKS,
        title=st.sampled_from(list(POINTS)),
        points=st.sampled_from([0, 1, 3, 6, "credit"]),
        in_browser=st.booleans(),
    )
    def regrade(self, which, title, points, in_browser):
        quiz = pick(self.marked, which)
        if quiz.is_retake or not any(n for each, n in quiz.points.items() if each != title):
            return
        number = self.number(quiz, title)
        if points == "credit":
            way = "no_credit" if title in quiz.credited else "credit"
            if self.teacher.refused(lambda: self.teacher.mark(quiz, **{way: [str(number)]})):
                self.teacher.mark(quiz, **{way: [title]})
            quiz.credited ^= {title}
            return
        if in_browser:
            self.teacher.in_browser(quiz, lambda record: api.edits.points(record, number, points))
        else:
            api.edit(quiz.folder, api.Changes(points=[(number, str(points))]))
        quiz.points[title] = points

    @precondition(lambda self: self.marked and len(self.quizzes) < 5)
    @rule(which=PICKS, shares=st.lists(SHARES, max_size=2))
    def retake(self, which, shares):
        """Some of those who retake it hand it in at once, with these `shares`."""
        sat, number = pick(self.marked, which), self.count()
        lost = {person: titles for person in sat.earned if (titles := sat.lost(person))}
        options = api.Options(seed=number, title=f"Retake {number}", out=self.home / f"r{number}")
        if self.teacher.refused(lambda: api.retake(sat.folder, None, options)):
            assert not lost, "a retake was refused"
            return
        quiz = Quiz(
            sat.group, options.out, dict(sat.points), False, dict(sat.known), dict(sat.twins)
        )
        quiz.title, quiz.original, quiz.keys = options.title, sat.original or sat, dict(sat.keys)
        quiz.readers = set(sat.readers)
        self.quizzes.append(quiz)
        self._hand_out(quiz)
        asked = {p: {q.title for q in each.version.questions} for p, each in quiz.handed.items()}
        assert asked == lost, "a retake asks the wrong questions, or the wrong student"
        for each in shares:
            self.mark_paper(self.live.index(quiz), 0, "file", each)

    @precondition(lambda self: self.marked)
    @rule(which=PICKS)
    def damage_and_restore(self, which):
        quiz = pick(self.marked, which)
        path = quiz.folder / "marks.json"
        path.write_bytes(path.read_bytes()[:-10])
        assert self.teacher.refused(lambda: self.teacher.mark(quiz))
        self.teacher.mark(quiz, restore=True)

    # The year

    def work_of(self, person):
        """Return their points in each part, and what those are out of, over all the quizzes."""
        totals = {}
        for quiz in (each for each in self.live if person in each.earned):
            for title, (points, out_of) in quiz.work(person).items():
                had = totals.get(PARTS[title], (0, 0))
                totals[PARTS[title]] = had[0] + points, had[1] + out_of
        return totals

    @precondition(lambda self: self.taught)
    @rule(which=PICKS)
    def write_progress(self, which):
        group = pick(self.taught, which)
        report = self.teacher.for_class(group, api.progress)
        pages = report.files[1].read_text(encoding="utf-8").splitlines()
        rows = read(report.files[0])
        for person, shown, page in zip(group.people, report.progress.students, pages, strict=True):
            assert shown.student.name == person.name and shown.label in page, "whose progress"
            others = {each.name for each in group.people if each.name not in person.name}
            assert not any(name in page for name in others), "a classmate on their page"
            own, rows = rows[: len(shown.parts)], rows[len(shown.parts) :]
            found = {int(r["part"]): (Decimal(r["points"]), Decimal(r["out_of"])) for r in own}
            assert found == self.work_of(person) or not group.can_follow(person), "the progress"
        assert rows == [], "the progress"

    @precondition(lambda self: any(self.work_of(p) for c in self.taught for p in c.people))
    @rule(which=PICKS, versions=st.sampled_from([None, None, 2]))
    def make_review(self, which, versions):
        taught = [each for each in self.taught if any(map(self.work_of, each.people))]
        group, number = pick(taught, which), self.count()
        if not any(self.work_of(each) for each in group.people if group.can_follow(each)):
            return
        options = {"seed": number, "title": f"Review {number}", "versions": versions}
        record = self.teacher.for_class(group, api.review, minutes=6, **options).record
        group.reviews.append(record.title)
        for person, (copy, version) in zip(group.people, record.handouts(), strict=False):
            assert (copy.student.name, copy.student.id) == person.details, "whose review"
            assert 0 < sum(each.minutes for each in version.questions) <= 6, "its minutes"
            work = self.work_of(person) if group.can_follow(person) and not versions else {}
            parts = {record.plan.slot(each.slot).part for each in version.questions}
            lost = {part for part, (points, out_of) in work.items() if points < out_of}
            assert parts <= work.keys() or not work, "a part that they never sat"
            if all(not work[part][0] for part in lost) and not any(q.credited for q in self.live):
                assert parts & lost or not lost, "a review misses their weakest"
        assert len(record.students) == len(group.people), "whose review"

    # Deleting and erasing

    @precondition(lambda self: self.quizzes)
    @rule(which=PICKS)
    def delete_or_put_back(self, which):
        quiz = pick(self.quizzes, which)
        if quiz.in_bin:
            trash.restore(self.home, quiz.in_bin)
            quiz.in_bin = None
            self._find_again(quiz)
        else:
            quiz.in_bin = trash.discard_build(self.home, quiz.folder, quiz.title)
            quiz.was_in_bin = True

    @precondition(lambda self: len(self.taught) > 1 and self.stored)
    @rule(which=PICKS)
    def erase_class(self, which):
        group = pick(self.stored, which)
        self.teacher.erase(group)
        group.path, group.is_erased = None, True
        self.quizzes = [quiz for quiz in self.quizzes if quiz.group is not group]

    # Backups

    @rule()
    def back_up(self):
        self.backups.append(back_up(self.home))

    @precondition(lambda self: self.backups)
    @rule(which=PICKS)
    def restore_an_old_backup(self, which):
        assert not {"new", "newer"} & {*restore(self.home, pick(self.backups, which)).values()}

    @rule()
    def move_to_a_new_laptop(self):
        self.back_up()
        for path in list(self.home.iterdir()):
            remove(path)
        restore(self.home, self.backups[-1])

    # What must hold

    @invariant()
    def each_score_is_its_students_in_every_output(self):
        for quiz in self.live:
            truth = Counter((*quiz.known[person], *quiz.score(person)) for person in quiz.earned)
            book = marking.open_marks(quiz.folder)
            shown = Counter((s.name, s.student.id, s.score, s.out_of) for s in book.sat)
            assert shown == truth, "the results"
            for script in book.sat:
                assert (script.score, script.out_of) == quiz.score(quiz.who(script.student)), (
                    "twins"
                )
            if quiz.earned:
                self._check_files(quiz, truth)
                self._check_feedback(quiz, book)

    def sittings(self, quiz):
        """Return the quiz's original, or itself if it is that, and then all of its retakes."""
        original = quiz.original or quiz
        return [original, *(each for each in self.quizzes if each.original is original)]

    def final_score(self, quiz, person):
        original, *retakes = self.sittings(quiz)
        return original.final_score(person, retakes) if person in original.earned else None

    @invariant()
    def a_retake_has_the_best_of_all_a_students_tries(self):
        """Invariants go by name. This comes first, as filling a gradebook renews scores.csv."""
        for quiz in (each for each in self.marked if each.is_retake):
            # What a retake last saw of a deleted quiz depends on the order of events.
            if any(each.in_bin for each in self.sittings(quiz)):
                continue
            book = marking.open_marks(quiz.folder)
            people = [quiz.who(script.student) for script in book.scripts]
            wanted = [(quiz.original.score(p)[0], self.final_score(quiz, p)) for p in people]
            grades = (book.grades[script.key] for script in book.scripts)
            assert [(each.first, each.score) for each in grades] == wanted, "the final scores"
            if not any(each.was_in_bin for each in self.sittings(quiz)):
                rows = read(quiz.folder / "scores.csv")
                found = [(Decimal(r["first_score"]), Decimal(r["final_score"])) for r in rows]
                assert found == wanted, "the final scores in scores.csv"

    def _check_files(self, quiz, truth):
        def who(row):
            return row["student"].partition(" #")[0], row["student_id"]

        rows = (row for row in read(quiz.folder / "scores.csv") if row["score"])
        scores = Counter((*who(r), Decimal(r["score"]), Decimal(r["out_of"])) for r in rows)
        assert scores == truth, "scores.csv"
        summed, expected = Counter(), Counter()
        for row in read(quiz.folder / "marks.csv"):
            summed[who(row)] += Decimal(row["points"])
        for person in quiz.earned:
            expected[quiz.known[person]] += quiz.score(person)[0]
        assert summed == expected, "marks.csv"
        names = Counter(quiz.known.values())
        people = [person for person in quiz.handed if names[quiz.known[person]] == 1]
        if not any(each.in_bin for each in self.sittings(quiz)):
            cells = [
                Decimal(cell) if cell else None for cell in self.teacher.gradebook(quiz, people)
            ]
            wanted = [self.final_score(quiz, each) for each in people]
            assert cells == wanted, "the gradebook"

    def _check_feedback(self, quiz, book):
        for script, slip in zip(book.sat, feedback_booklets(book), strict=True):
            person, keeps = quiz.who(script.student), slip.make().keeps
            score, out_of = (f"{Decimal(n).normalize():f}" for n in quiz.score(person))
            head, whole = repr(keeps[0]), repr(keeps)
            assert script.name in head and f" {score} of {out_of} points" in head, "the feedback"
            told = {each for each, text in quiz.comments.items() if text in whole}
            assert told == quiz.comments.keys() & {person}, "the comments"

    @invariant()
    def just_those_who_use_a_screen_reader_have_its_files_of_their_own_copy(self):
        for quiz in (each for each in self.live if (each.folder / "key.csv").exists()):
            own = (h for h in self.teacher.handouts(quiz) if quiz.who(h.student) in quiz.readers)
            wanted = sorted(f"{each.printed_name} {each.version.code}" for each in own)
            pdfs, docs = (list(quiz.folder.glob(f"screen-reader/*.{f}")) for f in ("pdf", "docx"))
            assert sorted(each.read_text(encoding="utf-8") for each in pdfs) == wanted, "the PDFs"
            assert {each.stem for each in docs} == {each.stem for each in pdfs}, "the Word files"

    @invariant()
    def nothing_is_gone_unless_erased_and_nothing_erased_remains(self):
        binned = {item.key for item in trash.list_trash(self.home)}
        assert {quiz.in_bin.key for quiz in self.quizzes if quiz.in_bin} <= binned, "the bin"
        listed = Counter(entry.title for entry in api.history(self.home))
        reviews = [title for each in self.classes if not each.is_erased for title in each.reviews]
        assert listed == Counter([*(quiz.title for quiz in self.live), *reviews]), "the history"
        erased = [each.surname.encode() for each in self.classes if each.is_erased]
        for name, content in files_in(self.home).items() if erased else ():
            content = gzip.decompress(content) if name.endswith(".gz") else content
            assert not any(b" " + surname in content for surname in erased), f"names in {name}"
            assert not any(f"-{each.decode()}" in name for each in erased), f"a name in {name}"
