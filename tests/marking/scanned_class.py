"""A class whose papers have been scanned, with pictures drawn here and not cut from real pages."""

from PIL import Image, ImageDraw

from generator import api
from generator.builds.markbooks import change_marks
from generator.marking.pages import add_pages
from generator.marking.scanned import AreaReading, ScannedPage
from tests.marking.classroom import CHAIN, PICK, key, roster, stored

HALVE = "title: Halve\nlet: {n: 'between(100, 999)'}\nquestion: Halve {{ 2 * n }}.\nnumber: n\n"
SAY = """
title: Explain a mean
let: {n: 'between(11, 99)'}
question: Say what a mean of {{ n }} is.
model: Shared out equally, the total gives {{ n }} each.
rubric: [names the total, 'gives {{ n }} each', says equally]
"""


def scanned_class(home, count, readings=None):
    """Give the folder and versions of a quiz of two choices, four numbers and a sentence.

    They are 1 and 2, 3a to 3c and 4, and 5. Every bubble is clear and right, and every box written
    in, but for `readings`: the fields of an AreaReading, by the paper's index and the answer.
    """
    texts = {"one": PICK, "two": PICK.replace("Which", "What"), "chain": CHAIN}
    texts |= {"halve": HALVE, "say": SAY}
    for name, text in texts.items():
        (home / f"{name}.yaml").write_text(text, encoding="utf-8")
    plan = api.Plan(kind="quiz", questions=tuple(str(home / f"{name}.yaml") for name in texts))
    names = roster("Student,ID\n" + "".join(f"Kim Lee{n},{n + 100}\n" for n in range(count)))
    record = api.draft(plan, api.Options(seed=7, title="Fruit quiz"), names)
    folder, versions = stored(record, home), [version for _, version in record.handouts()]
    (pictures := folder / "marking/scans").mkdir(parents=True)
    pages = []
    for at, version in enumerate(versions):
        picture, image = Image.new("L", (420, 130), "white"), f"p{at}-page.png"
        ImageDraw.Draw(picture).text((40, 40), f"paper {at}", font_size=48)
        picture.save(pictures / image)
        answers = {}
        for name, _, part in version.answers():
            usual = {
                "choice": {"letter": key(version)[name]},
                "number": {"box": image, "written": True},
            }
            fields = (readings or {}).get((at, name), usual.get(part.answer.kind, {}))
            answers[name] = AreaReading(image, **fields)
        pages.append(ScannedPage(0, at, 1, 1, f"pile.pdf, page {at + 1}", f"p{at}", image, answers))
    with change_marks(folder / "record.json") as change:
        add_pages(change.pile, [change.pile.current], pages)
    return folder, versions
