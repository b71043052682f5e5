"""Times a class's Progress screen against one plain matplotlib plot. Needs Linux."""

import csv
import re
import sys
from functools import partial
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.app import RUNS, baseline, serving, timed
from generator import api
from generator.app.workspace.classes import read_class, save_class
from generator.bank.shipped import taught_parts, unit_ids
from generator.record.answers import Choice, Number, Written
from generator.record.document import Part
from generator.record.plain import plain_answer

STUDENTS, QUIZZES = 150, 60


def respond(part: Part, is_right: bool, chance: Random) -> str:
    answer = part.answer
    if isinstance(answer, Choice):
        wrong = [letter for letter, _ in answer.lettered() if letter != answer.letter]
        return answer.letter if is_right else chance.choice(wrong)
    if isinstance(answer, Number) and (is_right or answer.mistakes):
        return plain_answer(part) if is_right else str(chance.choice(answer.mistakes).value)
    return str(part.points) if is_right and isinstance(answer, Written) else "-"


def teach(home: Path, students: int, quizzes: int) -> None:
    """Make a class that has sat the exit quiz of one part after another, with some absences."""
    syllables = product(("Ba", "Ko", "Mi", "Tu", "Le", "Sha", "Dro"), repeat=3)
    names = [f"{a}{b.lower()}n {c}{a.lower()}{b.lower()}son" for a, b, c in syllables][:students]
    rows = "".join(f"{name},{1000 + n},{1 + n // 30}\n" for n, name in enumerate(names))
    listed = api.read_roster(api.Upload("Year 12.csv", f"Name,ID,Period\n{rows}".encode()))
    roster, chance = read_class(save_class(home, listed)), Random(1)
    skill = {name: chance.uniform(0.5, 1) for name in names}
    parts = [(unit, part) for unit in unit_ids("ap") for part in taught_parts(unit, "ap")]
    for seed, (unit, part) in enumerate(islice(cycle(parts), quizzes)):
        plan = api.Plan("quiz", [part], unit=unit)
        record = api.draft(plan, api.Options(seed=seed, versions=4), roster)
        with (typed := home / "answers.csv").open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["student", *(name for name, *_ in record.versions[0].answers())])
            for student, (_, version) in zip(record.students, record.handouts(), strict=True):
                own = (p for *_, p in version.answers())
                cells = [respond(p, chance.random() < skill[student.name], chance) for p in own]
                if chance.random() < 0.95:
                    writer.writerow([student.name, *cells])
        api.mark(api.store(record, home=home), [typed], pdfs=False, home=home)


def open_twice(home: Path) -> tuple[float, float]:
    """Return the seconds that a server just started takes to show it, and to show it again."""
    with serving(home) as (browser, _):
        browser.page(browser.address)
        address = re.findall(r'href="(/classes/\w+/progress)"', browser.page("/classes"))[0]
        show = partial(browser.page, address)
        return timed(show), timed(show)


def main(home: Path) -> bool:
    teach(home, STUDENTS, QUIZZES)
    runs = [(*open_twice(home), baseline()) for _ in range(RUNS)]
    first, later, other = map(median, zip(*runs, strict=True))
    for name, own in (("page, progress, at first", first), ("page, progress, again", later)):
        missed = "  MISSED" if own > other else ""
        print(f"{name:26}{own:7.3f} s ={own / other:6.2f} x{other:5.2f} s (target 1){missed}")
    return bool(max(first, later) > other)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
