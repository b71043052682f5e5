"""Reads files of scans, and gives an account of every page in them."""

import os
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Literal

from PIL import Image

from generator.errors import StatsheetError
from generator.held_files import wait_for
from generator.marking.crops import describe_placing
from generator.marking.scanned import (
    AreaReading,
    Outcome,
    ScannedPage,
    Skipped,
    StrayPage,
    UnreadablePage,
)
from generator.marking.scans.alignment import AlignedPage
from generator.marking.scans.areas import read_areas
from generator.marking.scans.blanks import PrintedPages
from generator.marking.scans.corners import PageCorners, find_corners
from generator.marking.scans.ink import erase_streaks
from generator.marking.scans.opening import Scan, open_scans
from generator.record.answers import Answer
from generator.record.document import Record
from generator.writers.layout.handout import NAME_AREA
from generator.writers.pdf.corner_codes import PageCode

_MOST_WORKERS, _POLL = 4, 0.1
# Pictures of more pixels than this are unpacked one at a time, to save memory.
_LARGE = 13_000_000
_KEPT_BYTES = 16_000_000
# What a picture that is warped beyond use raises in the arithmetic. It must not stop the pile.
_WARPED = ValueError, ArithmeticError, IndexError, RuntimeError
_NOT_SCANNABLE = "This quiz was not made with corner codes, so its answers must be typed."
_OTHER_CLASS = "It has these questions, but was printed for another class."


def read_scans(
    files: Sequence[Path],
    editions: Sequence[Record],
    pictures: Path,
    advance: Callable[[int, int], None],
    printed: Sequence[Path] = (),
    skip: Collection[str] = (),
) -> list[Outcome]:
    """Return what each page is. Crops and pages are saved in `pictures`.

    `printed` are the PDFs that the build has kept, and `skip` the fingerprints of pages to pass by.
    """
    try:
        # Among the pictures, so that erasing them also erases what a killed run had unpacked.
        scratch = TemporaryDirectory(prefix="unpacked-", dir=pictures)
    except OSError as error:
        raise _write_error(pictures, error) from error
    # Once glibc has freed a block this large, it keeps smaller ones to use again. Until then it
    # fetches fresh memory for every picture, which takes a sixth of the time.
    bytes(_KEPT_BYTES)
    with scratch, closing(PrintedPages(editions, printed)) as blanks:
        reader, runs = _PageReader(editions, blanks, skip), []
        pool = ThreadPoolExecutor(min(_MOST_WORKERS, os.cpu_count() or 1))
        try:
            scans = open_scans(files, Path(scratch.name))
            total = sum(len(scan.pixels) for scan in scans)
            for scan in scans:
                advance(0, total)
                fingerprint = scan.fingerprint()
                for index in range(len(scan.pixels)):
                    leaf = _FilePage(scan.place(index), f"{fingerprint}-{index + 1}", pictures)
                    runs.append(pool.submit(reader.read, scan, index, leaf))
            outcomes: list[Outcome] = []
            for done, run in enumerate(runs):
                while not wait([run], _POLL).done:
                    advance(done, total)
                outcomes += run.result()
                advance(done + 1, total)
            return outcomes
        finally:
            pool.shutdown(cancel_futures=True)


def _write_error(folder: Path, error: OSError) -> StatsheetError:
    return StatsheetError(f"Cannot write in {folder}: {error.strerror or error}.")


@dataclass(frozen=True)
class _FilePage:
    """One page of one file, and the pictures that are saved of it."""

    place: str
    fingerprint: str
    folder: Path

    def save(self, what: str, picture: Image.Image, **notes: bytes) -> str:
        path = self.folder / f"{self.fingerprint}-{what}.jpg"
        try:
            wait_for(path, lambda: picture.save(path, "jpeg", quality=75, **notes))
        except OSError as error:
            raise _write_error(self.folder, error) from error
        return path.name

    def stray(
        self, kind: Literal["foreign", "unreadable"], picture: Image.Image | None, cause: str
    ) -> StrayPage:
        small = picture and picture.reduce(max(1, max(picture.size) // 1000))
        image = self.save("page", small) if small else ""
        return StrayPage(kind, self.place, self.fingerprint, image, cause)


class _PageReader:
    def __init__(
        self, editions: Sequence[Record], blanks: PrintedPages, skip: Collection[str]
    ) -> None:
        self.editions, self.blanks, self.skip, self._unpacking = editions, blanks, skip, Lock()

    def read(self, scan: Scan, index: int, leaf: _FilePage) -> list[Outcome]:
        if leaf.fingerprint in self.skip:
            return [Skipped()]
        picture = None
        try:
            with self._unpacking if scan.pixels[index] > _LARGE else Lock():
                picture = scan.page(index)
            erase_streaks(picture)
            if (sightings := find_corners(picture)) is None:
                return [StrayPage("blank", leaf.place, leaf.fingerprint)]
            if not sightings:
                has_codes = any(record.layout.scannable for record in self.editions)
                raise UnreadablePage(
                    "No corner code was found on it." if has_codes else _NOT_SCANNABLE
                )
        except UnreadablePage as error:
            return [leaf.stray("unreadable", picture, str(error))]
        except _WARPED:
            return [leaf.stray("unreadable", picture, "")]
        # One photo may show several sheets side by side.
        more = (replace(leaf, fingerprint=f"{leaf.fingerprint}.{n}") for n in count(2))
        return list(map(partial(self._read_page, picture), sightings, chain([leaf], more)))

    def _read_page(self, picture: Image.Image, sighting: PageCorners, leaf: _FilePage) -> Outcome:
        code = sighting.code
        if not (holders := self.blanks.holders.get((code.edition, code.copy))):
            same = any(edition == code.edition for edition, _ in self.blanks.holders)
            return leaf.stray("foreign", picture, _OTHER_CLASS if same else "")
        try:
            if not (blank := self.blanks.find(code)):
                raise UnreadablePage(
                    "It was printed in a layout that this quiz's folder does not hold,"
                    " so its answers must be typed."
                )
            page = AlignedPage(picture, sighting, blank)
            whole, turns, affine = page.whole()
            image = leaf.save("page", whole, **describe_placing(turns, affine))
            readings = read_areas(page, self._answer_keys(*holders[0]), image, leaf.save)
        except (UnreadablePage, *_WARPED) as error:
            cause = str(error) if isinstance(error, UnreadablePage) else "It could not be lined up."
            return leaf.stray("unreadable", picture, f"{cause} {self._describe_page(code)}")
        name = readings.pop(NAME_AREA, AreaReading(""))
        where = *holders[0], code.number, blank.map.count, leaf.place, leaf.fingerprint
        return ScannedPage(*where, image, readings, name.crop)

    def _answer_keys(self, edition: int, copy: int) -> dict[str, Answer]:
        _, version = list(self.editions[edition].handouts())[copy]
        return {name: part.answer for name, _, part in version.answers()}

    def _describe_page(self, code: PageCode) -> str:
        edition, index = self.blanks.holders[code.edition, code.copy][0]
        copy = self.editions[edition].copies[index]
        whose = f"{copy.student.name}'s copy" if copy.student else f"version {copy.version}"
        return f"It is page {code.number} of {whose}."
