"""Everything that the `statsheet` command and the browser page do, as functions.

`draft` gives a Record, `edits` change one, `render` turns one into bytes and `save` into files.
The functions that are named for commands are short compositions of these.

Bad input raises StatsheetError. Nothing here prints: pass a Listener to hear notices, or to
cancel. All of it may be called from several threads at once.
"""

# ruff: noqa: F401

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.api.authoring import new_template, schema, watch
    from generator.api.building import build, data_worksheet, exam, preview, quiz, worksheet
    from generator.api.catalogue import Listing, list_templates
    from generator.api.checking import Finding, check
    from generator.api.editing import Changes, edit
    from generator.api.importing import Imported, import_file, import_text
    from generator.api.marking import Marked, Overrule, mark, retake
    from generator.api.own_data import FitReport, fit
    from generator.api.records import export, reprint
    from generator.api.rendering import render
    from generator.api.year import ProgressReport, progress, review
    from generator.bank.plan import SectionPlan, SlotPlan
    from generator.builds.finding import editions, open_build
    from generator.builds.history import Entry, history
    from generator.builds.output import Build, save, store
    from generator.errors import Cancelled, StatsheetError
    from generator.inputs.data.pairs import DataTable, numeric_columns, read_data
    from generator.inputs.rosters.roster import Enrolled, Roster, read_roster, roster_headings
    from generator.inputs.rosters.saving import roster_csv
    from generator.inputs.tables.upload import Upload
    from generator.marking.judge import judge
    from generator.marking.verdicts import MarkVerdict
    from generator.options import Listener, Options
    from generator.record.document import Record
    from generator.sheets import edits
    from generator.sheets.dealing import personal
    from generator.sheets.draft import draft
    from generator.sheets.planning import Plan
    from generator.students.asking import Unsure
    from generator.students.lists import WhichClass
    from generator.writers.exports import FORMATS

# Each name loads when it is first used, so that a command imports only what it runs.
_NAMES = {
    "api.authoring": "new_template schema watch",
    "api.building": "build data_worksheet exam preview quiz worksheet",
    "api.catalogue": "Listing list_templates",
    "api.checking": "Finding check",
    "api.editing": "Changes edit",
    "api.importing": "Imported import_file import_text",
    "api.marking": "Marked Overrule mark retake",
    "api.own_data": "FitReport fit",
    "api.records": "export reprint",
    "api.rendering": "render",
    "api.year": "ProgressReport progress review",
    "bank.plan": "SectionPlan SlotPlan",
    "builds.finding": "editions open_build",
    "builds.history": "Entry history",
    "builds.output": "Build save store",
    "errors": "Cancelled StatsheetError",
    "inputs.data.pairs": "DataTable numeric_columns read_data",
    "inputs.rosters.roster": "Enrolled Roster read_roster roster_headings",
    "inputs.rosters.saving": "roster_csv",
    "inputs.tables.upload": "Upload",
    "marking.judge": "judge",
    "marking.verdicts": "MarkVerdict",
    "options": "Listener Options",
    "record.document": "Record",
    "sheets.dealing": "personal",
    "sheets.draft": "draft",
    "sheets.planning": "Plan",
    "students.asking": "Unsure",
    "students.lists": "WhichClass",
    "writers.exports": "FORMATS",
}
_MODULES = {name: module for module, names in _NAMES.items() for name in names.split()}

if not TYPE_CHECKING:
    __all__ = sorted([*_MODULES, "edits"])

    def __getattr__(name):
        if name == "edits":
            return import_module("generator.sheets.edits")
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"generator.{_MODULES[name]}"), name)

    def __dir__():
        return [*globals(), *__all__]
