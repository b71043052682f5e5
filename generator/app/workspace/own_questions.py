"""A teacher's own questions, kept under questions/, and reworded copies, under reworded/."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from generator.api.importing import Imported, save_imported
from generator.app.workspace.preferences import private_folder
from generator.app.workspace.samples import sample_quiz
from generator.app.workspace.stored_files import STORE_LOCK, FileStore, StoredFile, numbered_paths
from generator.bank.library import SUFFIXES
from generator.bank.yamlfile import MAX_BYTES
from generator.builds.folder import write_atomic
from generator.errors import StatsheetError
from generator.files import TEMPLATES, decode, read_bytes
from generator.record.document import Record
from generator.writers.names import slug

_PICTURES = {b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg"}


def question_store(home: Path) -> FileStore:
    return FileStore(home, "questions", SUFFIXES, "**/*")


def story_folder(home: Path) -> Path | None:
    """Return the stories' folder, if any: apart, so a broken template holds up no other sheet."""
    folder = question_store(home).folder / "stories"
    return folder if folder.is_dir() else None


def read_text(path: Path) -> str:
    return decode(read_bytes(path, MAX_BYTES), path).replace("\r\n", "\n")


def save_question(home: Path, title: str, text: str | None = None) -> StoredFile:
    """Store a new question. Without `text`, it is a commented template to start from."""
    text = read_text(TEMPLATES / "starter.yaml") if text is None else text
    name = f"my-{slug(title).lower() or 'question'}"
    return question_store(home).add(name, ".yaml", text.encode(), "-")


def save_picture(home: Path, content: bytes) -> str:
    """Store a PNG or JPEG, and return the path by which a question refers to it."""
    suffix = next((end for start, end in _PICTURES.items() if content.startswith(start)), None)
    if not suffix:
        raise StatsheetError("That is not a PNG or JPEG picture.", option="file")
    name = f"pictures/{sha256(content).hexdigest()[:16]}{suffix}"
    write_atomic(question_store(home).folder / name, content)
    return name


def pending_path(file: StoredFile) -> Path:
    """Return where text with a mistake in it waits, so that the question works meanwhile."""
    return file.path.with_name(f".{file.path.name}")


def update_question(file: StoredFile, text: str, course: str, seed: int) -> Record:
    """Save the text, make it the question if it fills, and return a sample quiz of it."""
    with STORE_LOCK:
        write_atomic(pending_path(file), text.encode())
        record = sample_quiz([pending_path(file)], course, seed)
        file.write(text.encode())
        pending_path(file).unlink()
    return record


def _write_all(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    for name, content in files.items():
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise StatsheetError(f"{name} is outside the question's own folder.")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return [folder / name for name in files]


@contextmanager
def temporary_files(home: Path, files: Mapping[str, bytes]) -> Iterator[list[Path]]:
    """Write the files to a temporary folder, and yield their paths."""
    with TemporaryDirectory(dir=private_folder(home), ignore_cleanup_errors=True) as folder:
        yield _write_all(Path(folder), files)


def save_reworded(home: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Store a wording in its own folder, so that no other quiz or undone change is touched."""
    name = sha256(repr(sorted(files.items())).encode()).hexdigest()[:10]
    return _write_all(home / "reworded" / name, files)


def save_old_test(home: Path, title: str, imported: Imported) -> list[Path]:
    """Store an import in a new folder under questions/, and return its templates in order."""
    folders = numbered_paths(question_store(home).folder / (slug(title).lower() or "old-test"), "-")
    with STORE_LOCK:
        quiz = save_imported(imported, next(each for each in folders if not each.exists()))
    return [quiz.with_name(name) for name, _ in imported.files]
