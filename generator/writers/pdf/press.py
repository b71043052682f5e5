"""Sets a Record's copies and key, or any other booklets, as PDF."""

import shutil
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, tee
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeVar

from generator.bank.option_keys import Engine
from generator.record.document import Paper, Record
from generator.record.plan import StoredPlan
from generator.writers.layout.elements import Booklet
from generator.writers.layout.headings import label_namesakes
from generator.writers.layout.imposing import LayoutJob, copy_jobs, half_page_jobs
from generator.writers.layout.key import key_booklets
from generator.writers.layout.sides import Side, booklet_sides
from generator.writers.names import copy_names
from generator.writers.pdf import latex, typst
from generator.writers.pdf.corner_codes import copy_tags
from generator.writers.pdf.seals import digest_contents, make_seal, read_seal
from generator.writers.pdf.source import Typesetter
from generator.writers.pdf.typesetting import Typesetting
from generator.writers.pdf.warming import COMPILERS
from generator.writers.tex import PdflatexError

# pikepdf is slow to import, so it waits until a typesetter is at work.
if TYPE_CHECKING:
    from generator.writers.pdf.binding import Binder, Leaf
    from generator.writers.pdf.scannable import Stamper

T = TypeVar("T")
Notify = Callable[[str], None]
# Hears how many copies, and then versions, are done. It raises Cancelled to stop the work.
Advance = Callable[[int], None]
# Tags take 100 kB of memory a question. Past this many, only the single copies keep theirs.
_MOST_TAGGED = 4000


@dataclass(frozen=True)
class PrintSummary:
    """What was printed. `pages` counts each PDF's pages, and `sheets` the paper for the copies."""

    engine: str
    pages: dict[str, int]
    sheets: int


class _Job(NamedTuple):
    """A booklet to bind, with its pages if an earlier PDF has them.

    Half pages are set twice, as they share a sheet in the class's file, but not in a student's own.
    """

    plan: LayoutJob
    digest: str
    kept: list["Leaf"] | None = None
    purpose: Literal["copy", "shared sheet", "own file", "key"] = "copy"
    seat: int = 0


class _PageOverran(Exception):
    """A page that was set without the rest of its booklet has text to pass on to the next."""


def print_record(
    record: Record,
    folder: Path,
    engine: Engine,
    notify: Notify,
    advance: Advance,
    earlier: Path | None = None,
) -> PrintSummary:
    """Write the copies, together and one by one, and the key.

    Pages that the PDFs in the `earlier` folder hold already are taken from them.
    """

    def write(typesetter: Typesetter, earlier: Path | None) -> PrintSummary:
        run = _PrintRun(record, typesetter, advance, folder, earlier)
        with run.binders:
            run.typeset(chain(run.copy_jobs(), run.key_jobs()))
            (folder / f"{record.kind}.pdf").write_bytes(run.copies.bind(record.title))
            (folder / "key.pdf").write_bytes(run.key.bind(_key_title(record)))
        if run.stamper:
            run.stamper.write_layout(folder)
        advance(len(record.copies) + len(record.versions))
        pages = {f"{record.kind}.pdf": run.copies.pages, "key.pdf": run.key.pages}
        sheets = (run.copies.pages + 1) // 2 if record.duplex else run.copies.pages
        return PrintSummary(typesetter.NAME, pages, sheets)

    def work(typesetter: Typesetter) -> PrintSummary:
        with suppress(_PageOverran):
            return write(typesetter, earlier)
        return write(typesetter, None)

    return _run_on_engine(engine, notify, work)


def copies_pdf(record: Record, engine: Engine, notify: Notify, advance: Advance) -> bytes:
    """Return the students' copies as one PDF."""

    def work(typesetter: Typesetter) -> bytes:
        run = _PrintRun(record, typesetter, advance)
        run.typeset(run.copy_jobs())
        return run.copies.bind(record.title)

    return _run_on_engine(engine, notify, work)


def key_pdf(record: Record, engine: Engine, notify: Notify, advance: Advance) -> bytes:
    def work(typesetter: Typesetter) -> bytes:
        run = _PrintRun(record, typesetter, advance)
        run.typeset(run.key_jobs())
        return run.key.bind(_key_title(record))

    return _run_on_engine(engine, notify, work)


class Printable(Protocol):
    """Pages of so many `keeps`, laid out only if they must be set. `source` decides them."""

    @property
    def source(self) -> object: ...

    @property
    def keeps(self) -> int: ...

    def plan(self, paper: Paper, reserve: float) -> list[Side]: ...


class Postponed(NamedTuple):
    """A booklet that is made only if it must be set."""

    source: object
    keeps: int
    make: Callable[[], Booklet]

    @classmethod
    def of(cls, booklet: Booklet) -> "Postponed":
        return cls(booklet, len(booklet.keeps), lambda: booklet)

    def plan(self, paper: Paper, reserve: float) -> list[Side]:
        return booklet_sides(self.make(), paper, reserve)


def booklets_pdf(
    booklets: Iterable[Booklet | Printable],
    paper: Paper,
    title: str,
    engine: Engine,
    notify: Notify,
    *,
    duplex: bool = False,
    advance: Advance = lambda done: None,
    earlier: Path | None = None,
    boxes: bool = False,
) -> bytes:
    """Return the booklets as one PDF. With `duplex`, each starts on a fresh sheet.

    Those that the `earlier` PDF holds are taken from it, and "auto" keeps to its engine. With
    `boxes`, a character that no font has is printed as a box, so that it stops nobody's pages.
    """
    every = [Postponed.of(each) if isinstance(each, Booklet) else each for each in booklets]
    tagged = sum(booklet.keeps for booklet in every) <= _MOST_TAGGED
    digests = [digest_contents(booklet.source, paper, title, duplex) for booklet in every]
    if earlier and (seal := read_seal(earlier)) and engine in ("auto", seal.engine.lower()):
        if seal == make_seal(seal.engine, digests):
            return earlier.read_bytes()
        engine = "typst" if seal.engine == typst.NAME else engine

    def work(typesetter: Typesetter) -> bytes:
        whole = _make_binder(typesetter.NAME, duplex=duplex, tagged=tagged, earlier=earlier)
        done = 0
        jobs = (
            _Job(partial(booklet.plan, paper), digest, whole.kept.pop(digest, None))
            for booklet, digest in zip(every, digests, strict=True)
        )
        missing: list[typst.MissingGlyph] = []
        typesetting = Typesetting(
            typesetter, None, lambda: advance(done), missing if boxes else None
        )
        with closing(whole), closing(_fetch_pages(jobs, typesetting)) as fetched:
            for job, leaves in fetched:
                # A page that may have a box is set again next time, when there may be a font.
                whole.add(leaves, "" if missing else job.digest)
                advance(done := done + 1)
            for trouble in missing[0].troubles if missing else ():
                notify(f"{trouble.cause} It is printed as a box. {trouble.remedy}")
            return whole.bind(title)

    return _run_on_engine(engine, notify, work)


def _make_binder(engine: str, **options: Any) -> "Binder":
    from generator.writers.pdf.binding import Binder

    return Binder(engine, **options)


def _fetch_pages(
    jobs: Iterable[_Job], typesetting: Typesetting
) -> Generator[tuple[_Job, list["Leaf"]], None, None]:
    """Yield each job with its pages, setting those that were not kept."""
    jobs, ahead = tee(jobs)
    with closing(typesetting.typeset(job.plan for job in ahead if not job.kept)) as typeset:
        for job in jobs:
            yield job, job.kept or next(typeset)


def _run_on_engine(engine: Engine, notify: Notify, work: Callable[[Typesetter], T]) -> T:
    if engine == "latex" and not latex.installed():
        raise PdflatexError("pdflatex is not installed.")
    if engine != "typst" and latex.installed():
        try:
            return work(latex)
        except PdflatexError as error:
            if engine == "latex":
                raise
            notify(f"{error.troubles[0].cause} Typst sets it instead.")
    COMPILERS.warm_up()
    return work(typst)


def _key_title(record: Record) -> str:
    return f"{record.title} (answer key)"


def _digest_copies(record: Record) -> list[str]:
    """Return a digest of all that each copy prints. A version's code stands for its questions."""
    look = replace(record, versions=(), copies=(), others=(), set_aside=(), plan=StoredPlan())
    shared = digest_contents(replace(look, key="", seed=0))
    handouts = zip(label_namesakes(record).handouts(), copy_tags(record), strict=True)
    # A code leaves out whether options are linked, which decides if one may be dropped.
    return [
        digest_contents(shared, copy, version if copy.fewer_choices else version.code, tags)
        for (copy, version), tags in handouts
    ]


def _plan_page(side: Side, reserve: float) -> list[Side]:
    if reserve:
        raise _PageOverran
    return [side]


class _PrintRun:
    """One engine's pass over a Record. Given a `folder`, it writes each copy's own file there."""

    def __init__(
        self,
        record: Record,
        typesetter: Typesetter,
        advance: Advance,
        folder: Path | None = None,
        earlier: Path | None = None,
    ) -> None:
        self.record, self.advance, self.folder = record, advance, folder
        self.engine, self.done = typesetter.NAME, 0
        self.typesetting = Typesetting(typesetter, folder, lambda: advance(self.done))
        self.names = copy_names(record) if folder and len(record.copies) > 1 else []
        self.earlier, self.binders = earlier, ExitStack()
        self.own_files = {read_seal(p): p for p in earlier.glob("copies/*.pdf")} if earlier else {}

    def _open_binder(self, name: str, booklets: int, *, duplex: bool) -> "Binder":
        tagged = booklets * len(self.record.versions[0].questions) <= _MOST_TAGGED
        earlier = self.earlier and self.earlier / f"{name}.pdf"
        binder = _make_binder(self.engine, duplex=duplex, tagged=tagged, earlier=earlier)
        return self.binders.enter_context(closing(binder))

    @cached_property
    def copies(self) -> "Binder":
        record = self.record
        return self._open_binder(record.kind, len(record.copies), duplex=record.duplex)

    @cached_property
    def key(self) -> "Binder":
        return self._open_binder("key", len(self.record.versions), duplex=False)

    @cached_property
    def stamper(self) -> "Stamper | None":
        if not self.record.layout.scannable:
            return None
        from generator.writers.pdf.scannable import Stamper

        return Stamper(self.record, self.engine)

    def copy_jobs(self) -> Iterator[_Job]:
        digests, half = _digest_copies(self.record), self.record.layout.half
        for seat, plan in half_page_jobs(self.record) if half else ():
            yield _Job(plan, "", None, "shared sheet", seat)
        for seat, plan in enumerate(copy_jobs(self.record) if self.names or not half else ()):
            digest = digests[seat]
            has_file = not self.names or make_seal(self.engine, [digest]) in self.own_files
            kept = self.copies.kept.pop(digest, None) if self.earlier and has_file else None
            yield _Job(plan, digest, kept, "own file" if half else "copy", seat)

    def key_jobs(self) -> Iterator[_Job]:
        """A grid of 300 students is one booklet, so an earlier key is kept page by page."""
        kept = self.key.kept if self.earlier else {}
        by_page = bool(kept)
        for booklet in key_booklets(self.record, own_margins=True):
            plan = partial(booklet_sides, booklet, self.record.paper)
            if not by_page:
                yield _Job(plan, "", None, "key")
            for side in plan(0) if by_page else ():
                digest = digest_contents(side)
                yield _Job(partial(_plan_page, side), digest, kept.pop(digest, None), "key")

    def typeset(self, jobs: Iterable[_Job]) -> None:
        with closing(_fetch_pages(jobs, self.typesetting)) as fetched:
            for job, leaves in fetched:
                if job.purpose == "key":
                    for leaf in leaves:
                        self.key.add([leaf], job.digest or digest_contents(leaf.side))
                else:
                    self._bind_copy(job, leaves)
                self.advance(self.done)

    def _bind_copy(self, job: _Job, leaves: list["Leaf"]) -> None:
        if self.stamper and not job.kept:
            self.stamper.stamp(job.seat, leaves)
        if job.purpose != "own file":
            self.copies.add(leaves, job.digest)
            self.done = job.seat + 1
        if self.stamper:
            self.stamper.list_areas(job.seat, leaves, self.copies.pages - len(leaves) + 1)
        if job.purpose != "shared sheet" and self.folder and self.names:
            path = self.folder / f"copies/{self.names[job.seat]}.pdf"
            path.parent.mkdir(exist_ok=True)
            if job.kept:
                shutil.copyfile(self.own_files[make_seal(self.engine, [job.digest])], path)
            else:
                own = _make_binder(self.engine).add(leaves, job.digest)
                path.write_bytes(own.bind(self.record.title))
