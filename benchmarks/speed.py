"""Times whole processes against plain matplotlib, and measures their memory. Needs Linux."""

import compileall
import json
import os
import shutil
import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
RUNS = 5
STATSHEET = [sys.executable, "-m", "generator"]
QUIZ = """title: Regression quiz
questions: [describe-scatterplot, puzzle-means-sds, interpret-slope, residual-from-scatterplot,
  residual-sign, read-residual-plot, interpret-r2, r-from-r2]
"""
PLAIN_PLOTS = """
import io, random, sys
from matplotlib.figure import Figure
for _ in range(int(sys.argv[1])):
    figure = Figure(figsize=(3.2, 2.4), layout="constrained")
    axes = figure.subplots()
    axes.scatter(range(12), [random.random() for _ in range(12)])
    axes.set(xlabel="x", ylabel="y")
    figure.savefig(io.BytesIO(), format="pdf")
"""
# Prints the median seconds to redraw one of a student's questions and render their copy.
WARM_REDRAWS = """
import pathlib, re, statistics, sys, time
from generator import api
ids = re.findall(r"[\\w-]+", pathlib.Path(sys.argv[1]).read_text().partition("[")[2])
names = "".join(f"Sam Lee{n},{n}\\n" for n in range(30))
roster = api.read_roster(api.Upload("class.csv", f"Name,ID\\n{names}".encode()))
record, times = api.draft(api.Plan(questions=ids), api.Options(seed=42), roster), []
for turn in range(24):
    began = time.perf_counter()
    record = api.edits.redraw(record, turn % len(ids) + 1, "Sam Lee7")
    api.render(record, "pdf", copies=["Sam Lee7"], engine=sys.argv[2])
    times.append(time.perf_counter() - began)
print(statistics.median(times[len(ids) :]))
"""


def resident(pid: int, seen: set[int], parent: bytes = b"") -> float:
    """Megabytes held by a process and all of its descendants, which are added to `seen`."""
    try:
        command = Path(f"/proc/{pid}/cmdline").read_bytes()
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:
        return 0
    # For a moment before it starts its own program, a child is its parent. One that lasts counts.
    if command == parent and pid not in seen:
        seen.add(pid)
        return 0
    children = (resident(int(child), seen, command) for text in lists for child in text.split())
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(children)


def _start(command: list[str], out: Path) -> "subprocess.Popen[bytes]":
    shutil.rmtree(out, ignore_errors=True)
    # A command stores its class in the folder where it runs.
    home, unheard = out.parent if command[:3] == STATSHEET else ROOT, subprocess.DEVNULL
    return subprocess.Popen(command, cwd=home, stdout=unheard, stderr=unheard)


def peak_memory(command: list[str], out: Path) -> float:
    process, peak = _start(command, out), 0.0
    seen: set[int] = set()
    while process.poll() is None:
        peak = max(peak, resident(process.pid, seen))
        time.sleep(0.02)
    if process.returncode:
        sys.exit(f"Failed: {' '.join(command)}")
    return peak


def seconds(command: list[str], out: Path) -> float:
    process, began = _start(command, out), time.perf_counter()
    if process.wait():
        sys.exit(f"Failed: {' '.join(command)}")
    return time.perf_counter() - began


def count_questions(build: list[str], out: Path) -> int:
    """The numbered questions on one copy, of which a set of three choices is one."""
    seconds(build, out)
    return len(json.loads((out / "record.json").read_bytes())["plan"]["slots"])


def redraw_in_class(build: list[str], out: Path) -> tuple[float, float, float]:
    """The seconds to redraw one copy and to build the class, and the megabytes archived."""
    built = seconds(build, out)
    began = time.perf_counter()
    edit = [*STATSHEET, "edit", str(out), "--redraw=Sam Lee7:3"]
    subprocess.run(edit, cwd=out.parent, capture_output=True, check=True)
    edited = time.perf_counter() - began
    archived = (path for path in (out / "earlier").rglob("*") if path.is_file())
    return edited, built, sum(path.stat().st_size for path in archived) / 1e6


def main(scratch: Path) -> bool:
    out, quiz = scratch / "out", scratch / "quiz.yaml"
    quiz.write_text(QUIZ)
    # As installing does, and as the baseline's matplotlib is.
    compileall.compile_dir(ROOT / "generator", quiet=1)
    missed = []

    def report(name: str, own: float, other: float, ratio: float, size: float, most: int) -> None:
        """`size` and `most` are megabytes, or 0 where there is no such target."""
        missed.append(own > ratio * other or size > most)
        line = f"{name:22}{own:7.2f} s ={own / other:6.2f} x{other:5.2f} s (target {ratio:g})"
        line += f"{size:7.0f} MB (target {most})" if most else ""
        print(f"{line}  MISSED" if missed[-1] else line, flush=True)

    def compare(
        name: str, command: list[str], base: list[str], ratio: float, memory: int, runs: int
    ) -> None:
        """The two take turns, so that a machine whose speed drifts slows both alike."""
        peak = peak_memory(command, out)
        pairs = [(seconds(command, out), seconds(base, out)) for _ in range(runs)]
        own, other = map(median, zip(*pairs, strict=True))
        report(name, own, other, ratio, peak, memory)

    def class_set(copies: int, engine: str, *command: str) -> list[str]:
        roster = scratch / f"class{copies}.csv"
        roster.write_text("Name,ID\n" + "".join(f"Sam Lee{n},{n}\n" for n in range(copies)))
        options = ["--seed=42", f"--engine={engine}", f"--roster={roster}", f"--out={out}"]
        return [*STATSHEET, *(command or ("build", str(quiz))), *options]

    one, ninety = ([sys.executable, "-c", PLAIN_PLOTS, count] for count in ("1", "90"))
    compare("list", [*STATSHEET, "list"], one, 0.6, 100, RUNS)
    for engine in ("typst", "latex") if shutil.which("pdflatex") else ("typst",):
        make = ["make", "worksheet", "PART=3", "SEED=42", f"ENGINE={engine}", f"OUT={out}"]
        compare(f"worksheet, {engine}", make, one, 1.2, 300, RUNS)
        thirty = class_set(30, engine)
        compare(f"30 copies, {engine}", thirty, ninety, 0.2, 400, RUNS)
        compare(f"with --pages, {engine}", [*thirty, "--pages=2"], ninety, 0.6, 800, RUNS)
        # A question of the mock may cost twice what one does in the class set.
        mock = class_set(30, engine, "exam", "--unit=all", "--course=ap")
        ratio = 2 * count_questions(mock, out) / count_questions(thirty, out)
        compare(f"30 mock exams, {engine}", mock, thirty, ratio, 1500, 3)
        compare(f"300 copies, {engine}", class_set(300, engine), thirty, 10, 1500, 3)
        edits = [redraw_in_class(class_set(300, engine), out) for _ in range(3)]
        own, other, archived = map(median, zip(*edits, strict=True))
        report(f"edit 1 of 300, {engine}", own, other, 0.2, archived, 5)
        largest = {
            "2000 copies": class_set(2000, engine),
            "1500 exams": class_set(1500, engine, "exam"),
        }
        for name, command in largest.items() if "--limit" in sys.argv else ():
            peak = peak_memory(command, out)
            missed.append(peak > 1500)
            print(f"{name}, {engine}: {peak:.0f} MB (target 1500)", flush=True)
        warm = partial(subprocess.check_output, [sys.executable, "-c", WARM_REDRAWS, quiz, engine])
        pairs = [(float(warm(cwd=ROOT)), seconds(one, out)) for _ in range(3)]
        own, other = map(median, zip(*pairs, strict=True))
        report(f"warm redraw, {engine}", own, other, 0.2, 0, 0)
    return any(missed)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
