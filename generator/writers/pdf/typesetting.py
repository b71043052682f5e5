"""Sets booklets in batches, several at a time, and checks that every page held its text."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generator.errors import StatsheetError
from generator.figures.plotting import render_plots
from generator.files import LAYOUTS
from generator.workers import Watchdog
from generator.writers.layout.imposing import LayoutJob
from generator.writers.layout.sides import Side
from generator.writers.pdf.batching import make_batches, runs_at_once, total_weight
from generator.writers.pdf.source import PageSource, Typesetter
from generator.writers.pdf.typst import MissingGlyph, run_with_boxes

if TYPE_CHECKING:
    from generator.writers.pdf.binding import Leaf

# Text may reach this far into the gap above the footer.
_TOLERANCE = 4.0
_ATTEMPTS = 6
_POLL = 0.05


class _LaidOutJob(NamedTuple):
    plan: LayoutJob
    sides: list[Side]


@dataclass(frozen=True)
class Typesetting:
    """Runs a typesetter, which may keep files in `scratch`. `wait` may raise, to stop the work.

    A character that no font has stops it, unless there is a list of the `missing` to add it to.
    """

    typesetter: Typesetter
    scratch: Path | None
    wait: Callable[[], None]
    missing: list[MissingGlyph] | None = None

    def typeset(self, plans: Iterable[LayoutJob]) -> Generator[list["Leaf"], None, None]:
        """Yield each booklet's pages. Use one before taking the next."""
        most = self.typesetter.WEIGHT_A_RUN
        laid = make_batches(self._lay_out(plans), lambda each: total_weight(each.sides), most)
        if not (first := next(laid, None)):
            return
        workers = runs_at_once(max(total_weight(each.sides) for each in first), most)
        pool, watch = ThreadPoolExecutor(workers), Watchdog()

        def start(sides: Sequence[Side]) -> tuple[PageSource, Future[bytes]]:
            source = self.typesetter.source(sides)
            return source, pool.submit(self._run, source, watch)

        try:
            # Each batch is set while the next is laid out, and only a few wait at a time.
            runs = (
                (batch, *start([side for each in batch for side in each.sides]))
                for batch in chain([first], laid)
            )
            waiting = deque(islice(runs, 2 * workers))
            while waiting:
                batch, source, run = waiting.popleft()
                waiting.extend(islice(runs, 1))
                read = self._read_booklets(source, run, [each.sides for each in batch])
                for each, (leaves, overrun) in zip(batch, read, strict=True):
                    if overrun <= _TOLERANCE:
                        yield leaves
                    else:
                        yield from self._retry_with_reserve(each, overrun, start)
        finally:
            watch.stop()
            pool.shutdown(cancel_futures=True)

    def _lay_out(self, plans: Iterable[LayoutJob]) -> Iterator[_LaidOutJob]:
        for plan in plans:
            self.wait()
            yield _LaidOutJob(plan, plan(0))

    def _run(self, source: PageSource, watch: Watchdog) -> bytes:
        typesetter = self.typesetter
        files = {
            typesetter.MAIN: source.text.encode(),
            typesetter.STYLE: (LAYOUTS / typesetter.STYLE).read_bytes(),
            **render_plots(source.drawings.items(), watch),
            **source.images,
        }
        try:
            return typesetter.run(files, watch, self.scratch)
        except MissingGlyph as error:
            if self.missing is None:
                raise
            self.missing.append(error)
            return run_with_boxes(files, watch)

    def _read_booklets(
        self, source: PageSource, run: Future[bytes], booklets: list[list[Side]]
    ) -> Iterator[tuple[list["Leaf"], float]]:
        """Wait for the run. Yield each booklet, and how far its fullest page ran over."""
        # Imported here, so that pikepdf loads while the first batch is set.
        from generator.writers.pdf.anchors import read_anchors
        from generator.writers.pdf.binding import open_leaves
        from generator.writers.pdf.glyphs import name_spare_glyphs
        from generator.writers.pdf.tagging import retag_page

        while not wait([run], _POLL).done:
            self.wait()
        fonts: set[tuple[int, int]] = set()
        with open_leaves(run.result(), self.scratch) as unread:
            for sides in booklets:
                leaves, overruns = list(islice(unread, len(sides))), []
                for leaf, side in zip(leaves, sides, strict=True):
                    leaf.side = side
                    leaf.areas, overrun = read_anchors(leaf.page, source.marks)
                    if leaf.structure is not None:
                        retag_page(leaf.pdf, leaf.structure, side)
                        name_spare_glyphs(leaf.page, fonts)
                    overruns.append(overrun)
                yield leaves, max(overruns)

    def _retry_with_reserve(
        self,
        laid: _LaidOutJob,
        overrun: float,
        start: Callable[[Sequence[Side]], tuple[PageSource, Future[bytes]]],
    ) -> Generator[list["Leaf"], None, None]:
        """Set a booklet again with less on each page, as text ran long, say in a rare script."""
        reserve = 0.0
        for _ in range(_ATTEMPTS):
            reserve += overrun + 6
            sides = laid.plan(reserve)
            for leaves, overrun in self._read_booklets(*start(sides), [sides]):
                if overrun <= _TOLERANCE:
                    yield leaves
                    return
        raise StatsheetError(
            "Some text runs off the foot of its page.",
            remedy="Shorten the longest paragraph or table, or split it in two.",
        )
