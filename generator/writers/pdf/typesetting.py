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
from generator.workers import Watch
from generator.writers.layout.imposing import Plan
from generator.writers.layout.sides import Side
from generator.writers.pdf.batching import batches, runs_at_once, weight
from generator.writers.pdf.source import Source, Typesetter

if TYPE_CHECKING:
    from generator.writers.pdf.binding import Leaf

# Text may reach this far into the gap above the footer.
_TOLERANCE = 4.0
_ATTEMPTS = 6
_POLL = 0.05


class _Laid(NamedTuple):
    plan: Plan
    sides: list[Side]


@dataclass(frozen=True)
class Typesetting:
    """`scratch` is where a typesetter may keep files. `wait` may raise, to stop the work."""

    typesetter: Typesetter
    scratch: Path | None
    wait: Callable[[], None]

    def set(self, plans: Iterable[Plan]) -> Generator[list["Leaf"], None, None]:
        """Yield each booklet's pages. Use one before taking the next."""
        most = self.typesetter.WEIGHT_A_RUN
        laid = batches(self._laid(plans), lambda each: weight(each.sides), most)
        if not (first := next(laid, None)):
            return
        workers = runs_at_once(max(weight(each.sides) for each in first), most)
        pool, watch = ThreadPoolExecutor(workers), Watch()

        def start(sides: Sequence[Side]) -> tuple[Source, Future[bytes]]:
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
                read = self._read(source, run, [each.sides for each in batch])
                for each, (leaves, overrun) in zip(batch, read, strict=True):
                    if overrun <= _TOLERANCE:
                        yield leaves
                    else:
                        yield from self._again(each, overrun, start)
        finally:
            watch.stop()
            pool.shutdown(cancel_futures=True)

    def _laid(self, plans: Iterable[Plan]) -> Iterator[_Laid]:
        for plan in plans:
            self.wait()
            yield _Laid(plan, plan(0))

    def _run(self, source: Source, watch: Watch) -> bytes:
        typesetter = self.typesetter
        files = {
            typesetter.MAIN: source.text.encode(),
            typesetter.STYLE: (LAYOUTS / typesetter.STYLE).read_bytes(),
            **render_plots(source.drawings.items(), watch),
            **source.images,
        }
        return typesetter.run(files, watch, self.scratch)

    def _read(
        self, source: Source, run: Future[bytes], booklets: list[list[Side]]
    ) -> Iterator[tuple[list["Leaf"], float]]:
        """Each booklet, and how far its fullest page ran over."""
        # Imported here, so that pikepdf loads while the first batch is set.
        from generator.writers.pdf.anchors import read_marks
        from generator.writers.pdf.binding import open_leaves

        while not wait([run], _POLL).done:
            self.wait()
        with open_leaves(run.result(), self.scratch) as unread:
            for sides in booklets:
                leaves, overruns = list(islice(unread, len(sides))), []
                for leaf, side in zip(leaves, sides, strict=True):
                    leaf.side = side
                    leaf.areas, overrun = read_marks(leaf.page, source.marks)
                    overruns.append(overrun)
                yield leaves, max(overruns)

    def _again(
        self,
        laid: _Laid,
        overrun: float,
        start: Callable[[Sequence[Side]], tuple[Source, Future[bytes]]],
    ) -> Generator[list["Leaf"], None, None]:
        """Text ran longer than predicted, as in an unusual script, so each page holds less."""
        reserve = 0.0
        for _ in range(_ATTEMPTS):
            reserve += overrun + 6
            sides = laid.plan(reserve)
            for leaves, overrun in self._read(*start(sides), [sides]):
                if overrun <= _TOLERANCE:
                    yield leaves
                    return
        raise StatsheetError(
            "Some text runs off the foot of its page.",
            remedy="Shorten the longest paragraph or table, or split it in two.",
        )
