"""Writes 0.3.0.zip. It runs only on release 0.3.0, at commit ca9448c, in an empty folder.

The quiz has an ordinary question with a shared part, and questions on a teacher's data. Beside it
are the codes that a late student's copy had in that release, and a teacher's copy of a question on
the data, with the dummy values that such questions then held.
"""

import json
import zipfile
from pathlib import Path

from generator import api

questions = ["interpret-slope", "data-describe", "data-line", "data-predict", "data-residual-plot"]
roster = api.read_roster(api.Upload("class.csv", b"Ada Obi\nBo Kim\n"))
later = api.read_roster(api.Upload("class.csv", b"Ada Obi\nBo Kim\nCy Lo\n"))
options = api.Options(seed=3, data="stackloss", reference=True)
record = api.draft(api.Plan(questions=questions), options, roster)
api.store(record, Path("quiz"))
codes = [version.code for version in api.edits.roster(record, later).versions]
with zipfile.ZipFile("0.3.0.zip", "w", zipfile.ZIP_DEFLATED) as archive:
    archive.write("quiz/record.json")
    archive.write(api.new_template("my-s", like="data-s"))
    archive.writestr("codes.json", json.dumps(codes))
