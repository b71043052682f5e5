import pytest

from generator.api import marking
from tests.marking.classroom import Heard, quiz, read, stored, table


class Sitting:
    """A stored quiz, and marking it without typesetting."""

    def __init__(self, home, **options):
        self.home, self.record = home, quiz(home, **options)
        self.folder, self.heard = stored(self.record, home), Heard()

    def mark(self, *files, **options):
        return marking.mark(self.folder, files, pdfs=False, listener=self.heard, **options).book

    def type_in(self, *rows, **options):
        return self.mark(table(self.home / "typed.csv", *rows), **options)

    def change(self, record):
        self.record = record
        stored(record, self.home)

    def version(self, index):
        return list(self.record.handouts())[index][1]

    def marks(self, student_id):
        rows = read(self.folder / "marks.csv")
        return {row["question"]: row for row in rows if row["student_id"] == student_id}

    def scores(self):
        return [row["score"] for row in read(self.folder / "scores.csv")]


@pytest.fixture
def sitting(tmp_path):
    return lambda **options: Sitting(tmp_path, **options)


@pytest.fixture
def unique(sitting):
    return sitting()


@pytest.fixture
def lettered(sitting):
    return sitting(versions=2)
