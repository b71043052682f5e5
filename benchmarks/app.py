"""Times the browser page's server against one plain matplotlib plot. Needs Linux.

It asks for all that a browser would, over a real socket, but paints nothing.
"""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from html import unescape
from itertools import count, cycle, islice, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from benchmarks.scanned_class import scan_class
from benchmarks.speed import PLAIN_PLOTS, resident
from generator import api

ROOT = Path(__file__).parents[1]
RUNS, CHANGES, BUILDS, STUDENTS = 5, 500, 500, 84
MEGABYTES, SCANNED = 400, 150
_ROW_FIELDS = ("paper", "stamp", "screen")
QUESTIONS = (
    *("describe-scatterplot", "puzzle-means-sds", "interpret-slope", "residual-from-scatterplot"),
    *("residual-sign", "read-residual-plot", "interpret-r2", "r-from-r2"),
)


class Browser:
    def __init__(self, address: str) -> None:
        self.address = address
        self._opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def get(self, path: str) -> bytes:
        with self._opener.open(urljoin(self.address, unescape(path))) as response:
            return bytes(response.read())

    def page(self, path: str) -> str:
        """With its stylesheet and scripts."""
        html = self.get(path).decode()
        wanted = list(dict.fromkeys(re.findall(r'"(/static/[^"]+)"', html)))
        for each in wanted:
            imported = re.findall(r'from "\./(\w+\.js)"', self.get(each).decode())
            wanted += [new for name in imported if (new := f"/static/{name}") not in wanted]
        return html

    def send(self, path: str, **fields: object) -> dict[str, Any]:
        """Return the last reply to a form, or with no fields to a script's plain request."""
        body = urlencode(fields, doseq=True).encode() if fields else None
        request = Request(urljoin(self.address, path), body, {"Accept": "application/json"})
        with self._opener.open(request) as response:
            reply: dict[str, Any] = json.load(response)
        while "job" in reply:
            reply = json.loads(self.get(reply["job"]["address"]))
        if reply.get("errors"):
            sys.exit(f"{path} failed: {reply['errors']}")
        return reply

    def change(self, quiz: str, action: str, **fields: object) -> None:
        """Until the pictures of the new pages have arrived."""
        reply = self.send(f"{quiz}/change/{action}", **fields, confirmed=1)
        pictures = re.findall(r'<img src="([^"]+)"[^>]* data-await', "".join(reply.get("swap", ())))
        if not pictures:
            sys.exit(f"The change {action} showed no page.")
        for picture in pictures:
            self.get(picture)


@contextmanager
def serving(home: Path) -> Iterator[tuple[Browser, int]]:
    command = [sys.executable, "-m", "generator", "app", str(home), "--no-browser", "--port=0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as process:  # type: ignore[call-overload]
        try:
            yield Browser(process.stdout.readline().strip()), process.pid
        finally:
            process.terminate()


def timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def baseline() -> float:
    return timed(lambda: subprocess.run([sys.executable, "-c", PLAIN_PLOTS, "1"], check=True))


def first_screen(home: Path) -> float:
    began = time.perf_counter()
    with serving(home) as (browser, _):
        browser.page(browser.address)
        return time.perf_counter() - began


def changes() -> Iterator[tuple[str, dict[str, object]]]:
    """Each question in turn is redrawn, moved and repriced, and one is added and removed."""
    for turn, slot in enumerate(cycle(range(len(QUESTIONS)))):
        yield "redraw", {"slot": slot}
        yield "drop", {"slot": slot, "target": (slot + 3) % len(QUESTIONS)}
        yield "points", {"slot": slot, "points": 5 + turn % 5}
        yield "add", {"template": QUESTIONS[slot]}
        yield "remove", {"slot": len(QUESTIONS) + turn}


def editing(home: Path, steps: int, roster: api.Roster | None) -> tuple[float, float, float]:
    """The median change, the baseline between the changes, and the memory at the end."""
    record = api.draft(api.Plan(questions=QUESTIONS), api.Options(seed=42), roster)
    api.store(record, home=home)
    with serving(home) as (browser, pid):
        quiz = re.findall(r'href="(/quiz/\w+)"', browser.page(browser.address))[0]
        browser.change(quiz, "redraw", slot=0)
        own, other = [], []
        for index, (action, fields) in enumerate(islice(changes(), steps)):
            own.append(timed(partial(browser.change, quiz, action, **fields)))
            other += [baseline()] if index % (steps // RUNS) == 0 else []
        return median(own), median(other), resident(pid, set())


def furnish(home: Path, students: int, builds: int) -> None:
    """Make a folder with a class, its past quizzes, and a latest one that all have answered."""
    syllables = product(("Ba", "Ko", "Mi", "Tu", "Le", "Sha", "Dro"), repeat=3)
    names = [f"{a}{b.lower()}n {c}{a.lower()}{b.lower()}son" for a, b, c in syllables][:students]
    listed = "Name,ID\n" + "".join(f"{name},{n + 1000}\n" for n, name in enumerate(names))
    (home / "classes").mkdir(parents=True)
    (home / "classes/Year 12.csv").write_text(listed, encoding="utf-8")
    roster, plan = api.read_roster(home / "classes/Year 12.csv"), api.Plan(questions=QUESTIONS)
    past = api.draft(plan, api.Options(seed=1, versions=4), roster)
    for number in range(builds):
        api.store(api.edits.options(past, api.Options(title=f"Quiz {number}")), home=home)
    record = api.draft(plan, api.Options(seed=42), roster)
    folder = api.store(record, home=home)
    answers = [name for name, _, _ in record.versions[0].answers()]
    rows = (f"{name}{',1' * len(answers)}\n" for name in names)
    typed = home / "answers.csv"
    typed.write_text(f"student,{','.join(answers)}\n{''.join(rows)}", encoding="utf-8")
    api.mark(folder, [typed], pdfs=False, home=home)


def screenful_times(home: Path) -> Iterator[tuple[str, Callable[[], float]]]:
    """Yield the two ways to a screenful of a scanned class, each until its pictures arrive."""
    scan_class(home, QUESTIONS, SCANNED)
    with serving(home) as (browser, _):
        marks = re.findall(r'href="(/quiz/\w+)', browser.page(browser.address))[0] + "/marks"
        shown = ""

        def fetch_crops(html: str) -> None:
            nonlocal shown
            shown, crops = html, re.findall(r'<img data-await src="([^"]+)"', html)
            if len(crops) != 10:
                sys.exit(f"A screenful had {len(crops)} crops.")
            for crop in crops:
                browser.get(crop)

        def confirm() -> None:
            fields = {name: re.findall(rf'data-{name}="([^"]+)"', shown) for name in _ROW_FIELDS}
            reply = browser.send(f"{marks}/confirm", **fields, topic=topic, unseen=0)
            fetch_crops(reply["swap"][0])

        topic = re.findall(r'data-topic="([^"]+)"', browser.page(f"{marks}/questions"))[0]
        address = f"{marks}/questions/{topic}"
        yield "opened", lambda: timed(lambda: fetch_crops(browser.page(address)))
        yield "confirmed", lambda: timed(confirm)


def screens(browser: Browser) -> dict[str, Callable[[], object]]:
    """Return what a teacher waits for on each screen of a furnished folder."""
    quiz = re.findall(r'href="(/quiz/\w+)"', browser.page(browser.address))[0]
    group = re.findall(r'href="(/classes/\w+)"', browser.page("/classes"))[0]
    marks, turn = f"{quiz}/marks", count()
    question = re.findall(r'href="([^"]+/questions/[^"]+)"', browser.page(f"{marks}/questions"))[0]
    paper, answer = re.findall(r'data-paper="(\d+)" data-answer="(\w+)"', browser.page(question))[0]
    pages = {
        "start": "/",
        "new sheet": "/new",
        "classes": "/classes",
        "one class": group,
        "data": "/data",
        "one table": "/data/penguins",
        "own questions": "/questions",
        "settings": "/settings",
        "deleted": "/deleted",
        "editor": quiz,
        "question editor": f"{quiz}/question?slot=2",
        "answers in": marks,
        "by question": question,
        "by paper": f"{marks}/papers",
        "one paper": f"{marks}/paper?paper={paper}",
        "results": f"{marks}/results",
    }

    def show_copy(side: str) -> None:
        browser.send(f"{quiz}/pages?copy={next(turn)}&side={side}")

    def give_mark() -> None:
        mark = ("right", "wrong")[next(turn) % 2]
        browser.send(f"{marks}/answer", paper=paper, answer=answer, mark=mark)

    return {name: partial(browser.get, path) for name, path in pages.items()} | {
        "bank": partial(browser.send, "/bank"),
        "open a question": partial(browser.send, f"{quiz}/outline?chosen=2"),
        "another copy": partial(show_copy, "sheet"),
        "its key": partial(show_copy, "key"),
        "one mark": give_mark,
        "ask to erase": partial(browser.send, "/classes/erase", name="Year 12"),
        "a change": lambda: browser.change(quiz, "option", changed="header", header=next(turn)),
    }


def time_screens(home: Path) -> dict[str, tuple[float, float]]:
    """Return the seconds that each screen takes at first, and the median of later visits."""
    with serving(home) as (browser, _):
        return {
            name: (timed(show), median(timed(show) for _ in range(3)))
            for name, show in screens(browser).items()
        }


def main(scratch: Path) -> bool:
    missed = []

    def report(name: str, own: float, other: float, ratio: float, memory: float = 0) -> None:
        missed.append(own > ratio * other or memory > MEGABYTES)
        held = f"{memory:7.0f} MB (target {MEGABYTES})" if memory else ""
        print(
            f"{name:26}{own:7.3f} s ={own / other:6.2f} x{other:5.2f} s (target {ratio:g})"
            f"{held}{'  MISSED' if missed[-1] else ''}",
            flush=True,
        )

    def compare(name: str, work: Callable[[], float], ratio: float) -> None:
        own, other = map(median, zip(*((work(), baseline()) for _ in range(RUNS)), strict=True))
        report(name, own, other, ratio)

    compare("page, first screen", lambda: first_screen(scratch / "empty"), 2)
    own, other, memory = editing(scratch / "one", CHANGES, None)
    report(f"page, {CHANGES} changes", own, other, 0.3, memory)
    names = "Name,ID\n" + "".join(f"Sam Lee{n},{n}\n" for n in range(STUDENTS))
    roster = api.read_roster(api.Upload("class.csv", names.encode()))
    own, other, memory = editing(scratch / "class", 8 * RUNS, roster)
    report(f"page, change, {STUDENTS} copies", own, other, 1, memory)

    full, record = scratch / "full", api.draft(api.Plan(questions=QUESTIONS), api.Options(seed=42))
    for number in range(BUILDS):
        record = api.edits.options(record, api.Options(title=f"Quiz {number}"))
        api.store(record, home=full)
    compare(f"page, start, {BUILDS} builds", lambda: first_screen(full), 2)
    with serving(full) as (browser, _):
        browser.page(browser.address)
        footer = f"{record.versions[0].code} · Version A · Data are simulated. Page 1 of 2"
        for name, words in (("library", ""), ("topic", "line of best fit"), ("footer", footer)):
            search = partial(browser.get, f"/?{urlencode({'q': words})}")
            compare(f"page, {name}, {BUILDS} builds", partial(timed, search), 0.3)
        report("page, opening the bank", timed(partial(browser.send, "/bank")), baseline(), 1.5)
        cards = partial(browser.send, "/bank/cards?words=hypothesis+tests+for+a+mean")
        compare("page, searching the bank", partial(timed, cards), 0.1)
    for name, work in screenful_times(scratch / "scanned"):
        compare(f"screenful, {name}", work, 0.3)
    furnish(scratch / "small", 30, 5)
    furnish(scratch / "large", 300, 100)
    small, large = time_screens(scratch / "small"), time_screens(scratch / "large")
    print(f"{'seconds, first and later':26}{'30 students':>16}{'300, 100 quizzes':>20}")
    for name in small:
        print("{:26}{:9.2f}{:7.2f}{:13.2f}{:7.2f}".format(name, *small[name], *large[name]))
    return any(missed)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
