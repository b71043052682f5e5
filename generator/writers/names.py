"""File names that are safe on every system, whatever a student or a quiz is called."""

import re
from hashlib import sha256

from generator.record.document import Record

READER_FOLDER, READER_FORMS = "screen-reader", ("pdf", "docx")
MOST_IN_FOLDER_NAME = 60
"""With this, a quiz's deepest file is within Windows' 260 characters from a home of up to 85."""
DEVICES = r"(?:con|prn|aux|nul|conin\$|conout\$|com[\d¹²³]|lpt[\d¹²³]) *(?:\.|$)"
"""Begins a name that Windows keeps for a device."""
FORBIDDEN = r'[\x00-\x1f<>:"/\\|?*]'


def windows_length(text: str) -> int:
    """Return the length as Windows counts it, with two for a rare character."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _cut(text: str, most: int) -> str:
    return text.encode("utf-16-le", "ignore")[: 2 * most].decode("utf-16-le", "ignore").rstrip("-")


def slug(text: str) -> str:
    return _cut(re.sub(r"[\W_]+", "-", text).strip("-"), 40)


def safe_name(name: str) -> str:
    """Return the name of a file or a folder, with "_" for whatever some system would refuse."""
    name = re.sub(rf"{FORBIDDEN}|[\ud800-\udfff]|[. ]\Z", "_", name)
    return f"_{name}" if not name or re.match(DEVICES, name, re.IGNORECASE) else name


def fit_name(name: str, class_name: str = "") -> str:
    """Return a name for a quiz's folder. One that has to be cut ends in a digest of the whole."""
    whole = f"{name}-{class_name}" if class_name else name
    if windows_length(whole) <= MOST_IN_FOLDER_NAME:
        return safe_name(whole)
    steps = filter(None, (_cut(class_name, 16), sha256(whole.encode()).hexdigest()[:6]))
    end = "-".join(steps)
    return safe_name(f"{_cut(name, MOST_IN_FOLDER_NAME - 1 - windows_length(end))}-{end}")


def copy_names(record: Record) -> list[str]:
    """Return a name for each copy's own PDF, without its suffix. They sort in roster order."""
    digits = len(str(len(record.copies)))
    return [
        f"{seat:0{digits}}-{slug(copy.student.name) or 'student'}"
        if copy.student
        else f"version-{slug(copy.version)}"
        for seat, copy in enumerate(record.copies, 1)
    ]


def reader_files(record: Record) -> dict[str, tuple[int, str]]:
    """Return the names of the files for screen readers, each with its copy's seat and its form."""
    seats = [seat for seat, copy in enumerate(record.copies) if copy.screen_reader]
    names = copy_names(record) if seats else []
    return {f"{names[seat]}.{form}": (seat, form) for seat in seats for form in READER_FORMS}
