"""A teacher's fixed questions, pasted from an old test."""

import os
import re
import sys
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from generator.bank.course import default_sentences
from generator.bank.library import Bank
from generator.bank.option_keys import MAX_QUESTIONS
from generator.bank.shipped import default_course
from generator.bank.template import parse_template
from generator.bank.writing import to_node, yaml_text
from generator.bank.yamlfile import FilePlace, Mapping
from generator.errors import StatsheetError
from generator.files import decode, read_bytes
from generator.inputs.old_tests.items import Problem as Problem
from generator.inputs.old_tests.reading import read_old_test
from generator.inputs.old_tests.templates import loses_digits, template_keys
from generator.questions.question import QuestionRequest
from generator.sheets.template_source import trial_maker
from generator.stats.stream import Stream
from generator.topics.functions import vocabulary
from generator.writers.names import slug

MAX_BYTES = 300_000
MAX_LINES = 5000
QUIZ = "quiz.yaml"
_DOCUMENTS = (b"PK\x03\x04", b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")
_NOWHERE = FilePlace("question.yaml", 1)


@dataclass(frozen=True)
class Imported:
    """An old test as files, each a name and a text. `problems` are lines that need the teacher."""

    files: tuple[tuple[str, str], ...]
    quiz: tuple[str, str]
    problems: tuple[Problem, ...]
    title: str


def try_template(root: Mapping) -> Mapping:
    """Make a question from each of a template's cases, and return its keys unchanged."""
    bank = Bank(vocabulary())
    template = parse_template(root, [], bank.vocabulary)
    maker = trial_maker(template, (*template.courses, default_course())[0], bank)
    for case in template.variants:
        maker.make(case, QuestionRequest(Stream(), Stream()))
    return root


def cause_of(error: StatsheetError) -> str:
    """Return an error's cause without file or line, for text that is in no file yet."""
    trouble = error.troubles[0]
    cause = re.sub(r"^.*?\.ya?ml:\d+: | \(line \d+\)", "", trouble.cause.split("\n")[0])
    return cause.partition("most often because ")[2] or f"{cause} {trouble.remedy}".strip()


def import_text(text: str, title: str = "") -> Imported:
    """Return a template for each question in the text, and a quiz file. Nothing is written.

    The quiz takes the text's own title, or else `title`.
    """
    if len(text) > MAX_BYTES or len(text.splitlines()) > MAX_LINES:
        cause = f"the text is past the limit of {MAX_BYTES:,} characters or {MAX_LINES:,} lines."
        raise StatsheetError(cause, option="text", remedy="Import it in pieces.")
    test = read_old_test(text)
    if len(test.questions) > MAX_QUESTIONS:
        cause = f"the text is past the limit of {MAX_QUESTIONS} questions."
        raise StatsheetError(cause, option="text", remedy="Import it in pieces.")
    files: list[tuple[str, str]] = []
    problems = list(test.problems)
    for question in test.questions:
        keys = template_keys(question)
        try:
            root = try_template(to_node(keys, _NOWHERE))
        except StatsheetError as error:
            said = f"This question was left out: {cause_of(error)}"
            problems.append(Problem(question.line, said))
            continue
        words = "-".join(slug(keys["title"]).lower().split("-")[:4])
        # A system that is not set to Unicode cannot name a file in every letter.
        words = os.fsdecode(words.encode(sys.getfilesystemencoding(), "ignore"))
        files.append((f"q{len(files) + 1:02}-{words}".rstrip("-") + ".yaml", yaml_text(root)))
        for each, own in zip(question.parts or (question,), keys.get("parts", [keys]), strict=True):
            if not (each.options or each.answer or each.solution):
                said = "This has no answer, so its key has none. It was kept as written."
                problems.append(Problem(each.line, said))
            elif loses_digits(own):
                said = f'The key rounds "{each.answer}", as this asks for fewer digits.'
                problems.append(Problem(each.line, said))
    if not files:
        raise _no_questions_error(sorted(problems))
    title = test.title or " ".join(title.split())[:200] or default_sentences()["imported"]
    quiz = to_node({"title": title, "questions": [name for name, _ in files]}, _NOWHERE)
    return Imported(tuple(files), (QUIZ, yaml_text(quiz)), (*sorted(problems),), title)


def _no_questions_error(problems: list[Problem]) -> StatsheetError:
    # Stray lines are quoted, and with no question found they are all stray.
    refused = [each for each in problems if not each.message.startswith('"')]
    remedy = " ".join(f"Line {each.line}: {each.message}" for each in refused[:10])
    numbered = 'Begin each with its number, as in "1. What is the slope?"'
    return StatsheetError("no question could be read.", option="text", remedy=remedy or numbered)


def save_imported(imported: Imported, folder: Path) -> Path:
    """Write the files, or none if one exists already, and return the quiz file's path."""
    files = {folder / name: text for name, text in (*imported.files, imported.quiz)}
    written: list[Path] = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            with path.open("x", encoding="utf-8") as file:
                written.append(path)
                file.write(text)
    except OSError as error:
        for path in written:
            path.unlink()
        cause = "already exists." if isinstance(error, FileExistsError) else f"{error.strerror}."
        remedy = "Nothing was written. Choose another folder with {option}."
        place = error.filename or folder
        raise StatsheetError(cause, place=place, option="out", remedy=remedy) from error
    return folder / imported.quiz[0]


def import_file(path: str | Path, folder: str | Path | None = None) -> tuple[Path, Imported]:
    """Import a text file into a folder, by default a new one. Return the quiz file too."""
    path = Path(path)
    content = read_bytes(path, MAX_BYTES)
    if content.startswith(_DOCUMENTS):
        remedy = "Copy its questions into a plain text file (.txt), and import that."
        raise StatsheetError("this is a document, not plain text.", place=path, remedy=remedy)
    try:
        imported = import_text(decode(content, path) if content else "", path.stem)
    except StatsheetError as error:
        trouble = error.troubles[0]
        place = path if trouble.option else trouble.place
        raise StatsheetError(trouble.cause, place=place, remedy=trouble.remedy) from error
    name = slug(path.stem) or "imported"
    names = (Path(name if n == 1 else f"{name}-{n}") for n in count(1))
    folder = Path(folder or next(n for n in names if not n.exists()))
    return save_imported(imported, folder), imported
