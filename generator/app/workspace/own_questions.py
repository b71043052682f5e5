"""A teacher's own questions, kept under questions/, and reworded copies, under reworded/."""

import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from generator import api
from generator.api.importing import Imported, save_imported
from generator.app.workspace import trash
from generator.app.workspace.samples import sample_quiz
from generator.bank import picture
from generator.bank.inheritance import value_of
from generator.bank.library import SUFFIXES
from generator.bank.yamlfile import MAX_BYTES, read_yaml
from generator.builds.finding import open_record
from generator.builds.folder import write_atomic
from generator.builds.stored_files import (
    MAX_NAME,
    STORE_LOCK,
    FileStore,
    StoredFile,
    free_path,
    private_folder,
)
from generator.errors import StatsheetError
from generator.files import TEMPLATES, decode, override_files, read_bytes
from generator.held_files import remove, wait_for
from generator.record.document import Record
from generator.record.file import NAME
from generator.record.keys import make_key
from generator.writers.names import safe_name, slug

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
    name = f"my-{slug(title).lower()[: MAX_NAME // 2].rstrip('-') or 'question'}"
    return question_store(home).add(name, ".yaml", text.encode(), "-")


def title_of(file: StoredFile, otherwise: str = "Untitled question") -> str:
    """Return the question's title, even if the rest of its file cannot be read."""
    title = ""
    with suppress(StatsheetError):
        if line := re.search(r"(?im)^title *: *(.+)", read_text(file.path)):
            title = line[1].strip("'\" ")
        title = str(value_of(read_yaml(file.path)[0], "title") or "")
    return title or otherwise


def replace_question(home: Path, file: StoredFile, files: Mapping[str, bytes]) -> list[str]:
    """Give the file this template and its pictures, and return anything to tell the teacher."""
    news = []
    (_, template), *pictures = files.items()
    with STORE_LOCK:
        if re.search(r"(?m)(?:^|\s)# ", read_text(file.path)):
            trash.discard_file(home, file, "question", title_of(file), copy=True)
            news.append("The YAML as you typed it, with its comments, is under Deleted.")
        _write_all(
            file.path.parent, {n: c for n, c in pictures if not (file.path.parent / n).exists()}
        )
        file.write(template)
    return news


def pretend_replaced(
    file: StoredFile, files: Mapping[str, bytes]
) -> AbstractContextManager[object]:
    """Let this thread read the question as `replace_question` would leave it."""
    return override_files({file.path.parent / name: content for name, content in files.items()})


def quizzes_using(home: Path, file: StoredFile) -> list[str]:
    """Return the title of each quiz that has the question, with its class."""
    titles = []
    for entry in api.history(home):
        with suppress(StatsheetError):
            slots = open_record(home / entry.folder / NAME, home).plan.slots
            if any(
                slot.file and Path(slot.file).resolve() == file.path.resolve() for slot in slots
            ):
                titles.append(
                    f"“{entry.title}”" + (f" ({entry.class_name})" if entry.class_name else "")
                )
    return titles


def find_picture(home: Path, name: str) -> bytes:
    """Return a picture that `save_picture` stored."""
    path = question_store(home).folder / name
    if not re.fullmatch(r"pictures/[0-9a-f]+\.(png|jpg)", name) or not path.is_file():
        raise StatsheetError("The picture is gone.", place="alt", remedy="Add it again.")
    return read_bytes(path, picture.MAX_BYTES)


def save_picture(home: Path, content: bytes) -> str:
    """Store a PNG or JPEG, and return the path by which a question refers to it."""
    suffix = next((end for start, end in _PICTURES.items() if content.startswith(start)), None)
    if not suffix:
        raise StatsheetError("That is not a PNG or JPEG picture.", option="file")
    name = f"pictures/{sha256(content).hexdigest()[:16]}{suffix}"
    write_atomic(question_store(home).folder / name, content)
    return name


def draft_names(home: Path, file: StoredFile | None) -> tuple[str, str]:
    """Return where a question's unsaved changes are kept, and where earlier releases kept them."""
    if file is None:
        return "question", "fixed"
    return f"question-{make_key(file.path.relative_to(home).as_posix())}", f"fixed-{file.key}"


def pending_path(file: StoredFile) -> Path:
    """Return where text with a mistake in it waits, so that the question works meanwhile."""
    return file.path.with_name(f".{file.path.name}")


def update_question(file: StoredFile, text: str, course: str, seed: int) -> Record:
    """Save the text, make it the question if it fills, and return a sample quiz of it."""
    with STORE_LOCK:
        write_atomic(pending_path(file), text.encode())
        record = sample_quiz([pending_path(file)], course, seed)
        file.write(text.encode())
        remove(pending_path(file))
    return record


def _write_all(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    for name, content in files.items():
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise StatsheetError(f"{name} is outside the question's own folder.")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        wait_for(folder / name, partial((folder / name).write_bytes, content))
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
    folder = question_store(home).folder / safe_name(slug(title).lower() or "old-test")
    with STORE_LOCK:
        quiz = save_imported(imported, free_path(folder, "-"))
    return [quiz.with_name(name) for name, _ in imported.files]
