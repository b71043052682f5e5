"""Writes all the teacher's work as one zip, and opens one after checking every byte of it."""

import json
import os
import re
import shutil
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from hashlib import file_digest, sha256
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import TypeAdapter

from generator import __version__
from generator.app.workspace.backup_contents import (
    MENDS,
    FileFacts,
    FoundWork,
    Work,
    find_work,
    is_note,
    is_within,
)
from generator.app.workspace.backup_ledger import Ledger, change_ledger
from generator.app.workspace.trash import TRASH, list_trash
from generator.builds.folder import lock_folder, recover_folder
from generator.builds.history import OUTPUT, known_folders
from generator.errors import StatsheetError
from generator.held_files import wait_for
from generator.options import QUIET, Listener, progress_callback
from generator.record.file import NAME
from generator.words import count_of
from generator.writers.names import safe_name

MANIFEST = "statsheet-backup.json"
_MOST_IN_MANIFEST = 200_000_000
_PIECE = 1 << 20
_PACKED_ALREADY = (".jpg", ".png", ".gz", ".zip", ".xlsx", ".docx")
_FOREIGN = "That is not a Statsheet backup.", "Choose the zip that “Back up” made."
_DAMAGED = "That backup is damaged, so nothing was restored.", "Copy it again, or use another."


@dataclass(frozen=True)
class Manifest:
    """What a backup holds, and the ledger of the folder that it was made from."""

    release: str
    made: datetime
    works: list[Work]
    ledger: Ledger


_MANIFESTS = TypeAdapter(Manifest)


def write_backup(home: Path, file: IO[bytes], listener: Listener = QUIET) -> Manifest:
    """Write the zip, a piece at a time, as a year's scans would not fit in memory."""
    for folder in (home, *known_folders(home)):
        recover_folder(folder)
    found = [each for each in find_work(home) if not each.inner]
    step, works = progress_callback(listener, "Copying"), list[Work]()
    with ZipFile(file, "w") as archive:
        for each in found:
            step(len(works), len(found))
            with _hold_still(each):
                paths = each.paths().items()
                files = {n: _add(archive, path, each.work.path_of(n)) for n, path in paths}
            works += [replace(each.work, files=files)] if files else []
        if all(work.kind == "note" for work in works):
            raise StatsheetError("There is no work here to back up yet.")
        with change_ledger(home) as ledger:
            for work in works:
                ledger.note(work.id, [work.state])
                # What was erased was only a copy of this, or this has been made again.
                ledger.erased -= {work.id, *(each.digest for each in work.files.values())}
                ledger.classes.discard(work.id)
        manifest = Manifest(__version__, datetime.now(UTC), works, ledger)
        archive.writestr(MANIFEST, _MANIFESTS.dump_json(manifest), ZIP_DEFLATED)
    _notice_outside(home, found, listener)
    return manifest


def _hold_still(found: FoundWork) -> AbstractContextManager[None]:
    """Keep a quiz from being marked or changed while it is copied."""
    can_change = found.work.kind == "build" and os.access(found.folder, os.W_OK)
    return lock_folder(found.folder) if can_change else nullcontext()


def _add(archive: ZipFile, path: Path, name: str) -> FileFacts:
    entry, digest = ZipInfo.from_file(path, name, strict_timestamps=False), sha256()
    entry.compress_type = ZIP_STORED if path.suffix in _PACKED_ALREADY else ZIP_DEFLATED
    with wait_for(path, lambda: path.open("rb")) as source, archive.open(entry, "w") as target:
        while piece := source.read(_PIECE):
            digest.update(piece)
            target.write(piece)
        return FileFacts(digest.hexdigest(), os.fstat(source.fileno()).st_mtime_ns)


def _notice_outside(home: Path, found: list[FoundWork], listener: Listener) -> None:
    if outside := [each for each in found if not is_within(each.folder, home)]:
        quizzes = count_of(len(outside), "quiz", "quizzes")
        listener.notice(f"It includes {quizzes} from outside your Statsheet folder.")
    deleted = {home / item.origin for item in list_trash(home)}
    for folder in known_folders(home):
        if not (is_within(folder, home) or folder in deleted or (folder / NAME).is_file()):
            listener.notice(f"The quiz in {folder} cannot be found, so it is not in the backup.")


def _refusal(words: tuple[str, str]) -> StatsheetError:
    return StatsheetError(words[0], remedy=words[1])


@contextmanager
def _refuse_damage() -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, LookupError, ValueError, TypeError) as error:
        raise _refusal(_DAMAGED) from error


class Backup:
    """A backup whose names stay in the teacher's folder, and whose files are as they were made."""

    def __init__(self, file: IO[bytes], home: Path, listener: Listener = QUIET) -> None:
        file.seek(0)
        if file.read(2) != b"PK":
            raise _refusal(_FOREIGN)
        with _refuse_damage():
            self._zip = ZipFile(file)
            self.manifest = self._read_manifest()
            names = [(work, name) for work in self.manifest.works for name in work.files]
            _check_names(self._zip.namelist(), self.manifest.works)
            if sum(self._entry(*each).file_size for each in names) > shutil.disk_usage(home).free:
                raise StatsheetError("This disk has too little room to restore that backup.")
            step = progress_callback(listener, "Checking")
            for done, (work, name) in enumerate(names):
                step(done, len(names))
                with self.open(work, name) as stored:
                    if file_digest(stored, "sha256").hexdigest() != work.files[name].digest:  # type: ignore[call-overload]
                        raise _refusal(_DAMAGED)

    def _read_manifest(self) -> Manifest:
        # Safari unpacks a zip as it arrives, and the teacher may zip that folder again.
        entries = (e for e in self._zip.infolist() if PurePosixPath(e.filename).name == MANIFEST)
        entry = min(entries, key=lambda each: len(each.filename), default=None)
        is_plain = (
            each.compress_type in (ZIP_STORED, ZIP_DEFLATED) and not each.flag_bits & 1
            for each in self._zip.infolist()
        )
        if not entry or entry.file_size > _MOST_IN_MANIFEST or not all(is_plain):
            raise _refusal(_FOREIGN)
        self._top, content = entry.filename.removesuffix(MANIFEST), self._zip.read(entry)
        if _release(release := json.loads(content)["release"]) > _release(__version__):
            cause = f"That backup is from a newer Statsheet, {release:.20}."
            raise StatsheetError(cause, remedy="Upgrade this one, and then restore it.")
        return _MANIFESTS.validate_json(content)

    def _entry(self, work: Work, name: str) -> ZipInfo:
        return self._zip.getinfo(self._top + work.path_of(name))

    def open(self, work: Work, name: str) -> IO[bytes]:
        return self._zip.open(self._entry(work, name))

    def unpack(self, work: Work, name: str, target: Path) -> None:
        """Write one file with the time that it had, as a retake knows its quiz's marks by that."""
        target.parent.mkdir(parents=True, exist_ok=True)
        with self.open(work, name) as source, target.open("wb") as file:
            shutil.copyfileobj(source, file, _PIECE)
        os.utime(target, ns=(work.files[name].changed_ns,) * 2)


def _release(version: str) -> list[int]:
    """Return the first two numbers, as no release that only mends changes a format."""
    return [int(each) for each in re.findall(r"\d+", version)[:2]]


def _check_names(entries: list[str], works: list[Work]) -> None:
    paths = [work.path_of(name) for work in works for name in work.files]
    names = [*entries, *paths, *(name for work in works for name in work.files)]
    steps = (step for name in names for step in name.removesuffix("/").split("/"))
    if any(step != safe_name(step) for step in steps) or not all(map(_is_in_its_place, works)):
        cause = "That zip has a file that does not belong in a Statsheet folder."
        raise StatsheetError(cause, remedy="Nothing was restored.")
    if len({path.casefold() for path in paths}) < len(paths):
        raise _refusal(_DAMAGED)


def _is_in_its_place(work: Work) -> bool:
    if work.kind == "deleted":
        return bool(work.files) and work.id.isalnum() and work.place == f"{TRASH}/{work.id}"
    if work.kind == "build":
        return NAME in work.files and work.place[:1] not in ("", ".") and work.place != OUTPUT.name
    (name,) = work.files.keys() - {min(work.files) + MENDS}
    path = work.path_of(name)
    return "/" not in name and (is_note(path) if work.kind == "note" else path[0] != ".")
