"""Made 0.2.0.zip: a teacher's folder as that release leaves it, and the scores that it gave.

It runs on that release's code, commit 216381c, and in no later one. Never make the zip again:

    PYTHONPATH=CHECKOUT python make_0_2_0.py /teacher/Statsheet 0.2.0.zip
"""

import json
import os
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

from generator.api.commands import marking
from generator.api.workspace import by_hand, classes, discarding, drafts, preferences

from generator import api
from tests.marking.classroom import CHAIN, PICK, SAY, key, read, roster, row, table
from tests.scans import piles

home, archive = Path(sys.argv[1]), Path(sys.argv[2]).absolute()
(home / "questions").mkdir(parents=True)
os.chdir(home)
for name, text in {"pick": PICK, "chain": CHAIN, "say": SAY}.items():
    Path(f"questions/{name}.yaml").write_text(text, encoding="utf-8")
PLAN = api.Plan(questions=[f"questions/{name}.yaml" for name in ("pick", "chain", "say")])
NAMES = "Jon Smyth\nYang Li\nLi Yang\nSam Lee\nSam Lee\nZoë Adler\n"
scores = {}


def draft(title, seed, names=None, plan=PLAN, **options):
    return api.draft(plan, api.Options(seed=seed, title=title, **options), names)


def mark(folder, *rows, **options):
    files = [table(home.parent / "typed.csv", *rows)] if rows else []
    marking.mark(folder, files, pdfs=False, **options)


def everyone(record, count):
    return [row(record, n, {"3": n % 4, **({"1": "-"} if n > 3 else {})}) for n in range(count)]


def note(name, folder):
    book = marking.open_marks(folder)
    scores[name] = [[s.name, str(s.score), str(s.out_of)] for s in book.scripts]


first = classes.read_class(classes.keep_class(home, roster(NAMES), "Period 1"))
second = classes.read_class(classes.keep_class(home, roster(), "Period 2"))
preferences.remember(home, header="Hill School", paper="a4")
preferences.put_by(home, "class", {"pasted": ["Half Typed"]})

# Made in the browser, marked, and then given a mended name, after which nothing was marked.
for title, versions in (("Own copies", None), ("Two versions", 2)):
    record = draft(title, 1, first, versions=versions)
    folder = drafts.begin(record, home).folder
    drafts.mark_printed(folder, home)
    mark(folder, *everyone(record, 5))
    by_hand.give_mark(folder, 2, "3", "2.5")
    mended = replace(roster(NAMES.replace("Jon Smyth", "John Smith")), name="Period 1")
    drafts.change(
        folder, lambda r, to=mended: api.edits.roster(r, to), "a name", home=home, agreed=True
    )
    note(title, folder)

# Question 1 went from 1 point to 3 after marking, and then a late student was marked.
record = draft("Repriced", 2, second, versions=1)
mark(folder := api.store(record, "repriced"), row(record, 0, {"1": "-"}))
api.store(record := api.edits.points(record, 1, 3), folder)
mark(folder, row(record, 1, {"3": 2}), edition="current")
note("Repriced", folder)

# No roster.
record = draft("No names", 3, versions=2)
rows = [{"student": name, "copy": "A"} | key(record.versions[0]) for name in ("Kim Oh", "")]
mark(folder := api.store(record, "no-names"), *rows)
note("No names", folder)

# One folder for two quizzes, with a student absent from the second.
for title, seed, count in (("Last week", 4, 4), ("This week", 5, 3)):
    record = draft(title, seed, second)
    mark(api.store(record, "friday"), *everyone(record, count))
    scores[title] = [
        r["score"]
        for r in read(Path("friday/scores.csv"))
        if r["copy"] in {v.code for v in record.versions}
    ]

# Printed for scanning, with one page scanned, and a mended name since.
record = draft("Scanned", 6, first, scannable=True, simplex=True, versions=1)
folder = api.save(record, "scanned", engine="typst").folder
piles.sat(folder, 2, dpi=100, kind="filled", letter="B").picture.save(home.parent / "page.png")
marking.mark(folder, [home.parent / "page.png"], pdfs=False)
api.store(api.edits.roster(record, mended), folder)
note("Scanned", folder)

record = draft("Deleted", 7, second)
mark(folder := drafts.begin(record, home).folder, *everyone(record, 2))
note("Deleted", folder)
discarding.discard_build(home, folder, "Deleted")

scores["history"] = [[each.title, each.date.timestamp()] for each in api.history(home)]
with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as out:
    out.writestr("expected.json", json.dumps(scores))
    for path in sorted(each for each in Path().rglob("*") if each.is_file()):
        if "copies" not in path.parts and path.name != "key.pdf":
            out.write(path, f"Statsheet/{path.as_posix()}")
