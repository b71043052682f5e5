"""Puts scanned pages on their papers, and accounts for the rest."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from generator.marking.editions import QuizEdition
from generator.marking.marks import AnswerEntry, Paper, PaperPage, Response
from generator.marking.papers import Pile, merge_papers
from generator.marking.scanned import Outcome, ScannedPage, Skipped, StrayPage, split_cut

_STRAYS = {"foreign": "is from another quiz.", "unreadable": "could not be read."}


def find_pages_read(pile: Pile, pictures: Collection[str]) -> set[str]:
    """Return the fingerprints of the pages that reading again could add nothing to.

    Those are blank, or on a paper with all of their `pictures`. Any other may read better now.
    """
    there = {"", *pictures}

    def are_there(*names: str) -> bool:
        return there.issuperset(split_cut(name)[0] for name in names)

    read = {stray.fingerprint for stray in pile.strays if stray.kind == "blank"}
    for paper in pile.papers.values():
        crops = (crop for entry in paper.answers.values() for crop in entry.crops + entry.boxes)
        if are_there(*crops):
            read |= {p.fingerprint for p in paper.pages if are_there(p.image, p.name_crop)}
    # The further sheets in one photo have its fingerprint, then a dot and their number.
    sheets = {name.removesuffix("-page.jpg") for name in there if name.endswith("-page.jpg")}
    return read - {sheet.partition(".")[0] for sheet in sheets - read}


def add_pages(pile: Pile, editions: Sequence[QuizEdition], pages: Iterable[Outcome]) -> int:
    """Put each page on its paper, and return how many had been read before."""
    placed = {page.fingerprint for paper in pile.papers.values() for page in paper.pages}
    students = pile.students()
    again = 0
    for page in pages:
        if isinstance(page, Skipped) or page.fingerprint in placed:
            again += 1
            if isinstance(page, ScannedPage):
                _renew_crops(pile, page)
            continue
        pile.strays = [each for each in pile.strays if each.fingerprint != page.fingerprint]
        if isinstance(page, StrayPage):
            pile.strays.append(page)
            continue
        placed.add(page.fingerprint)
        edition = editions[page.edition]
        copy = edition.record.copies[page.copy]
        version = next(each for each in edition.record.versions if each.label == copy.version)
        # Many students may hold an unnamed copy, and the order of a pile proves nothing.
        student = copy.student and students[pile.holder(version, copy.student.key)]
        if student and copy.student and not pile.papers_of(copy.student.key):
            # Its owner may since have sat a reprint of the copy that a classmate took.
            taken = pile.find_paper(student.key, version)
            student = None if taken and taken.answers.keys() & page.answers.keys() else student
        paper = pile.paper_for(student, edition, version)
        pile.put(merge_papers(paper, _as_paper(page, paper)))
    return again


def _renew_crops(pile: Pile, page: ScannedPage) -> None:
    """Name the crops of a page that was read again, as an earlier release named them otherwise."""
    for paper in list(pile.papers.values()):
        if all(each.fingerprint != page.fingerprint for each in paper.pages):
            continue
        for name, reading in page.answers.items():
            entry = paper.entry(name)
            crops = (reading.crop if is_of_page(c, [page.fingerprint]) else c for c in entry.crops)
            paper = paper.with_entry(name, replace(entry, crops=tuple(crops)))
        pages = (
            replace(each, name_crop=page.name_crop)
            if each.fingerprint == page.fingerprint
            else each
            for each in paper.pages
        )
        pile.put(replace(paper, pages=tuple(pages)))


def _as_paper(page: ScannedPage, paper: Paper) -> Paper:
    answers = {
        name: AnswerEntry(
            heard=(Response(reading.letter, "scan", page.place),) if reading.letter else (),
            crops=(reading.crop,) if reading.crop else (),
            doubt=reading.doubt,
            boxes=(reading.box,) if reading.box else (),
            written=reading.written,
            likely=reading.likely,
        )
        for name, reading in page.answers.items()
    }
    whence = page.number, page.count, page.place, page.fingerprint
    stored = PaperPage(*whence, page.image, page.name_crop, tuple(page.answers))
    return replace(paper, answers=answers, pages=(stored,))


def is_of_page(picture: str, fingerprints: Collection[str]) -> bool:
    """Say whether a picture in the folder of scans was cut from one of these pages."""
    steps = picture.split("-")
    return any("-".join(steps[:end]) in fingerprints for end in range(1, len(steps)))


def missing_pages(paper: Paper) -> list[int]:
    """Return the numbers of the pages that a student's scanned paper lacks."""
    count = max((page.count for page in paper.pages if paper.student), default=0)
    return sorted(set(range(1, count + 1)) - {page.number for page in paper.pages})


def page_troubles(paper: Paper, who: str) -> Iterator[str]:
    """Yield a sentence for each of a student's pages that is missing, or came twice."""
    for number in missing_pages(paper):
        yield f"{who}: page {number} is missing."
    for number in sorted({page.number for page in paper.pages if paper.student}):
        places = [page.place for page in paper.pages if page.number == number]
        if len(places) > 1:
            times = "twice" if len(places) == 2 else f"{len(places)} times"
            yield f"{who}: page {number} was scanned {times} ({' and '.join(places)})."


def stray_trouble(stray: StrayPage) -> str:
    """Return a sentence about a stray page, or "" for a blank one, which is no trouble."""
    what = _STRAYS.get(stray.kind)
    return f"{stray.place} {what} {stray.cause}".strip() if what else ""
