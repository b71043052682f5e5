"""What an item shows before and after it is answered, still as the Record's blocks."""

from dataclasses import replace

from generator.record.answers import Choice, Number, Sketch, Written
from generator.record.blocks import Blocks, Figure, Image, Paragraph, Rich, add_lead, bold, italic
from generator.record.document import Part
from generator.record.plain import format_number, plain_answer
from generator.writers.layout.content import label_part, range_note, short_answer
from generator.writers.online.items import PoolItem

_HOW_TO_SKETCH = (
    "Draw on paper, on axes like these. Then attach a photo of your drawing, or describe it and "
    "give the coordinates of what you plotted."
)
_FINISHED = "The finished plot:"
_IN_THE_KEY = Paragraph((italic("The picture is in the teacher’s key."),))
_OTHER_DATA = " Judge by the data shown here, as the student's other parts may have had other data."


def _line(lead: str, text: Rich) -> Paragraph:
    return Paragraph((bold(lead), " ", *text))


def option_blocks(letter: str, content: Blocks) -> Blocks:
    """Return an option with its letter in each alt text, as plots side by side share one."""
    small = (replace(b, size="small") if isinstance(b, Figure) else b for b in content)
    return tuple(
        replace(b, alt=f"Option {letter}. {b.alt}") if isinstance(b, Figure | Image) else b
        for b in small
    )


def lettered_option(letter: str, content: Blocks) -> Blocks:
    return add_lead(bold(f"({letter})"), option_blocks(letter, content))


def list_options(choice: Choice) -> Blocks:
    return sum((lettered_option(letter, each.content) for letter, each in choice.lettered()), ())


def prompt(item: PoolItem) -> Blocks:
    """Return what an item with one part asks.

    An earlier part's result would give away another item, so the student is asked to work it out.
    Each part keeps its letter, as a later one may speak of "part (a)".
    """
    (part,) = item.parts
    blocks = list(item.stem)
    for index, step in enumerate(item.steps):
        lead = "Next" if index else "First"
        blocks += add_lead(bold(f"{lead}, for your own use:"), label_part(step, step.ask))
        if isinstance(step.answer, Choice):
            blocks += list_options(step.answer)
        elif isinstance(step.answer, Sketch):
            blocks.append(replace(step.answer.grid, size="large"))
    after_steps = add_lead(bold("Now answer this:"), label_part(part, part.ask))
    blocks += after_steps if item.steps else part.ask
    if isinstance(part.answer, Number):
        unit = f", without its unit ({part.answer.unit})" if part.answer.unit else ""
        blocks.append(Paragraph((italic(f"Enter only the number{unit}."),)))
    elif isinstance(part.answer, Sketch):
        blocks += Paragraph((italic(_HOW_TO_SKETCH),)), replace(part.answer.grid, size="large")
    return tuple(blocks)


def solution_blocks(part: Part) -> Blocks:
    """Return this part's answer and working, and no other's."""
    key = part.answer
    if isinstance(key, Sketch):
        return Paragraph((bold(_FINISHED),)), replace(key.drawn, size="large"), *part.solution
    lead = "Model answer:" if isinstance(key, Written) else "Answer:"
    accepted = range_note(key, "accepted: ") if isinstance(key, Number) else ""
    return _line(lead, (*short_answer(key), accepted)), *part.solution


def has_pictured_answer(part: Part) -> bool:
    return any(isinstance(block, Figure | Image) for block in solution_blocks(part))


def solution_in_words(part: Part) -> Blocks:
    """Return the solution without images, which students could open among Canvas's files.

    An image inside the HTML is no safer, as the importer makes a file of that too.
    """
    blocks = solution_blocks(part)
    if isinstance(part.answer, Sketch):
        blocks = _line(_FINISHED, (plain_answer(part),)), *part.solution
    return tuple(_IN_THE_KEY if isinstance(each, Figure | Image) else each for each in blocks)


def grader_notes(part: Part) -> Blocks:
    lines = [Paragraph((bold(each.mark), " ", *each.text), "•") for each in part.rubric]
    if part.grading:
        lines.append(Paragraph((part.grading, _OTHER_DATA if part.uses else "")))
    return (Paragraph((bold("Marking"),)), *lines) if lines else ()


def mistake_blocks(text: Rich) -> Blocks:
    return (_line("Mistake:", text),) if text else ()


def wrong_values(answer: Number) -> Blocks:
    return tuple(_line(f"If you got {format_number(m.value)}:", m.mistake) for m in answer.mistakes)
