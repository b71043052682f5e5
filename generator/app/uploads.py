"""Holds all the files of one request in one temporary file.

Werkzeug keeps a file open for each upload over 500 kB, and macOS lets a program open only 256.
"""

from io import SEEK_CUR, SEEK_END, SEEK_SET, RawIOBase
from tempfile import TemporaryFile
from typing import IO, Any, cast

from flask import Request


class _FileSlice(RawIOBase):
    """One upload's part of the shared file. It is written whole before the next one begins."""

    def __init__(self, shared: IO[bytes]) -> None:
        self._shared, self._start = shared, shared.seek(0, SEEK_END)
        self._size = self._at = 0

    def write(self, data: Any) -> int:
        self._size += (written := self._shared.write(data))
        return written

    def seek(self, offset: int, whence: int = SEEK_SET) -> int:
        self._at = offset + {SEEK_SET: 0, SEEK_CUR: self._at, SEEK_END: self._size}[whence]
        return self._at

    def readinto(self, buffer: Any) -> int:
        self._shared.seek(self._start + self._at)
        data = self._shared.read(max(0, min(len(buffer), self._size - self._at)))
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)


class SpoolingRequest(Request):
    _spool: IO[bytes] | None = None

    def _get_file_stream(self, *_: Any, **__: Any) -> IO[bytes]:
        self._spool = self._spool or TemporaryFile()  # noqa: SIM115
        return cast(IO[bytes], _FileSlice(self._spool))

    def close(self) -> None:
        super().close()
        if self._spool:
            self._spool.close()
