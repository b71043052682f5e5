"""The state that the views share: the teacher's folder, its builds, jobs and caches."""

import os
from contextlib import AbstractContextManager
from hashlib import sha256
from pathlib import Path
from threading import Event

from flask import abort, current_app, url_for

from generator import api, files
from generator.app.cache import Cache
from generator.app.jobs import Jobs
from generator.app.pages import CachedFile
from generator.app.replies import Reply
from generator.app.workspace import drafts
from generator.app.workspace.drafts import Draft, open_draft
from generator.builds.folder import lock_folder, sweep_up
from generator.record.file import NAME


class AppState:
    def __init__(self, home: Path) -> None:
        self.home, self.jobs, self.closed = home.resolve(), Jobs(), Event()
        # A restore may have been cut short.
        sweep_up([self.home])
        # Apart, so that browsing the bank never pushes out the pages that are on show.
        self.file_cache = Cache[CachedFile](40, lambda file: len(file.content))
        self.sample_cache = Cache[CachedFile](150, lambda file: len(file.content))
        self.notices: dict[str, tuple[str, ...]] = {}
        self._folders: dict[str, Path] = {}

    def build_name(self, folder: Path) -> str:
        """Return a build's name for URLs: a hash, so that no request ever holds a path."""
        return sha256(os.fsencode(os.path.abspath(self.home / folder))).hexdigest()[:12]

    def folder(self, name: str) -> Path:
        """Return the folder of the build with this name, or 404 unless the history lists it."""
        if name not in self._folders:
            listed = (self.home / entry.folder for entry in api.history(self.home))
            self._folders = {self.build_name(folder): folder for folder in listed}
        folder = self._folders.get(name) or abort(404)
        if not (folder / NAME).is_file():
            # The record is away for a moment while a change is saved.
            with lock_folder(folder):
                if not (folder / NAME).is_file():
                    abort(404)
        return folder

    def draft(self, name: str) -> Draft:
        return open_draft(self.folder(name), self.home)

    def start_quiz(self, record: api.Record, anchor: str | None = None) -> Reply:
        """Save a new quiz, and go to it."""
        return self.go_to(drafts.create(record, self.home), anchor)

    def go_to(self, draft: Draft, anchor: str | None = None) -> Reply:
        return {"go": url_for("editor.show", name=self.build_name(draft.folder), _anchor=anchor)}

    def limit_reads(self) -> AbstractContextManager[object]:
        """Limit reads to the teacher's folder, as a record or a template can name any file."""
        return files.restrict_reads(self.home)


def state() -> AppState:
    found: AppState = current_app.extensions["state"]
    return found
