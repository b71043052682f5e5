"""A class that sits one quiz after another, in the working folder."""

from itertools import count
from pathlib import Path

from generator import api
from generator.api import marking
from generator.record.answers import Choice, Number
from generator.record.plain import plain_answer
from generator.students.names import labels_by_key
from tests.marking.classroom import table

PEOPLE = ["Ada Obi,41", "Bo Marsh,42", "Cy Quist,43", "Di Duval,44"]
QUESTION = """part: 3
question: Work out {0} - 1.
number: {0} - 1
points: 1
mistakes: [{{value: 1 - {0}, mistake: predicted-minus-actual}}]
"""
_SEEDS = count(1)


def listed(people=PEOPLE, name="class", folder="."):
    path = Path(folder) / f"{name}.csv"
    path.write_text("\n".join(["Name,ID", *people]), encoding="utf-8")
    return path


def respond(part, sign):
    """Return a right answer for "+", a wrong one for "-" (named, if any is) and none for "?"."""
    answer = part.answer
    if sign == "?":
        return ""
    if isinstance(answer, Choice):
        return next(at for at, _ in answer.lettered() if (at == answer.letter) == (sign == "+"))
    if isinstance(answer, Number):
        wrong = str(answer.mistakes[0].value) if answer.mistakes else "-"
        return plain_answer(part) if sign == "+" else wrong
    return (str(part.points) if hasattr(answer, "model") else "") if sign == "+" else "-"


def hand_in(folder, signs, home=Path()):
    """Mark the papers of those in `signs`, which has a sign for each answer, or one for all."""
    record, rows = api.open_build(folder, home)[1], []
    labels = labels_by_key(record.everyone)
    for copy, version in record.handouts():
        if copy.student and (own := signs.get(labels[copy.student.key])):
            answers = list(version.answers())
            pairs = zip(answers, own * len(answers), strict=False)
            cells = {name: respond(part, sign) for (name, _, part), sign in pairs}
            who = {"student": copy.student.name, "student_id": copy.student.id}
            rows.append(who | {"copy": copy.version} | cells)
    marking.mark(folder, [table(home / "answers.csv", *rows)], pdfs=False, home=home)
    return folder


def sit(roster, signs, part=None, unit=(), **options):
    """Print a quiz and mark it. With no part, it has three 1-point questions on residuals."""
    if not (part or options.get("only")):
        options["only"] = [f"q{number}.yaml" for number in (2, 3, 4)]
        for name in options["only"]:
            Path(name).write_text(QUESTION.format(name[1]), encoding="utf-8")
    settings = api.Options(roster=roster, seed=next(_SEEDS), **options)
    return hand_in(api.quiz([part] if part else [], settings, unit=unit).folder, signs)
