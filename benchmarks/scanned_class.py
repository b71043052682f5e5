"""A class whose papers have been scanned, with grainy pictures as large as a copier's crops."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from generator import api
from generator.builds.markbooks import change_marks
from generator.marking.marks import SCANS
from generator.marking.pages import add_pages
from generator.marking.scanned import AreaReading, ScannedPage
from generator.record.answers import Choice, Number
from generator.record.file import NAME


def scan_class(home: Path, questions: Sequence[str], students: int) -> None:
    """Store a quiz in which only the numbers are open, each on a copy of its own."""
    names = "Name,ID\n" + "".join(f"Sam Lee{n},{n}\n" for n in range(students))
    roster = api.read_roster(api.Upload("class.csv", names.encode()))
    record = api.draft(api.Plan(questions=tuple(questions)), api.Options(seed=42), roster)
    folder, grain, pages = api.store(record, home=home), Image.effect_noise((408, 128), 8), []
    (folder / SCANS).mkdir(parents=True)
    for at, (_, version) in enumerate(record.handouts()):
        answers = {}
        for name, _, part in version.answers():
            crop, box = f"{at}-{name}.jpg", f"{at}-{name}-box.jpg"
            if isinstance(part.answer, Number):
                grain.save(folder / SCANS / box)
                answers[name] = AreaReading(crop, box=box, written=True)
            else:
                answers[name] = AreaReading(crop, "A" if isinstance(part.answer, Choice) else "0")
        place = f"pile.pdf, page {at + 1}"
        pages.append(ScannedPage(0, at, 1, 1, place, str(at), f"{at}-page.jpg", answers))
    with change_marks(folder / NAME) as change:
        add_pages(change.pile, [change.pile.current], pages)
