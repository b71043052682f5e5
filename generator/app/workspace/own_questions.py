"""A teacher's own questions, kept under questions/, and reworded copies, under reworded/."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.api.importing import Imported, save_imported
from generator.app.workspace.preferences import private_folder
from generator.app.workspace.samples import specimen
from generator.app.workspace.stored_files import CHANGING, Kept, Shelf, numbered_names
from generator.bank.library import SUFFIXES
from generator.bank.yamlfile import MAX_BYTES
from generator.builds.folder import write_whole
from generator.errors import StatsheetError
from generator.files import TEMPLATES, decode, read_bytes
from generator.record.document import Record
from generator.writers.names import slug

_PICTURES = {b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg"}


def question_shelf(home: Path) -> Shelf:
    return Shelf(home, "questions", SUFFIXES, "**/*")


def story_folder(home: Path) -> Path | None:
    """A folder apart, so that a template with a mistake in it never holds up other sheets."""
    folder = question_shelf(home).folder / "stories"
    return folder if folder.is_dir() else None


def text_of(path: Path) -> str:
    return decode(read_bytes(path, MAX_BYTES), path).replace("\r\n", "\n")


def keep_question(home: Path, title: str, text: str | None = None) -> Kept:
    """Without `text`, a commented template to start from."""
    text = text_of(TEMPLATES / "starter.yaml") if text is None else text
    return question_shelf(home).add(
        f"my-{slug(title).lower() or 'question'}", ".yaml", text.encode(), "-"
    )


def keep_picture(home: Path, content: bytes) -> str:
    """Returns what a question under questions/ calls it."""
    suffix = next((end for start, end in _PICTURES.items() if content.startswith(start)), None)
    if not suffix:
        raise StatsheetError("That is not a PNG or JPEG picture.", option="file")
    name = f"pictures/{sha256(content).hexdigest()[:16]}{suffix}"
    write_whole(question_shelf(home).folder / name, content)
    return name


def unfinished(kept: Kept) -> Path:
    """Where text with a mistake in it waits, so that the question goes on working meanwhile."""
    return kept.path.with_name(f".{kept.path.name}")


def rewrite(kept: Kept, text: str, course: str, seed: int) -> Record:
    """The text is saved in any case, and becomes the question if it fills. Returns a specimen."""
    with CHANGING:
        write_whole(unfinished(kept), text.encode())
        record = specimen([unfinished(kept)], course, seed)
        kept.write(text.encode())
        unfinished(kept).unlink()
    return record


def _write_all(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    for name, content in files.items():
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise StatsheetError(f"{name} is outside the question's own folder.")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return [folder / name for name in files]


@contextmanager
def on_trial(home: Path, files: Mapping[str, bytes]) -> Iterator[list[Path]]:
    """The paths of these files, which last only while they are tried out."""
    with TemporaryDirectory(dir=private_folder(home), ignore_cleanup_errors=True) as folder:
        yield _write_all(Path(folder), files)


def keep_reworded(home: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Each wording has a folder of its own, so that no other quiz or undone change is touched."""
    name = sha256(repr(sorted(files.items())).encode()).hexdigest()[:10]
    return _write_all(home / "reworded" / name, files)


def keep_imported(home: Path, title: str, imported: Imported) -> list[Path]:
    """In a new folder under questions/, with their quiz file. Returns the templates, in order."""
    stem, shelf = slug(title).lower() or "old-test", question_shelf(home).folder
    with CHANGING:
        folders = (shelf / name for name in numbered_names(stem, "-"))
        quiz = save_imported(imported, next(each for each in folders if not each.exists()))
    return [quiz.with_name(name) for name, _ in imported.files]
