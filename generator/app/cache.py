"""Previews and downloads, held in memory for a while so that the browser can fetch them."""

from collections import OrderedDict
from dataclasses import dataclass
from threading import Lock

from generator.app.pages import Page

_MOST_BYTES = 24_000_000


@dataclass(frozen=True)
class File:
    """`pages` are those of a PDF that are to be shown, by their index in it."""

    name: str
    content: bytes
    pages: tuple[tuple[int, Page], ...] = ()


class Held:
    """What was used longest ago goes first. The latest two stay, however large."""

    def __init__(self, most_files: int) -> None:
        self._most_files = most_files
        self._files: OrderedDict[str, File] = OrderedDict()
        self._lock = Lock()

    def get(self, key: str) -> File | None:
        with self._lock:
            if key in self._files:
                self._files.move_to_end(key)
            return self._files.get(key)

    def put(self, key: str, file: File) -> File:
        with self._lock:
            self._files[key] = file
            self._files.move_to_end(key)
            while len(self._files) > 2 and (
                len(self._files) > self._most_files
                or sum(len(each.content) for each in self._files.values()) > _MOST_BYTES
            ):
                self._files.popitem(last=False)
        return file

    def clear(self) -> None:
        with self._lock:
            self._files.clear()
