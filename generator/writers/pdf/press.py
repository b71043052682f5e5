"""Sets a Record's copies and key, or any other booklets, as PDF."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Literal, TypeVar

from generator.bank.option_keys import Engine
from generator.record.document import Paper, Record
from generator.writers.layout.elements import Booklet
from generator.writers.layout.imposing import Plan, copy_plans, sheet_plans
from generator.writers.layout.key import key_booklets
from generator.writers.layout.sides import sides_of
from generator.writers.names import copy_names
from generator.writers.pdf import latex, typst
from generator.writers.pdf.binding import Binder, Leaves
from generator.writers.pdf.rebinding import Earlier, digest_booklets, note_booklets
from generator.writers.pdf.scannable import LAYOUT_FILE, Stamper
from generator.writers.pdf.source import Typesetter
from generator.writers.pdf.typesetting import Typesetting
from generator.writers.tex import Unsettable

T = TypeVar("T")
Notify = Callable[[str], None]
# Hears how many copies, and then versions, are done. It raises Cancelled to stop the work.
Advance = Callable[[int], None]
# Tags take 100 kB of memory a question. Past this many, only the single copies keep theirs.
_MOST_TAGGED = 4000


@dataclass(frozen=True)
class Printed:
    """`pages` counts the pages of each PDF; `sheets` is the paper that the copies take."""

    engine: str
    pages: dict[str, int]
    sheets: int


def print_record(
    record: Record, folder: Path, engine: Engine, notify: Notify, advance: Advance
) -> Printed:
    """Writes the copies, together and one by one, and the key."""

    def work(typesetter: Typesetter) -> Printed:
        run = _Run(record, typesetter, advance, folder)
        run.set(chain(run.copy_work(), run.key_work()))
        pages = {f"{record.kind}.pdf": run.copies.pages, "key.pdf": run.key.pages}
        (folder / f"{record.kind}.pdf").write_bytes(run.copies.bound(record.title))
        (folder / "key.pdf").write_bytes(run.key.bound(_key_title(record)))
        if run.stamper:
            (folder / LAYOUT_FILE).write_bytes(run.stamper.layout_json())
        advance(len(record.copies) + len(record.versions))
        sheets = (run.copies.pages + 1) // 2 if record.duplex else run.copies.pages
        return Printed(typesetter.NAME, pages, sheets)

    return _on_engine(engine, notify, work)


def copies_pdf(record: Record, engine: Engine, notify: Notify, advance: Advance) -> bytes:
    """The students' pages."""

    def work(typesetter: Typesetter) -> bytes:
        run = _Run(record, typesetter, advance)
        run.set(run.copy_work())
        return run.copies.bound(record.title)

    return _on_engine(engine, notify, work)


def key_pdf(record: Record, engine: Engine, notify: Notify, advance: Advance) -> bytes:
    def work(typesetter: Typesetter) -> bytes:
        run = _Run(record, typesetter, advance)
        run.set(run.key_work())
        return run.key.bound(_key_title(record))

    return _on_engine(engine, notify, work)


def booklets_pdf(
    booklets: Iterable[Booklet],
    paper: Paper,
    title: str,
    engine: Engine,
    notify: Notify,
    *,
    duplex: bool = False,
    advance: Advance = lambda done: None,
    earlier: Earlier | None = None,
) -> bytes:
    """Any booklets, one after another. With `duplex`, each starts on a fresh sheet.

    Those that the `earlier` PDF holds are taken from it, and "auto" keeps to its engine.
    """
    every = list(booklets)
    tagged = sum(len(booklet.keeps) for booklet in every) <= _MOST_TAGGED
    digests = digest_booklets(every, paper, title, duplex, tagged) if earlier else [""] * len(every)
    if earlier and earlier.path and engine in ("auto", earlier.engine.lower()):
        if digests == earlier.digests:
            return earlier.path.read_bytes()
        engine = "typst" if earlier.engine == typst.NAME else engine

    def work(typesetter: Typesetter) -> bytes:
        whole, done = Binder(duplex=duplex, tagged=tagged), 0
        kept = earlier.cut_out() if earlier and earlier.engine == typesetter.NAME else {}
        # Two booklets may read the same, but a set of pages can be bound only once.
        found = [kept.pop(digest, None) for digest in digests]
        unset = (booklet for booklet, leaves in zip(every, found, strict=True) if not leaves)
        plans = ((None, partial(sides_of, booklet, paper)) for booklet in unset)
        with closing(Typesetting(typesetter, None, lambda: advance(done)).set(plans)) as typeset:
            for leaves in found:
                whole.add(leaves or next(typeset)[1])
                advance(done := done + 1)
        if earlier:
            note_booklets(whole, typesetter.NAME, digests)
        return whole.bound(title)

    return _on_engine(engine, notify, work)


def _on_engine(engine: Engine, notify: Notify, work: Callable[[Typesetter], T]) -> T:
    if engine == "latex" and not latex.installed():
        raise Unsettable("pdflatex is not installed.")
    if engine != "typst" and latex.installed():
        try:
            return work(latex)
        except Unsettable as error:
            if engine == "latex":
                raise
            notify(f"{error.troubles[0].cause} Typst sets it instead.")
    typst.COMPILERS.warm_up()
    return work(typst)


def _key_title(record: Record) -> str:
    return f"{record.title} (answer key)"


# What a booklet is for, and which of the record's copies it is. Half pages are set twice, as
# they share a sheet in the class's file, but not in a student's own.
Purpose = tuple[Literal["copy", "shared sheet", "own file", "key"], int]


class _Run:
    """One engine's pass over a Record. Given a `folder`, it writes each copy's own file there."""

    def __init__(
        self, record: Record, typesetter: Typesetter, advance: Advance, folder: Path | None = None
    ) -> None:
        self.record, self.typesetter, self.advance, self.folder = (
            record,
            typesetter,
            advance,
            folder,
        )
        self.names = copy_names(record) if folder and len(record.copies) > 1 else []
        questions = len(record.versions[0].questions)
        self.copies = Binder(
            duplex=record.duplex, tagged=len(record.copies) * questions <= _MOST_TAGGED
        )
        self.key = Binder(tagged=len(record.versions) * questions <= _MOST_TAGGED)
        self.stamper = Stamper(record, typesetter.NAME) if record.layout.scannable else None
        self.done = 0

    def copy_work(self) -> Iterator[tuple[Purpose, Plan]]:
        if not self.record.layout.half:
            for seat, plan in enumerate(copy_plans(self.record)):
                yield ("copy", seat), plan
            return
        for seat, plan in sheet_plans(self.record):
            yield ("shared sheet", seat), plan
        for seat, plan in enumerate(copy_plans(self.record) if self.names else ()):
            yield ("own file", seat), plan

    def key_work(self) -> Iterator[tuple[Purpose, Plan]]:
        for booklet in key_booklets(self.record, own_margins=True):
            yield ("key", 0), partial(sides_of, booklet, self.record.paper)

    def set(self, work: Iterable[tuple[Purpose, Plan]]) -> None:
        typesetting = Typesetting(self.typesetter, self.folder, lambda: self.advance(self.done))
        with closing(typesetting.set(work)) as typeset:
            for (purpose, seat), leaves in typeset:
                if purpose == "key":
                    self.key.add(leaves)
                else:
                    self._bind_copy(purpose, seat, leaves)
                self.advance(self.done)

    def _bind_copy(self, purpose: str, seat: int, leaves: Leaves) -> None:
        if self.stamper:
            blank_back = self.copies.pages % 2 if self.record.duplex else 0
            self.stamper.stamp(seat, leaves, self.copies.pages + blank_back + 1)
        if purpose != "own file":
            self.copies.add(leaves)
            self.done = seat + 1
        if purpose != "shared sheet" and self.folder and self.names:
            (self.folder / "copies").mkdir(exist_ok=True)
            own = Binder().add(leaves).bound(self.record.title)
            (self.folder / f"copies/{self.names[seat]}.pdf").write_bytes(own)
