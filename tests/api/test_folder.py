"""A build appears whole or not at all, and nothing that was there is lost."""

import errno
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from generator import api
from generator.builds.folder import lock_folder
from generator.record.file import load_record
from tests.making import record_of
from tests.reading import files_in


def build(seed=1, **options):
    options = api.Options(seed=seed, engine="typst", out=Path("out"), only="interpret-s", **options)
    return api.quiz([], options)


@pytest.fixture
def first(here):
    build(versions=3)
    Path("out/notes.txt").write_text("mine")
    Path("out/copies/scan.pdf").write_text("mine too")
    return files_in(Path("out"))


def test_building_the_same_again_changes_nothing(first):
    build(versions=3)
    assert files_in(Path("out")) == first


def test_a_different_build_moves_the_earlier_one_aside_with_its_exports(first):
    api.export("out", "json")
    build(seed=2, versions=2)
    now, mine = files_in(Path("out")), {"notes.txt", "copies/scan.pdf"}
    for name, content in first.items():
        assert now[name if name in mine else f"earlier/1/{name}"] == content
    assert "copies/version-C.pdf" not in now and "key.json" not in now
    assert "earlier/1/key.json" in now and now["quiz.pdf"] != first["quiz.pdf"]


def test_a_pdf_that_the_teacher_annotated_is_kept(first):
    Path("out/key.pdf").write_bytes(b"annotated")
    build(versions=3)
    assert Path("out/earlier/1/key.pdf").read_bytes() == b"annotated"
    assert Path("out/key.pdf").read_bytes() == first["key.pdf"]


@pytest.mark.parametrize("failing_move", [1, 4, 9, 13])
@pytest.mark.parametrize(
    "failure",
    [OSError(errno.EIO, "Input/output error"), KeyboardInterrupt()],
    ids=["bad-disk", "ctrl-c"],
)
def test_a_failure_while_moving_in_puts_everything_back(first, monkeypatch, failure, failing_move):
    moves, replace = [], Path.replace

    def flaky(source, target):
        moves.append(source)
        if len(moves) == failing_move:
            raise failure
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", flaky)
    with pytest.raises((api.StatsheetError, KeyboardInterrupt)):
        build(seed=2, versions=3)
    assert files_in(Path("out")) == first
    assert sorted(p.name for p in Path("out").iterdir() if p.is_dir()) == ["copies"]


def test_a_full_disk_leaves_nothing_behind(here, monkeypatch):
    write = Path.write_bytes

    def until_full(path, content):
        if path.name == "key.csv":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", until_full)
    with pytest.raises(api.StatsheetError, match="No space left"):
        build()
    assert list(here.iterdir()) == []


def test_a_file_that_a_virus_scanner_holds_is_tried_again(first, monkeypatch):
    refusals, replace = [2], Path.replace

    def refuse(source, target):
        if source.name == "key.pdf" and refusals[0]:
            refusals[0] -= 1
            raise PermissionError(errno.EACCES, "In use")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refuse)
    assert build(seed=2).record == load_record(Path("out/record.json")) and refusals == [0]


KILLED = """
import os, pathlib, sys
from generator import api
moves, replace = [], pathlib.Path.replace
def fatal(source, target):
    moves.append(source)
    if len(moves) == int(sys.argv[1]):
        os._exit(9)
    return replace(source, target)
pathlib.Path.replace = fatal
api.quiz([], api.Options(seed=2, engine="typst", out="out", only="interpret-s"))
"""


@pytest.mark.parametrize("fatal_move", [3, 10])
def test_the_next_run_undoes_a_killed_one_and_sweeps_up(first, fatal_move):
    environment = os.environ | {"PYTHONPATH": str(Path(api.__file__).parents[2])}
    command = [sys.executable, "-c", KILLED, str(fatal_move)]
    killed = subprocess.run(command, env=environment, input=b"", capture_output=True)
    assert killed.returncode == 9, killed.stderr
    assert files_in(Path("out")) != first
    assert api.open_build("out")[1].seed == 1
    assert files_in(Path("out")) == first


def test_a_build_sweeps_up_after_one_killed_in_another_folder(here):
    Path("output/killed/.building-00").mkdir(parents=True)
    Path("output/killed/.building-00/key.csv").write_text("names and answers")
    build()
    assert not Path("output/killed").exists()


def test_builds_into_one_folder_at_once_are_all_kept(here):
    records = [record_of(only="r2-from-r", seed=seed) for seed in range(24)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda record: api.store(record, Path("out")), records))
    seeds = (load_record(each.folder / "record.json").seed for each in api.history())
    assert sorted(seeds) == list(range(24))


def test_no_two_writers_ever_hold_one_folder(here):
    inside = []

    def count_others(_):
        with lock_folder(here):
            inside.append(None)
            time.sleep(0.001)
            count = len(inside)
            inside.pop()
        return count

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(count_others, range(600))) == {1}


def test_a_change_that_was_never_printed_leaves_no_trail_but_typed_answers_stay(first):
    api.store(record_of(only="r2-from-r"), Path("out"), keep_earlier=False)
    assert set(files_in(Path("out"))) == {"record.json", "notes.txt", "copies/scan.pdf"}
    Path("out/responses.xlsx").write_text("typed")
    said, listener = [], api.Listener()
    listener.notice = said.append
    api.store(record_of(only="match-r"), Path("out"), keep_earlier=False, listener=listener)
    assert str(Path("earlier/1/responses.xlsx")) in said[-1]
    assert Path("out/earlier/1/responses.xlsx").read_text() == "typed"
