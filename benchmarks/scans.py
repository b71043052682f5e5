"""Times marking against plain rendering and plotting, and measures its memory. Needs Linux.

python -m benchmarks.scans
"""

import compileall
import csv
import shutil
import subprocess
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.speed import PLAIN_PLOTS, QUIZ, ROOT, peak_memory, seconds

RUNS, MEGABYTES = 5, 600
STATSHEET = [sys.executable, "-m", "generator"]
RENDER = """
import sys, pypdfium2
for page in pypdfium2.PdfDocument(sys.argv[1]):
    page.render(200 / 72)
"""
# Prints the median seconds of what the browser page asks for: a mark, and then both PDFs.
# It collects garbage as seldom as the command does.
WARM_OVERRULES = """
import gc, pathlib, statistics, sys, time
from generator.api import marking
from generator.app.workspace import hand_marking
gc.set_threshold(400_000)
folder, times = pathlib.Path(sys.argv[1]), []
for mark in ("0.1", "0.2", "0.3", "0.4"):
    began = time.perf_counter()
    hand_marking.give_mark(folder, 8, "1", mark)
    for name in ("report.pdf", "feedback.pdf"):
        marking.write_result(folder, name, engine=sys.argv[2])
    times.append(time.perf_counter() - began)
print(statistics.median(times[1:]))
"""
# Each is a third of the ratio that release 0.3.0 had.
SCANS_AGAIN = 0.8
OVERRULE = {"typst": 0.55, "latex": 0.51}
WARM_OVERRULE = {"typst": 0.32, "latex": 0.26}


def _build_class(scratch: Path, students: int, *options: str) -> Path:
    """Return a build with unique copies of an ordinary quiz of two pages."""
    build, roster, quiz = scratch / f"class{students}", scratch / "class.csv", scratch / "quiz.yaml"
    roster.write_text("Name,ID\n" + "".join(f"Sam Lee{n},{n}\n" for n in range(students)))
    quiz.write_text(QUIZ)
    places = f"--roster={roster}", f"--out={build}"
    seconds([*STATSHEET, "build", str(quiz), "--seed=42", *places, *options], build)
    return build


def _scan_class(scratch: Path, pages: int) -> tuple[Path, Path]:
    """Return a build, and its pages filled in and scanned in grey at 200 dpi."""
    build, scan = (
        _build_class(scratch, pages // 2, "--scannable", "--simplex"),
        scratch / "pile.pdf",
    )
    scanner = [sys.executable, "-m", "tests.scans.piles", str(build), str(scan), str(pages)]
    seconds(scanner, scratch / "unused")
    return build, scan


def _type_answers(build: Path, typed: Path) -> Path:
    """Write every student's answers, of which about a third are wrong."""
    rows: dict[str, dict[str, str]] = {}
    chance = Random(42).random
    with (build / "key.csv").open(encoding="utf-8-sig", newline="") as file:
        for key in csv.DictReader(file):
            row = rows.setdefault(key["copy"], {"student": key["student"], "copy": key["copy"]})
            right = key["answer"] if key["kind"] in ("choice", "number") else key["points"]
            wrong = "A" if key["kind"] == "choice" else "0"
            row[key["question"]] = wrong if chance() < 0.3 else right
    with typed.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(row))
        writer.writeheader()
        writer.writerows(rows.values())
    return typed


def main(scratch: Path) -> bool:
    unused, marked, missed = scratch / "unused", scratch / "marked", []
    # As installing does, and as the baselines' libraries are.
    compileall.compile_dir(ROOT / "generator", quiet=1)

    def run(*command: object) -> float:
        return seconds([*map(str, command)], unused)

    def compare(name: str, job: Callable[[], float], base: list[str], ratio: float) -> None:
        """The two take turns, so that a machine whose speed drifts slows both alike."""
        pairs = [(job(), run(*base)) for _ in range(RUNS)]
        own, other = map(median, zip(*pairs, strict=True))
        missed.append(own > ratio * other)
        line = f"{name:28}{own:6.2f} s ={own / other:5.2f} x{other:5.2f} s (target {ratio:g})"
        print(f"{line}  MISSED" if missed[-1] else line, flush=True)

    def mark_afresh(build: Path, file: Path) -> list[str]:
        """Return the command that marks the file, in a copy of the build that has no marks."""
        shutil.rmtree(marked, ignore_errors=True)
        return [*STATSHEET, "mark", str(shutil.copytree(build, marked)), str(file)]

    build, scan = _scan_class(scratch, 60)
    render = [sys.executable, "-c", RENDER, str(scan)]
    compare("mark 60 pages", lambda: run(*mark_afresh(build, scan)), render, 1.9)
    compare("the same again", lambda: run(*STATSHEET, "mark", marked, scan), render, SCANS_AGAIN)

    build, marks = _build_class(scratch, 300), count(10)
    typed, plots = (
        _type_answers(build, scratch / "typed.csv"),
        [sys.executable, "-c", PLAIN_PLOTS, "20"],
    )

    def time_overrules(engine: str) -> None:
        run(*mark_afresh(build, typed), f"--engine={engine}")
        command = *STATSHEET, "mark", marked, f"--engine={engine}", "--overrule"
        warm = [sys.executable, "-c", WARM_OVERRULES, str(marked), engine]
        compare(
            f"overrule 1 of 300, {engine}",
            lambda: run(*command, f"Sam Lee7:1=0.{next(marks)}"),
            plots,
            OVERRULE[engine],
        )
        compare(
            f"in a warm process, {engine}",
            lambda: float(subprocess.check_output(warm, cwd=ROOT)),
            plots,
            WARM_OVERRULE[engine],
        )

    for engine in ("typst", "latex") if shutil.which("pdflatex") else ("typst",):
        time_overrules(engine)

    peak = peak_memory(mark_afresh(*_scan_class(scratch, 600)), unused)
    missed.append(peak > MEGABYTES)
    line = f"{'mark 600 pages':28}{peak:6.0f} MB (target {MEGABYTES})"
    print(f"{line}  MISSED" if missed[-1] else line)
    return any(missed)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
