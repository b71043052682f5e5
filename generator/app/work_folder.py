"""Chooses and remembers the folder in which the installed Statsheet keeps a teacher's work."""

import os
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock

from generator.builds.folder import write_atomic
from generator.builds.moving import move_file
from generator.files import decode

_NAME = "Statsheet"
# Each service, and what it calls its folder.
_SERVICES = {
    "OneDrive": r"OneDrive( ?-.*)?",
    "Dropbox": r"Dropbox( \(.*\))?|.* Dropbox",
    "Google Drive": r"Google Drive|My Drive( \(.*\))?",
    "iCloud": r"iCloud ?Drive",
    "Box": r"Box( Sync)?",
}
_ONEDRIVE_VARIABLES = "OneDrive", "OneDriveCommercial", "OneDriveConsumer"

Ask = Callable[[str], bool]


@dataclass(frozen=True)
class Places:
    """The user's own folders, and the file that remembers their choice."""

    documents: Path
    profile: Path
    note: Path


def synced_by(folder: Path) -> str:
    """Return the name of the service that copies this folder to the cloud, or else nothing."""
    real = folder.resolve()
    roots = filter(None, map(os.environ.get, _ONEDRIVE_VARIABLES))
    if any(real.is_relative_to(Path(root).resolve()) for root in roots):
        return "OneDrive"
    found = (s for s, name in _SERVICES.items() for p in real.parts if re.fullmatch(name, p, re.I))
    return next(found, "")


def choose_folder(places: Places, ask: Ask) -> Path:
    """Return the folder of work, which exists. `ask` puts a question of yes or no, or raises."""
    places.note.parent.mkdir(parents=True, exist_ok=True)
    # A second start waits for the first one's answer.
    with FileLock(places.note.with_suffix(".lock")):
        noted = decode(places.note.read_bytes(), places.note) if places.note.exists() else ""
        last = Path(noted.strip().strip('"'))
        if last.is_absolute() and last.is_dir():
            return last
        usual, local = places.documents / _NAME, places.profile / _NAME
        # When Windows moves Documents, the work goes with it.
        has_followed = last != local and last.name == _NAME and _holds_work(usual)
        if last.is_absolute() and not has_followed:
            while not ask(_describe_missing(last)):
                if last.is_dir():
                    return last
        chosen = _first_choice(usual, local, ask)
        chosen.mkdir(parents=True, exist_ok=True)
        write_atomic(places.note, str(chosen).encode())
        return chosen


def _holds_work(folder: Path) -> bool:
    return folder.is_dir() and any(folder.iterdir())


def _describe_missing(folder: Path) -> str:
    return (
        f"Your work was kept in {folder}, which is not there now.\n\n"
        "Go on without it?\n\n"
        "To look again, connect its drive or put the folder back, and press No."
    )


def _first_choice(usual: Path, local: Path, ask: Ask) -> Path:
    if _holds_work(local) and not _holds_work(usual):
        return local
    if not (service := synced_by(usual)):
        return usual
    copying = _holds_work(usual) and not _holds_work(local)
    question = (
        f"Your Documents folder is synced to {service}, so students’ names and marks that are kept "
        "there are copied to the cloud.\n\n"
        "Keep your work on this computer only?\n\n"
        f"Yes: in {local}, which you should back up yourself.\n"
        f"No: in {usual}."
    )
    if _holds_work(usual):
        fate = "copies it, and leaves" if copying else "opens the other folder’s work, and leaves"
        question += f"\n\nYou have work in {service} already. Yes {fate} that for you to delete."
    if not ask(question):
        return usual
    if copying:
        # Whole or not at all, or the next start would take half of it for the teacher's work.
        with TemporaryDirectory(prefix=f".{_NAME}-", dir=local.parent) as stage:
            copy = shutil.copytree(usual, Path(stage, _NAME))
            if local.exists():
                local.rmdir()
            move_file(copy, local)
    return local
