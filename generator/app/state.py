"""What the views share: the teacher's folder, its builds by name, and the work in hand."""

import os
from contextlib import AbstractContextManager
from hashlib import sha256
from pathlib import Path
from threading import Event

from flask import abort, current_app, url_for

from generator import api, files
from generator.app.cache import Cache
from generator.app.jobs import Jobs
from generator.app.pages import File
from generator.app.replies import Reply
from generator.app.workspace import drafts
from generator.app.workspace.drafts import Draft, open_draft
from generator.builds.folder import locked
from generator.record.file import NAME


class Desk:
    def __init__(self, home: Path) -> None:
        self.home, self.jobs, self.closed = home.resolve(), Jobs(), Event()
        # Apart, so that browsing the bank never pushes out the pages that are on show.
        self.held, self.specimens = Cache(40, File.size), Cache(150, File.size)
        self.notices: dict[str, tuple[str, ...]] = {}
        self._folders: dict[str, Path] = {}

    def name_of(self, folder: Path) -> str:
        """What stands for a build in an address, so that no request ever holds a path."""
        return sha256(os.fsencode(os.path.abspath(self.home / folder))).hexdigest()[:12]

    def folder(self, name: str) -> Path:
        """The build of this name, if the history lists it."""
        if name not in self._folders:
            listed = (self.home / entry.folder for entry in api.history(self.home))
            self._folders = {self.name_of(folder): folder for folder in listed}
        folder = self._folders.get(name) or abort(404)
        if not (folder / NAME).is_file():
            # The record is away for a moment while a change is saved.
            with locked(folder):
                if not (folder / NAME).is_file():
                    abort(404)
        return folder

    def draft(self, name: str) -> Draft:
        return open_draft(self.folder(name), self.home)

    def begin(self, record: api.Record, anchor: str | None = None) -> Reply:
        """Save a new quiz, and go to it."""
        return self.go_to(drafts.begin(record, self.home), anchor)

    def go_to(self, draft: Draft, anchor: str | None = None) -> Reply:
        return {"go": url_for("editor.show", name=self.name_of(draft.folder), _anchor=anchor)}

    def fenced(self) -> AbstractContextManager[object]:
        """For drafts and edits, since a record or a template can name any file."""
        return files.confined(self.home)


def desk() -> Desk:
    found: Desk = current_app.extensions["desk"]
    return found
