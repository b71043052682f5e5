import pytest

from generator.writers.layout.elements import Grid
from generator.writers.layout.key import key_booklets
from generator.writers.pdf import typst
from generator.writers.pdf.batching import batches, runs_at_once
from generator.writers.pdf.press import handouts
from tests.making import record_of, saved


def test_a_long_grid_is_set_in_bounded_runs_and_lists_every_student(tmp_path):
    names = [f"Sam Lee{n}x" for n in range(700)]
    roster = saved(tmp_path, "\n".join(["Name", *names]), "class.csv")
    record = record_of("exam", versions=2, roster=roster)
    grids = [each for each in key_booklets(record) if each.footer.startswith("Grading grid")]
    runs = [
        [e for booklet in batch for keep in booklet.keeps for e in keep.chunks[0]]
        for batch in batches(grids, typst.WEIGHT_A_RUN)
    ]
    rows = [[row for e in run if isinstance(e, Grid) for row in e.rows] for run in runs]
    assert sum(len(row) for run in rows for row in run) > 20_000
    assert max(sum(map(len, run)) for run in rows) < 6000
    assert {row[0][0] for run in rows for row in run} >= set(names)


def test_a_run_holds_a_bounded_number_of_plots():
    record = record_of(only="match-residual-plot", versions=100)
    runs = batches(handouts(record), typst.WEIGHT_A_RUN)
    plots = [len(typst.source(run, "letter", "").drawings) for run in runs]
    assert sum(plots) == 500 and max(plots) <= 180


@pytest.mark.parametrize(("questions", "runs"), [(2, 4), (120, 1)])
def test_a_very_long_copy_is_set_on_its_own(monkeypatch, questions, runs):
    monkeypatch.setattr("os.cpu_count", lambda: 16)
    record = record_of(only="match-residual-plot", size=questions)
    assert runs_at_once(next(handouts(record)), typst.WEIGHT_A_RUN) == runs
