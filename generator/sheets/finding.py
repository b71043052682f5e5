"""Finds a copy or a question by what a teacher calls it."""

from generator.errors import StatsheetError, did_you_mean
from generator.record.document import Copy, Question, Record, Version
from generator.students.names import find_students, fold_name, student_labels


def find_copy(record: Record, wanted: str) -> Copy:
    """Find a copy by its student's name or id, or by its version's letter or code."""
    key, copies = fold_name(wanted), record.copies
    for version in record.versions:
        code = fold_name(version.code)
        if key in (fold_name(version.label), code, code.replace("-", ""), code.replace("-", " ")):
            sharing = [copy for copy in copies if copy.version == version.label]
            if version.unique:
                return sharing[0]
            # A letter names a version that several may share, so it carries no student's name.
            return Copy(version.label, None, all(copy.large_print for copy in sharing))
    students, own = record.everyone, [copy for copy in copies if copy.student]
    places = [at for at in find_students(students, wanted) if at < len(own)]
    named = [own[at] for at in places]
    if key and len(named) > 1:
        labels = student_labels(students)
        remedy = f"Give one of these instead: {'; '.join(labels[at] for at in places)}."
        raise StatsheetError(f'{len(named)} students are called "{wanted}".', remedy=remedy)
    if not named or not key:
        names = [c.student.name if c.student else c.version for c in copies]
        listed = f"The copies are {', '.join(names[:8])}{', ...' if len(names) > 8 else '.'}"
        remedy = did_you_mean(wanted, names).strip() or listed
        raise StatsheetError(f'There is no copy "{wanted}".', remedy=remedy)
    return named[0]


def find_version(record: Record, wanted: str) -> Version:
    label = find_copy(record, wanted).version
    return next(version for version in record.versions if version.label == label)


def find_question(version: Version, number: int) -> Question:
    if not 1 <= number <= len(version.questions):
        remedy = f"The questions run from 1 to {len(version.questions)}."
        raise StatsheetError(f"There is no question {number}.", remedy=remedy)
    return version.questions[number - 1]


def slot_at(record: Record, number: int) -> int:
    """Return the slot of the question that has this number in the first version."""
    return find_question(record.versions[0], number).slot
