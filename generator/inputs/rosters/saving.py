"""Writes a class as a plain CSV, which reads back as the same class."""

import csv
from io import StringIO

from generator.inputs.rosters.accommodations import OFFERED
from generator.inputs.rosters.header import KEY, VERBATIM
from generator.inputs.rosters.keys import key_cell
from generator.inputs.rosters.roster import Enrolled, Roster
from generator.inputs.tables.rows import as_text


def roster_csv(roster: Roster) -> bytes:
    """Logins are not written, so a student who had no id is then known by name and section."""
    ids = ["Student ID", "ID"] if any(one.has_other_id for one in roster.students) else ["ID"]
    text = StringIO()
    writer = csv.writer(text)
    needs = (one.label.capitalize() for one in OFFERED)
    writer.writerow([VERBATIM, *ids, "Section", *needs, *[KEY] * bool(roster.key)])
    for student in roster.students:
        key = [key_cell(roster.key, student.key, student.name)] * bool(roster.key)
        writer.writerow([*map(as_text, _cells(student, len(ids))), *key])
    # Without the mark, Excel takes UTF-8 for the system's own encoding.
    return text.getvalue().encode("utf-8-sig")


def _cells(student: Enrolled, id_columns: int) -> list[str]:
    ids = ["", student.id] if student.has_other_id else [student.id, ""]
    asked = ("yes" * one for one in student.needs)
    return [student.name, *ids[:id_columns], student.section, *asked]
