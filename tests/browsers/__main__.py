"""A teacher's main path in Firefox and in WebKit: `python -m tests.browsers [PICTURES [ENGINE]]`.

A picture of each screen is left in PICTURES, a folder that must exist.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium.webdriver import Keys
from zxingcpp import read_barcodes

from generator import api
from generator.record.plain import plain_blocks
from tests.app.browsing import pdf_pages
from tests.browsers.engines import ENGINES, require_programs, virtual_screen
from tests.browsers.tab import Tab, serve
from tests.marking.classroom import read
from tests.scans import piles

NAMES = ["Ada Okafor", "José Peña", "Kit Marsh", "Nia Berg"]
# Ends on the third paper, after more changes of address than the 100 that WebKit allows at a time.
PRESSES = 30 * len(NAMES) + 2


def upload_class(tab, scratch):
    (path := scratch / "Period 3.csv").write_text("\n".join(["Name", *NAMES]), encoding="utf-8")
    tab.click("nav a", "Classes")
    tab.find("#new-class")
    tab.look("classes")
    tab.upload(path)
    tab.find("h1", "Period 3")
    tab.look("class")
    tab.click("nav a", "Quizzes")


def pick(tab):
    tab.click("a", "Pick the questions")
    tab.click("#words")
    tab.type("compute a residual")
    tab.find(".sample:nth-child(-n+3)[data-template=compute-residual] img")
    tab.look("bank")
    tab.click("[data-template=compute-residual] button")
    tab.click("#tab-add")
    tab.click("#words")
    tab.type("a", holding=Keys.CONTROL)
    tab.type("interpret slope")
    tab.click("[data-template=interpret-slope] button")
    tab.find("[data-template=interpret-slope] .tag")


def change(tab, home):
    tab.click("#tab-options")
    tab.find("#roster").find_element("xpath", "option[contains(., 'Period 3')]").click()
    tab.find("#versions-form", "no two students")
    tab.click("[name=scannable]")
    tab.find("[name=scannable][checked]")
    tab.look("options")
    tab.click("#tab-questions")
    before = api.open_build(None, home)[1].versions[0].questions[0].stem
    tab.click("#redraw-0")
    tab.click("#name-0")
    tab.click("#points")
    tab.type("a", holding=Keys.CONTROL)
    tab.type("7", Keys.ENTER)
    tab.find("#name-0", "7 points")
    assert api.open_build(None, home)[1].versions[0].questions[0].stem != before
    tab.find("#preview[data-revision]:not([aria-busy])")
    tab.look("editor")


def reword(tab, home):
    before = plain_blocks(api.open_build(None, home)[1].versions[0].questions[0].stem)
    tab.click(".item-body a", "Edit")
    box = tab.find(".words[data-key=question]")
    box.click()
    tab.type("axv", holding=Keys.CONTROL)
    tab.type(Keys.HOME, holding=Keys.CONTROL)
    tab.type("Read this.  ", Keys.BACKSPACE)
    chip = tab.find(".words .chip", "ŷ")
    equation = chip.text
    tab.run("getSelection().collapse(arguments[0].nextSibling, 0)", chip)
    tab.type(Keys.BACKSPACE)
    tab.find(".finding", "must stay on the page")
    tab.type("z", holding=Keys.CONTROL)
    tab.run("getSelection().collapse(arguments[0].nextSibling, 0)", tab.find(".chip", equation))
    tab.type(" (fitted)")
    tab.type(Keys.END, holding=Keys.CONTROL)
    tab.type(Keys.ENTER, "Take care: ")
    tab.click("#chips button", "ŷ")
    tab.type(".")
    tab.find("#excerpts img[alt*='Take care']")
    tab.look("question")
    tab.click("button", "Use it in this quiz")
    tab.click("#ask button", "Yes")
    tab.find("#outline")
    after = plain_blocks(api.open_build(None, home)[1].versions[0].questions[0].stem)
    wanted = before.replace(equation, f"{equation} (fitted)")
    assert after == f"Read this. {wanted}\nTake care: {equation}.", (before, after)


def print_copies(tab, home):
    tab.click("button", "Print or download")
    tab.find("#print-copies")
    tab.look("print")
    with tab.open_pdf("#print-copies"):
        tab.wait(lambda: len(read_barcodes(tab.photograph("pdf"))) == 2, "the page's two codes")
    (folder,) = (each.parent for each in home.glob("output/*/quiz.pdf"))
    printed = " ".join(pdf_pages((folder / "quiz.pdf").read_bytes()))
    assert all(words in printed for words in [*NAMES, "Take care"])
    return folder


def mark(tab, folder, scratch):
    pages = [piles.sat(folder, page).picture for page in piles.layout_of(folder)]
    tab.click(".toolbar a", "Mark")
    tab.upload(piles.as_pdf(scratch / "pile.pdf", pages))
    tab.find("#standing", f"Papers in{len(NAMES)}")
    tab.look("scans")
    tab.click("a", "Mark the open answers")
    tab.find("#screenful:not(:has(button.glance:not([data-seen])))")
    tab.type("2")
    tab.find(".glance[aria-pressed=true]", NAMES[1])
    tab.look("screenful")
    tab.type(Keys.ENTER)
    tab.find("#place", NAMES[1])
    tab.type("w")
    tab.click("#onward")
    tab.find(".answer[data-written]", NAMES[0])
    tab.hold("ArrowRight", PRESSES)
    paper = tab.find(".answer", NAMES[2]).get_attribute("data-paper")
    tab.wait(lambda: tab.driver.current_url.endswith(f"paper={paper}"), "the address to follow")
    tab.type(Keys.LEFT, "1")
    tab.find(".answer [data-saved=true]")
    tab.look("written")
    tab.type(Keys.ENTER, "r" * (len(NAMES) - 1))
    tab.click("#onward", "See the results")
    tab.find("main table", NAMES[1])
    tab.look("results")
    marks = [(row["student"], row["status"]) for row in read(folder / "marks.csv")]
    lost = [each for each in marks if each[1] != "right"]
    assert lost == [(NAMES[1], "wrong"), (NAMES[1], "partial")], marks


def follow_path(engine, scratch, pictures):
    (home := scratch / "Statsheet").mkdir()
    with (
        serve(home, faults := []) as address,
        virtual_screen(scratch) as environment,
        ENGINES[engine](environment) as driver,
    ):
        tab = Tab(driver, environment["DISPLAY"], (pictures or scratch) / engine)
        try:
            driver.get(address)
            tab.find("h1", "What will you hand out?")
            tab.run("document.head.append(Object.assign(new Image(), {src: '/no-such-file'}))")
            tab.wait(lambda: faults and "no-such-file" in faults.pop(), "a fault to be heard")
            tab.look("start")
            upload_class(tab, scratch)
            pick(tab)
            change(tab, home)
            reword(tab, home)
            mark(tab, print_copies(tab, home), scratch)
        finally:
            tab.photograph("last")
            assert not faults, faults
        print(f"{engine} {driver.capabilities['browserVersion']}: the main path works.")


if __name__ == "__main__":
    require_programs()
    for engine in sys.argv[2:] or ENGINES:
        with TemporaryDirectory() as scratch:
            follow_path(engine, Path(scratch), Path(sys.argv[1]) if sys.argv[1:] else None)
