"""Everything that the `statsheet` command and the browser page do, as functions.

`draft` gives a Record, `edits` change one, `render` turns one into bytes and `save` into files.
The functions that are named for commands are short compositions of these.

Bad input raises StatsheetError. Nothing here prints: pass a Listener to hear notices, or to
cancel. All of it may be called from several threads at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from generator.api.authoring import new_template, schema, watch
from generator.api.building import build, data_worksheet, exam, preview, quiz, worksheet
from generator.api.catalogue import Listing, list_templates
from generator.api.editing import Changes, edit
from generator.api.own_data import FitReport, fit
from generator.api.records import export, reprint
from generator.api.rendering import render
from generator.bank.plan import SectionPlan, Slot
from generator.builds.finding import editions, open_build
from generator.builds.history import Entry, history
from generator.builds.output import Build, save, store
from generator.errors import Cancelled, StatsheetError
from generator.inputs.data.pairs import DataTable, numeric_columns, read_data
from generator.inputs.rosters.roster import Roster, read_roster
from generator.inputs.rosters.saving import roster_csv
from generator.inputs.tables.upload import Upload
from generator.options import Listener, Options
from generator.record.document import Record
from generator.sheets import edits
from generator.sheets.dealing import personal
from generator.sheets.draft import draft
from generator.sheets.planning import Plan

# These load when first used, as a build needs none of them and starts sooner without.
if TYPE_CHECKING:
    from generator.api.checking import Finding, check
    from generator.api.importing import Imported, import_file, import_text
    from generator.api.marking import Marked, Overrule, mark, retake
else:
    _LATER = {
        **dict.fromkeys(("Finding", "check"), "checking"),
        **dict.fromkeys(("Imported", "import_file", "import_text"), "importing"),
        **dict.fromkeys(("Marked", "Overrule", "mark", "retake"), "marking"),
    }

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LATER[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_LATER]


__all__ = [
    "Build",
    "Cancelled",
    "Changes",
    "DataTable",
    "Entry",
    "Finding",
    "FitReport",
    "Imported",
    "Listener",
    "Listing",
    "Marked",
    "Options",
    "Overrule",
    "Plan",
    "Record",
    "Roster",
    "SectionPlan",
    "Slot",
    "StatsheetError",
    "Upload",
    "build",
    "check",
    "data_worksheet",
    "draft",
    "edit",
    "editions",
    "edits",
    "exam",
    "export",
    "fit",
    "history",
    "import_file",
    "import_text",
    "list_templates",
    "mark",
    "new_template",
    "numeric_columns",
    "open_build",
    "personal",
    "preview",
    "quiz",
    "read_data",
    "read_roster",
    "render",
    "reprint",
    "retake",
    "roster_csv",
    "save",
    "schema",
    "store",
    "watch",
    "worksheet",
]
