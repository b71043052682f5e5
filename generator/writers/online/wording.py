"""What an item shows before and after it is answered, still as the Record's blocks."""

from dataclasses import replace

from generator.record.answers import Choice, Number, Sketch
from generator.record.blocks import Block, Blocks, Figure, Image, Paragraph, Rich, Styled
from generator.record.document import Part
from generator.record.plain import plain_answer, printed
from generator.writers import explaining
from generator.writers.explaining import led, line
from generator.writers.online.items import Item

_HOW_TO_SKETCH = (
    "Draw on paper, on axes like these. Then attach a photo of your drawing, or describe it and "
    "give the coordinates of what you plotted."
)
_IN_THE_KEY = Paragraph((Styled("italic", ("The picture is in the teacher’s key.",)),))
_OWN_DATA = " Judge by the data shown here, as the student's other parts may have had other data."


def labelled(part: Part, blocks: Blocks) -> Blocks:
    return led(f"({part.label})", blocks) if part.label else blocks


def option(letter: str, content: Blocks) -> Blocks:
    """Plots offered side by side share a description, so each one's alt text gains its letter."""
    return tuple(
        replace(block, size="small", alt=f"Option {letter}. {block.alt}")
        if isinstance(block, Figure)
        else replace(block, alt=f"Option {letter}. {block.alt}")
        if isinstance(block, Image)
        else block
        for block in content
    )


def lettered(letter: str, content: Blocks) -> Blocks:
    return led(f"({letter})", option(letter, content))


def listed_options(choice: Choice) -> Blocks:
    return tuple(
        block for letter, each in choice.lettered() for block in lettered(letter, each.content)
    )


def prompt(item: Item) -> Blocks:
    """Of an item with one part.

    An earlier part's result would give away another item, so the student is asked to work it out.
    """
    (part,) = item.parts
    blocks: list[Block] = list(item.stem)
    for index, step in enumerate(item.steps):
        lead = "Next" if index else "First"
        blocks += led(f"{lead}, for your own use:", _cited(step))
        if isinstance(step.answer, Choice):
            blocks += listed_options(step.answer)
        elif isinstance(step.answer, Sketch):
            blocks.append(_large(step.answer.grid))
    blocks += led("Now answer this:", _cited(part)) if item.steps else part.ask
    if isinstance(part.answer, Number):
        unit = f", without its unit ({part.answer.unit})" if part.answer.unit else ""
        blocks.append(Paragraph((Styled("italic", (f"Enter only the number{unit}.",)),)))
    elif isinstance(part.answer, Sketch):
        blocks += Paragraph((Styled("italic", (_HOW_TO_SKETCH,)),)), _large(part.answer.grid)
    return tuple(blocks)


def _cited(part: Part) -> Blocks:
    """With its letter, as a later prompt may speak of "part (a)"."""
    return labelled(part, part.ask)


def _large(figure: Figure) -> Figure:
    return replace(figure, size="large")


def has_pictured_answer(part: Part) -> bool:
    return any(isinstance(block, Figure | Image) for block in explaining.solution(part))


def solution_in_words(part: Part) -> Blocks:
    """For Canvas, which keeps every image as a course file that students can open by its number.

    An image inside the HTML is no safer, as the importer makes a file of that too.
    """
    blocks = explaining.solution(part)
    if isinstance(part.answer, Sketch):
        blocks = (*line("The finished plot:", (plain_answer(part),)), *part.solution)
    return tuple(_IN_THE_KEY if isinstance(each, Figure | Image) else each for each in blocks)


def marking(part: Part) -> Blocks:
    return explaining.marking(part, _OWN_DATA if part.uses else "")


def mistake(text: Rich) -> Blocks:
    return line("Mistake:", text) if text else ()


def wrong_values(answer: Number) -> Blocks:
    return tuple(
        block
        for each in answer.mistakes
        for block in line(f"If you got {printed(each.value)}:", each.mistake)
    )
