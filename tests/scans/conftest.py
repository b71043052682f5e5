import pytest

from generator import api
from generator.api import marking
from tests.marking.classroom import Heard, quiz, read
from tests.scans import piles


class Sitting:
    """A saved scannable quiz of one page a copy, so that copy n is page n of its PDF."""

    def __init__(self, home, engine="typst", **options):
        self.home, self.folder = home, home / "output/quiz"
        self.save(quiz(home, scannable=True, **{"simplex": True, **options}), engine)

    def save(self, record, engine="typst"):
        self.record = api.save(record, self.folder, home=self.home, engine=engine).record

    def page(self, number, letter="B", kind="filled", folder=None, dpi=150):
        return piles.sat(folder or self.folder, number, dpi=dpi, kind=kind, letter=letter).picture

    def file(self, name, *pictures):
        if name.endswith(".pdf"):
            return piles.as_pdf(self.home / name, pictures)
        more = {"save_all": True, "append_images": pictures[1:]} if pictures[1:] else {}
        pictures[0].save(self.home / name, **more)
        return self.home / name

    def mark(self, *files):
        self.heard = Heard()
        self.book = marking.mark(self.folder, files, pdfs=False, listener=self.heard).book
        return self.letters()

    def letters(self):
        """What was read for question 1, by student id."""
        rows = read(self.folder / "marks.csv")
        return {r["student_id"]: r["response"] for r in rows if r["question"] == "1"}


@pytest.fixture
def sitting(here):
    return lambda **options: Sitting(here, **options)
