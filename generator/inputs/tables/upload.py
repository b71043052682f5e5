"""A file that is held in memory: dropped on the page, pasted, or read from the disk."""

import re
from dataclasses import dataclass
from pathlib import Path

from generator.errors import StatsheetError
from generator.files import read_bytes

MAX_BYTES = 2_000_000


@dataclass(frozen=True)
class Upload:
    """A file held in memory. `name` is what messages call it, and is never opened as a path."""

    name: str
    content: bytes


def file_stem(source: Path | Upload) -> str:
    """Return the name without its extension. "Period 3.2" and "Ms. Park" have none."""
    return re.sub(r"(?<=.)\.[A-Za-z]{3,4}$", "", source.name)


def load_upload(source: Path | Upload) -> Upload:
    if isinstance(source, Path):
        return Upload(str(source), read_bytes(source, MAX_BYTES))
    if len(source.content) > MAX_BYTES:
        raise StatsheetError(f"{source.name} is larger than the limit of {MAX_BYTES // 1000:,} kB.")
    return source
