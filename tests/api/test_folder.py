"""A build appears whole or not at all, and nothing that was there is lost."""

import errno
from pathlib import Path

import pytest

from generator import api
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
    [PermissionError(errno.EACCES, "In use"), KeyboardInterrupt()],
    ids=["locked", "ctrl-c"],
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
