"""Everything that the `statsheet` command does, as functions.

Bad input raises StatsheetError. Nothing here prints: pass a Listener to hear notices.
"""

from generator.api.builds import build, exam, preview, quiz, worksheet
from generator.api.catalogue import Listing, list_templates
from generator.api.options import Listener, Options
from generator.api.output import Build
from generator.api.proof import Finding, check
from generator.errors import StatsheetError

__all__ = [
    "Build",
    "Finding",
    "Listener",
    "Listing",
    "Options",
    "StatsheetError",
    "build",
    "check",
    "exam",
    "list_templates",
    "preview",
    "quiz",
    "worksheet",
]
