"""record.json, and the short code that ties a page to it."""

import json
from dataclasses import is_dataclass, replace
from decimal import Decimal
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from generator.errors import StatsheetError
from generator.files import read_bytes
from generator.record.document import FORMAT, Record
from generator.stats.rounding import plain

NAME = "record.json"
MAX_BYTES = 1_000_000_000
# No 0, 1, E, I, L, O or U: none is misread after a photocopier, or taken for a number by Excel.
_ALPHABET = "ABCDFGHJKMNPQRSTVWXYZ23456789"
_LETTERS = 21


def _encode(value: Any) -> Any:
    if isinstance(value, Decimal):
        return plain(value)
    assert is_dataclass(value)
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def to_json(value: object) -> bytes:
    return json.dumps(value, default=_encode, ensure_ascii=False, separators=(",", ":")).encode()


def save_record(record: Record, path: Path) -> None:
    """Written a version at a time, as a large class's JSON would double the memory in use."""
    head, _, tail = to_json(replace(record, versions=())).partition(b',"versions":[')
    with path.open("wb") as file:
        file.write(head + b',"versions":[')
        file.writelines(b"," * bool(n) + to_json(each) for n, each in enumerate(record.versions))
        file.write(tail)


def content_code(*content: object) -> str:
    """Eight characters, such as K7QM-2XPD, that change whenever the content does."""
    number = int.from_bytes(sha256(to_json(content)).digest(), "big")
    code = ""
    for base in (_LETTERS, *[len(_ALPHABET)] * 7):
        number, digit = divmod(number, base)
        code += _ALPHABET[digit]
    return f"{code[:4]}-{code[4:]}"


@cache
def _adapter() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


def _without_sections(stored: dict[str, Any]) -> dict[str, Any]:
    return {**stored, "sections": []} if "sections" in stored else stored


def load_record(path: Path, *, questions: bool = True) -> Record:
    """Without `questions` the versions come back empty, in a fraction of the memory."""
    content = read_bytes(path, MAX_BYTES)
    damaged = StatsheetError(f"{path} is not a Statsheet record, or is damaged. Build it again.")
    try:
        stored = json.loads(content, object_hook=None if questions else _without_sections)
        if stored["format"] > FORMAT:
            raise StatsheetError(f"{path} comes from a newer Statsheet. Upgrade to open it.")
        record = _adapter().validate_python(stored)
        versions = [version for _, version in record.handouts()]
        if not versions or (questions and not all(version.questions for version in versions)):
            raise damaged
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise damaged from error
    return record
