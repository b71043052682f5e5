"""The first key of a student, a class or a quiz. Once stored, it is kept and never made again.

They come from the content, not from chance, so that a seed gives the same record everywhere.
"""

from collections.abc import Collection, Iterable
from hashlib import sha256
from itertools import count

from generator.record.document import Record, Student


def make_key(*facts: object) -> str:
    return sha256("\0".join(map(str, facts)).encode()).hexdigest()[:12]


def student_key(student: Student, taken: Collection[str] = ()) -> str:
    """Return a key that is not `taken`, as a namesake's may be."""
    keys = (make_key(student.name, student.id, student.section, number) for number in count())
    return next(key for key in keys if key not in taken)


def student_keys(students: Iterable[Student]) -> list[str]:
    keys: dict[str, None] = {}
    for student in students:
        keys[student_key(student, keys)] = None
    return list(keys)


def class_key(students: Iterable[Student]) -> str:
    keys = sorted(student_keys(students))
    return make_key(*keys) if keys else ""


def quiz_key(record: Record) -> str:
    plan = record.plan
    templates = [slot.template for slot in plan.slots]
    return make_key(record.seed, record.kind, plan.key, plan.class_key, *templates)
