"""Everything that the `statsheet` command does, as functions.

Bad input raises StatsheetError. Nothing here prints: pass a Listener to hear notices.
"""

from generator.api.builds import build, exam, preview, quiz, worksheet
from generator.api.catalogue import Listing, list_templates
from generator.api.options import Listener, Options
from generator.api.output import Build
from generator.errors import StatsheetError

__all__ = [
    "Build",
    "Listener",
    "Listing",
    "Options",
    "StatsheetError",
    "build",
    "exam",
    "list_templates",
    "preview",
    "quiz",
    "worksheet",
]
