"""Made upgraded.zip: builds of release 0.1.0 that release 0.2.0 went on to edit and mark.

Their records say format 2, but hold questions of format 1. It runs in a checkout of 216381c:

    PYTHONPATH=. python make_upgraded.py /teacher/Statsheet upgraded.zip
"""

import json
import os
import shutil
import sys
import zipfile
from pathlib import Path

from generator.api.commands import marking

from generator import api
from generator.record.answers import Number
from tests.marking.classroom import key, read, table

home, archive = Path(sys.argv[1]), Path(sys.argv[2]).absolute()
records, expected = sorted(Path("tests/api").absolute().glob("format-1*.json")), {}
records.append(Path(__file__).with_name("format-1-worksheet.json"))
home.mkdir(parents=True)
os.chdir(home)
for path in records:
    (folder := Path(path.stem)).mkdir()
    shutil.copy(path, folder / "record.json")
    record = api.edits.options(api.open_build(folder)[1], api.Options(header="Hill School"))
    api.store(record, folder)
    rows = []
    for number, (copy, version) in enumerate(record.handouts()):
        row = {"student": copy.student.name if copy.student else f"Pupil {number}"}
        row |= {"student_id": copy.student.id if copy.student else "", "copy": version.code}
        row |= key(version)
        # Right only once it is rounded as the question asks.
        numbers = {n: p.answer for n, _, p in version.answers() if isinstance(p.answer, Number)}
        typed = {name: f"{answer.high:.5f}1" for name, answer in numbers.items()}
        # Later releases leave these open.
        loose = {n: "-0" for n in key(version) if n not in numbers and key(version)[n].isdigit()}
        loose |= {n: f"{100 * each.value}%" for n, each in numbers.items() if not each.unit}
        rows.append(row | typed | (loose if path.stem == "format-1" or number == 1 else {}))
    marking.mark(folder, [table(home.parent / "typed.csv", *rows)], pdfs=False, edition="current")
    expected[folder.name] = read(folder / "marks.csv")

with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as out:
    out.writestr("expected.json", json.dumps(expected))
    for path in sorted(each for each in Path().rglob("*") if each.is_file()):
        out.write(path, path.as_posix())
