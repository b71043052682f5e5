"""Times whole processes against plain matplotlib, and measures their memory. Needs Linux."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[1]
RUNS = 5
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


def _resident(pid: int) -> float:
    """Megabytes held by a process and all of its descendants."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:
        return 0
    children = (int(child) for text in lists for child in text.split())
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(map(_resident, children))


def measure(command: list[str], out: Path, runs: int = RUNS) -> tuple[float, float]:
    """The median seconds, and the peak megabytes of one more run that is watched."""

    def start() -> subprocess.Popen[bytes]:
        shutil.rmtree(out, ignore_errors=True)
        return subprocess.Popen(
            command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )

    watched, peak, seconds = start(), 0.0, []
    while watched.poll() is None:
        peak = max(peak, _resident(watched.pid))
        time.sleep(0.02)
    for _ in range(runs):
        process, began = start(), time.perf_counter()
        if process.wait():
            sys.exit(f"Failed: {' '.join(command)}")
        seconds.append(time.perf_counter() - began)
    return median(seconds), peak


def main(scratch: Path) -> bool:
    out, quiz = scratch / "out", scratch / "quiz.yaml"
    quiz.write_text(QUIZ)
    missed = []

    def report(
        name: str, result: tuple[float, float], base: float, ratio: float, memory: int
    ) -> None:
        seconds, peak = result
        missed.append(seconds > ratio * base or peak > memory)
        print(
            f"{name:20}{seconds:7.2f} s  {seconds / base:5.2f}x (target {ratio:g})"
            f"{peak:7.0f} MB (target {memory}){'  MISSED' * missed[-1]}",
            flush=True,
        )

    def class_set(copies: int, engine: str, runs: int) -> tuple[float, float]:
        roster = scratch / "class.csv"
        roster.write_text("Name,ID\n" + "".join(f"Sam Lee{n},{n}\n" for n in range(copies)))
        options = ["--seed=42", f"--engine={engine}", f"--roster={roster}", f"--out={out}"]
        return measure([sys.executable, "-m", "generator", "build", str(quiz), *options], out, runs)

    one, ninety = (measure([sys.executable, "-c", PLAIN_PLOTS, n], out)[0] for n in ("1", "90"))
    print(f"Baselines: one plain plot {one:.2f} s, 90 plain plots {ninety:.2f} s")
    for engine in ("typst", "latex") if shutil.which("pdflatex") else ("typst",):
        make = ["make", "worksheet", "PART=3", "SEED=42", f"ENGINE={engine}", f"OUT={out}"]
        report(
            f"worksheet, {engine}", measure(make, out), one, 2.5 if engine == "typst" else 4, 300
        )
        thirty = class_set(30, engine, RUNS)
        report(f"30 copies, {engine}", thirty, ninety, 0.5, 500)
        report(f"300 copies, {engine}", class_set(300, engine, 1), thirty[0], 10, 1500)
        if "--limit" in sys.argv:
            report(f"2000 copies, {engine}", class_set(2000, engine, 1), thirty[0], 67, 1500)
    return any(missed)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        sys.exit(main(Path(folder)))
