"""progress.csv, and the pages of progress.pdf: one for each student, and about nobody else."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from decimal import Decimal
from itertools import chain

from generator.marking.progress import (
    LEAST_ANSWERS,
    CoursePart,
    Progress,
    Standing,
    StudentProgress,
    ranked,
    returning_mistakes,
    unit_name,
)
from generator.marking.statistics import RETEACH_BELOW
from generator.marking.tables import format_points, write_csv
from generator.record.blocks import Rich, bold, italic
from generator.record.document import Paper
from generator.record.measure import clip_text, ems
from generator.record.plain import plain_text
from generator.words import count_of, spell_number
from generator.writers.layout.elements import (
    PAPER,
    Booklet,
    Chunk,
    Columns,
    Element,
    Keep,
    Measure,
    Rule,
    Space,
    TextBox,
    Trim,
    page_measure,
)
from generator.writers.layout.headings import footer_text, heading
from generator.writers.layout.heights import height

TITLE = "Progress report"
_COLUMNS = "student,student_id,unit,part,points,out_of"
_SIZE, _FOOTER_SIZE = 10.5, 8.5
_MOST_NAMED = 3
# The sizes of text and table, the ems between rows, and the columns. The first that fits is used.
_LAYOUTS = (
    *((10, 10, 0.35, 1), (10, 9.5, 0.1, 1), (9.5, 8.5, 0.35, 2), (9, 8, 0.2, 2)),
    *((9, 8, 0, 2), (8.5, 7, 0, 2), (8, 6, 0, 2)),
)
_LONGEST_MISTAKE = 190
_BAR, _GUTTER = 90.0, 18.0
_TOO_LITTLE = "too early"

Row = tuple[str, Standing | None]


def format_sum(points: float) -> str:
    return format_points(Decimal(f"{points:.2f}"))


def progress_csv(progress: Progress) -> bytes:
    """Return each student's points in each part, unweighted, so that they add up to the scores."""
    rows = []
    for each in progress.students:
        who = each.student.name if each.student.id else each.label, each.student.id
        for part in progress.parts:
            if own := each.parts.get(part):
                points = format_sum(own.points), format_sum(own.out_of)
                rows.append((*who, part.unit, str(part.number or ""), *points))
    return write_csv(_COLUMNS, rows)


def student_page(progress: Progress, student: StudentProgress, paper: Paper, word: str) -> Booklet:
    """Return a student's page. `word` is what the course calls a point."""
    measure = page_measure(paper, _SIZE)
    name = TextBox((bold(student.label),), 1.55 * _SIZE, heading=1)
    top = measure.text((f"{TITLE}  ·  {progress.name}",)), measure.gap(0.2), name
    lead = measure.text((_describe_work(student, word),))
    head: Chunk = (*top, Rule(above=3, weight=1.2), measure.gap(0.6), lead)
    rows, content = list(_rows(progress, student)), [head]
    for text_size, table_size, gap, columns in _LAYOUTS if rows else ():
        text = page_measure(paper, text_size)
        table = _table(rows, replace(text, size=table_size), word, gap, columns)
        sections = _highlights(progress, student, text), _mistakes(progress, student, text)
        whole = [*heading("Each part of the course", text), *table]
        content = [head, *((Space(text_size), *each) for each in (*sections, whole) if each)]
        if height(chain(*content), measure.right) <= Trim(*PAPER[paper]).room - _SIZE:
            break
    keeps = (Keep((each,)) for each in content)
    footer = footer_text([TITLE, student.label], measure, _FOOTER_SIZE)
    return Booklet(tuple(keeps), footer, _FOOTER_SIZE)


def _format_day(moment: datetime) -> str:
    day = moment.astimezone()
    return f"{day.day} {day:%B %Y}"


def _describe_work(student: StudentProgress, word: str) -> str:
    sat = [each.quiz.date for each in student.sittings if each.paper.tallies]
    if not sat:
        return "No work has been marked yet."
    first, last = _format_day(sat[0]), _format_day(sat[-1])
    when = f"on {first}" if first == last else f"from {first} to {last}"
    waiting = " Answers that are still to be marked are left out." if student.open else ""
    if student.has_credit:
        waiting += f" {word.title()}s that were given to everyone do not raise a level."
    if any(each.level is None for each in student.parts.values()):
        waiting += f" A part needs {spell_number(LEAST_ANSWERS)} marked answers to have a level."
    return (
        f"From {count_of(len(sat), 'paper')}, marked {when}. A level is the share of the {word}s "
        f"earned, with later work counting for more. Missed work does not lower it.{waiting}"
    )


def _highlights(progress: Progress, student: StudentProgress, measure: Measure) -> list[Element]:
    if not (known := list(ranked(student.parts))):
        return [measure.text(("It is too early to name strong or weak parts.",))]
    cell = measure.cell((measure.room - _GUTTER) / 2)

    def column(title: str, parts: list[tuple[CoursePart, Standing]], none: str) -> list[Element]:
        lines = (
            _line((clip_text(progress.title(p), cell.room / cell.size - 4),), f"{s.level}%", cell)
            for p, s in parts[:_MOST_NAMED]
        )
        return [*heading(title, cell), *(lines if parts else [cell.text((none,))])]

    strong = [each for each in reversed(known) if not each[1].is_weak]
    weak = [each for each in known if each[1].is_weak]
    left = column("Going well", strong, f"No level has reached {RETEACH_BELOW}% yet.")
    right = column("To work on", weak, f"No level is below {RETEACH_BELOW}%.")
    return [_side_by_side(left, right, cell)]


def _line(text: Rich, end: str, measure: Measure) -> Element:
    wide = 3 * measure.size
    figure = TextBox((end,), measure.size, align="right")
    return Columns(((measure.room - wide, (TextBox(text, measure.size),)), (wide, (figure,))))


def _side_by_side(left: Sequence[Element], right: Sequence[Element], cell: Measure) -> Element:
    return Columns(((cell.room, tuple(left)), (_GUTTER, ()), (cell.room, tuple(right))))


def _mistakes(progress: Progress, student: StudentProgress, measure: Measure) -> list[Element]:
    lines: list[Element] = []
    for each in returning_mistakes([student])[:_MOST_NAMED]:
        words = plain_text(each.text)
        text = each.text if len(words) <= _LONGEST_MISTAKE else (f"{words[:_LONGEST_MISTAKE]}…",)
        where = bold(f"{progress.title(each.part)}, on {each.quizzes} papers: ")
        lines += measure.text((where, *text)), measure.gap(0.25)
    return [*heading("Mistakes that keep coming back", measure), *lines[:-1]] if lines else []


def _rows(progress: Progress, student: StudentProgress) -> Iterator[Row]:
    """Yield each unit's heading, and then its parts."""
    for unit, parts in progress.units.items():
        if own := [part for part in parts if part in student.parts]:
            yield unit_name(unit) if unit else "Outside the units", None
            yield from ((progress.title(part), student.parts[part]) for part in own)


def _table(rows: list[Row], measure: Measure, word: str, gap: float, columns: int) -> list[Element]:
    if columns == 1:
        return _table_column(rows, measure, word, gap, bars=True)
    starts = (at for at, (_, own) in enumerate(rows) if own is None)
    half = min(starts, key=lambda at: abs(2 * at - len(rows))) or len(rows) // 2
    cell, sides = measure.cell((measure.room - _GUTTER) / 2), (rows[:half], rows[half:])
    left, right = (_table_column(own, cell, word, gap, bars=False) for own in sides)
    return [_side_by_side(left, right, cell)]


def _format_points(own: Standing) -> str:
    return f"{format_sum(own.points)} of {format_sum(own.out_of)}"


def _table_column(
    rows: list[Row], measure: Measure, word: str, gap: float, *, bars: bool
) -> list[Element]:
    size, widest = measure.size, max((ems(_format_points(s)) for _, s in rows if s), default=0)
    points_room, level_room = max(4, widest + 0.8) * size, 4.8 * size
    room = measure.room - points_room - level_room - (_BAR + size if bars else 0)

    def line(title: Rich, points: Rich, level: Rich, share: float = 0) -> Element:
        cells: list[tuple[float, tuple[Element, ...]]] = [
            (room, (TextBox(title, size),)),
            (points_room, (TextBox(points, size, align="right"),)),
            (level_room, (TextBox(level, size, align="right"),)),
        ]
        if bars and share >= 0.01:
            cells += (size, ()), (_BAR * share, (Rule(above=0.85 * size, weight=0.55 * size),))
        return Columns(tuple(cells))

    lines = [line((italic("Part"),), (italic(f"{word.title()}s"),), (italic("Level"),))]
    for title, own in rows:
        lines.append(Space(gap * size))
        if own is None:
            lines += Space(0.3 * size), TextBox((bold(title),), size)
            continue
        name = (clip_text(title, room / size / 1.03),)
        points = (_format_points(own),)
        if own.level is None:
            lines.append(line(name, points, (italic(_TOO_LITTLE),)))
        else:
            level = f"{own.level}%"
            lines.append(line(name, points, (bold(level) if own.is_weak else level,), own.share))
    return lines
