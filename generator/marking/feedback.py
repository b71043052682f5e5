"""The feedback slips: each student's mistakes, with the working in their own numbers."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial
from itertools import filterfalse

from generator.inputs.responses.cells import read_letter
from generator.marking.book import Markbook, Script
from generator.marking.judge import judge
from generator.marking.report import SIZE, end_sentence
from generator.marking.scoring import Mark
from generator.record.answer_text import completed_table, other_answers, with_unit
from generator.record.answers import Calculated, Cells, Choice, Written
from generator.record.blocks import Paragraph, Rich, bold, italic
from generator.record.measure import clip_text
from generator.record.plain import format_number, plain_text
from generator.stats.rounding import trim_zeros
from generator.writers.layout.density import LARGE_PRINT
from generator.writers.layout.elements import (
    Booklet,
    Element,
    Keep,
    Measure,
    Rule,
    Space,
    TextBox,
    page_measure,
)
from generator.writers.layout.flow import flow_blocks, join_with_gap, place_plot
from generator.writers.layout.headings import footer_text
from generator.writers.pdf.press import Postponed
from generator.writers.stand_ins import rename_people

_LONGEST_QUOTE = 80
_SMALL = 8.5
# Presentation selectors, skin tones, keycaps, flags' tags, and the joiner between two emoji.
_EMOJI_STYLING = re.compile(
    "[\ufe0e\ufe0f\u20e3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
    "|\u200d(?=[\u2600-\u2bff\U0001f000-\U0001faff])"
)


def feedback_booklets(book: Markbook) -> Iterator[Postponed]:
    """Yield each named paper's slip."""
    for script in book.sat:
        if script.student:
            # A script's marks follow from these alone.
            judged_by = script.edition.id, script.quiz.id, sorted(book.removed), script.credited
            source = judged_by, script.paper, book.called(script), _final_grade(book, script)
            yield Postponed(source, 1 + len(script.marks), partial(_slip, book, script))


def _final_grade(book: Markbook, script: Script) -> str:
    grade = book.grades[script.key] if book.first else None
    if not grade or grade.score is None or grade.first is None:
        return ""
    now = _format_score(grade.score, grade.out_of)
    if grade.score == grade.first:
        return f"Your score for the quiz stays at {now}."
    first = format_number(trim_zeros(grade.first))
    return f"Your score for the quiz goes up from {first} to {now}."


def _slip(book: Markbook, script: Script) -> Booklet:
    record = script.edition.record
    copy, _ = script.edition.dealt.get(script.key, (None, None))
    measure = page_measure(record.paper, LARGE_PRINT.size if copy and copy.large_print else SIZE)
    small = measure.size if measure.is_large else _SMALL
    score = "Some answers are not marked yet."
    if script.score is not None:
        unit = ", by the sections’ weights" if script.is_weighted else f" {record.point_word}s"
        score = _format_score(script.score, script.out_of) + unit
    name, gap = book.called(script), 0.5 * measure.size
    facts = filter(None, (record.title, record.layout.header, script.version.code))
    head: list[Element] = [
        TextBox(("Feedback for ", bold(name), f"  ·  {score}"), 1.15 * measure.size, heading=1),
        TextBox(("  ·  ".join(facts),), small),
        Rule(above=2, weight=0.5),
    ]
    if final := _final_grade(book, script):
        head += Space(gap), measure.text((final,))
    if right := [mark.name for mark in script.marks if _needs_no_words(mark)]:
        names = "every answer" if len(right) == len(script.marks) else ", ".join(right)
        head += Space(gap), measure.text((bold("Right: "), f"{names}."))
    keeps = [Keep((tuple(head),))]
    shown = (mark for mark in script.answers if mark.part.points or mark.entry.comment.strip())
    for mark in filterfalse(_needs_no_words, shown):
        # The teacher's words are about real people, so they take no stand-in names.
        renamed = replace(rename_people(mark, mark.question, script.student), entry=mark.entry)
        keeps.append(Keep((tuple(_answer_elements(renamed, measure)),), gap))
    footer = footer_text([name, script.version.code], measure, small)
    return Booklet(tuple(keeps), footer, small)


def _needs_no_words(mark: Mark) -> bool:
    has_news = mark.verdict.followed or mark.is_credited or mark.entry.comment.strip()
    return mark.verdict.status == "right" and not has_news


def _format_score(points: Decimal, out_of: Decimal) -> str:
    return f"{format_number(trim_zeros(points))} of {format_number(trim_zeros(out_of))}"


def _answer_elements(mark: Mark, page: Measure) -> list[Element]:
    hang = 2.6 * page.size
    measure, verdict = page.indent_by(hang), mark.verdict
    earned = "Not marked yet."
    if verdict.points is not None:
        earned = f"{_format_score(verdict.points, mark.part.points)}."
    if not mark.part.points:
        earned = "Not counted."
    title = plain_text(end_sentence((mark.question.title,)))
    line: Rich = (bold(earned), " ", italic(title), *_response_text(mark))
    groups: list[list[Element]] = [[TextBox(line, page.size, hang, (bold(mark.name),), hang)]]
    for comment in filter(None, map(_printable, mark.entry.comments)):
        groups.append([measure.text((bold("Your teacher says: "), comment))])
    if verdict.followed:
        groups.append([measure.text(("That follows correctly from your own earlier answer.",))])
    if mark.is_credited:
        groups.append([measure.text((verdict.note,))])
    groups += [[measure.text((bold("The mistake: "), *each.mistake))] for each in verdict.mistaken]
    if isinstance(mark.part.answer, Cells):
        groups += [[measure.text(line)] for line in _cell_notes(mark, mark.part.answer)]
    elif mark.is_lost and mark.entry.ruling and (ticks := mark.entry.ruling.ticks):
        missed = (each for at, each in enumerate(mark.part.rubric) if at not in ticks)
        groups += [[measure.text((bold("Missing: "), *each.text))] for each in missed]
    if mark.is_lost or verdict.followed:
        # Rounding may be what went wrong, unless the cause is known.
        is_explained = verdict.mistaken or verdict.followed or verdict.status == "blank"
        if (rounding := mark.part.rounding) and rounding.precision and not is_explained:
            groups.append([measure.text((bold("As asked: "), rounding.sentence))])
        groups += [_right_answer(mark, measure), flow_blocks(mark.part.solution, measure)]
    return join_with_gap(groups, measure.gap(0.2))


def _printable(comment: str) -> str:
    """Return a comment with each emoji named, as few computers have a font that prints them."""

    def spell(char: str) -> str:
        is_wide = unicodedata.category(char) == "So" and unicodedata.east_asian_width(char) == "W"
        is_emoji = is_wide or 0x1F000 <= ord(char) <= 0x1FAFF
        return f"[{unicodedata.name(char, 'emoji').lower()}]" if is_emoji else char

    return "".join(map(spell, _EMOJI_STYLING.sub("", " ".join(comment.split()))))


def _response_text(mark: Mark) -> Rich:
    if mark.verdict.status == "blank":
        return (" You left this blank.",)
    if not mark.response or mark.verdict.status == "open":
        return ()
    answer, letter = mark.part.answer, read_letter(mark.response)
    if isinstance(answer, Choice) and letter in dict(answer.lettered()):
        return (" You chose ", *_option_text(answer, letter))
    is_sound = not mark.entry.ruling or judge(mark.part, mark.response).status != "open"
    if isinstance(answer, Calculated) and (is_sound or mark.verdict.number is not None):
        written = re.sub(r"(?<![\w%])-", "−", mark.response).replace("<=", "≤").replace(">=", "≥")
        return (f" You wrote {clip_text(written.removesuffix('.'), _LONGEST_QUOTE)}.",)
    return ()


def _cell_notes(mark: Mark, answer: Cells) -> Iterator[Rich]:
    """Name the cells of a partly right table that lost their share, and those that followed on."""
    if mark.verdict.status != "partial" or not (earned := mark.earned_cells):
        return
    lost = [
        f"({b.name})" for b, is_right in zip(answer.blanks, earned, strict=True) if not is_right
    ]
    yield bold("Cells to look at again: "), f"{'; '.join(lost)}."
    cells = zip(answer.blanks, mark.verdict.pieces.values(), strict=True)
    if followed := [f"({blank.name})" for blank, each in cells if each.followed]:
        yield bold("Right, from your own earlier numbers: "), f"{'; '.join(followed)}."


def _option_text(answer: Choice, letter: str) -> Rich:
    block = dict(answer.lettered())[letter].content[0]
    return (f"({letter}) ", *block.text) if isinstance(block, Paragraph) else (f"({letter}).",)


def _right_answer(mark: Mark, measure: Measure) -> list[Element]:
    answer, lead = mark.part.answer, bold("The answer: ")
    if isinstance(answer, Cells):
        table = flow_blocks((completed_table(answer),), measure)
        return [measure.text((bold("The answer:"),)), measure.gap(0.2), *table]
    if isinstance(answer, Calculated):
        others = "".join(f", or {text}" for text, _, _ in other_answers(answer))
        return [measure.text((lead, with_unit(answer), others))]
    if isinstance(answer, Choice):
        return [measure.text((lead, *_option_text(answer, answer.letter)))]
    if isinstance(answer, Written):
        return [measure.text((bold("A full answer: "), *answer.model))]
    return [place_plot(replace(answer.drawn, size="small"), measure)]
