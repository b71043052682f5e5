"""Names what an online quiz cannot hold of this Record."""

from collections.abc import Callable, Iterator, Sequence

from generator.record.answers import Number, Sketch
from generator.record.document import Part, Record
from generator.words import pluralise
from generator.writers.layout.content import sections_to_print
from generator.writers.online.items import Pool


def list_names(names: Sequence[str | int]) -> str:
    """Return a phrase such as "question 3" or "questions 3, 4b"."""
    return f"{pluralise(len(names), 'question')} {', '.join(map(str, names))}"


def find_pool_names(pools: Sequence[Pool], test: Callable[[Part], object]) -> list[str]:
    return [p.name for p in pools if any(test(part) for item in p.variants for part in item.parts)]


def common_notices(system: str, record: Record, pools: Sequence[Pool]) -> Iterator[str]:
    """Yield a notice for each thing that neither Canvas nor Moodle can hold."""
    if left_out := _print_only_content(record):
        yield f"Left out of the {system} file: {', '.join(left_out)}."
    if any(copy.student for copy in record.copies):
        yield f"{system} picks each student's variants at random, not those of their printed copy."
    if any(copy.large_print for copy in record.copies):
        yield f"Large print is not kept. In {system}, a student can zoom the page."
    if any(copy.fewer_choices for copy in record.copies):
        yield f"Fewer choices are not kept. In {system}, every student sees every option."
    if len({frozenset(q.slot for q in version.questions) for version in record.versions}) > 1:
        yield f"The copies hold different questions. In {system}, every student is asked them all."
    if linked := {pool.number for pool in pools if pool.label and len(pool.variants) > 1}:
        yield (
            f"{system} picks each part on its own in {list_names(sorted(linked))}, so a "
            "student's parts may have different data. Each part stands alone."
        )
    if sketches := find_pool_names(pools, lambda part: isinstance(part.answer, Sketch)):
        yield (
            f"Students cannot draw in {system}. They describe the sketch or attach a photo in "
            f"{list_names(sketches)}."
        )
    if numbers := find_pool_names(pools, _credits_working):
        yield (
            f"{system} grades the final number alone, with no credit for method or "
            f"follow-through, in {list_names(numbers)}."
        )


def _credits_working(part: Part) -> bool:
    return isinstance(part.answer, Number) and (len(part.rubric) > 1 or bool(part.grading))


def _print_only_content(record: Record) -> list[str]:
    names = []
    for section in sections_to_print(record, record.versions[0]):
        title = f'"{section.title}"' if section.title else "a section"
        if not section.questions:
            names += [title] if section.notes or section.example else []
            continue
        if section.notes:
            names.append(f"the instructions of {title}")
        if section.example:
            names.append(f"the worked example of {title}")
    if any(section.title and section.questions for section in record.versions[0].sections):
        names.append("the section headings")
    return list(dict.fromkeys(names))
