"""Finds the questions that can no longer be drawn as the class had them."""

from generator.errors import StatsheetError
from generator.record.answers import Choice
from generator.record.document import Part, Question, Record
from generator.record.plain import plain_answer, plain_blocks
from generator.record.plan import Slot
from generator.sheets.filling import Drawer, Seat, in_slot
from generator.sheets.same_numbers import made_again
from generator.sheets.supply import Supply


def outdated_slots(record: Record, supply: Supply) -> list[int]:
    """Return the slots whose template is gone, or is not the one that was printed from."""
    drawer = Drawer(record, supply)
    drawn = (slot for slot in record.plan.slots if in_slot(record.versions, slot.id))
    return [slot.id for slot in drawn if not slot.on_data and _is_outdated(drawer, slot)]


def _is_outdated(drawer: Drawer, slot: Slot) -> bool:
    version = next(each for each in drawer.record.versions if in_slot([each], slot.id))
    (old,) = in_slot([version], slot.id)
    try:
        template = drawer.supply.template(slot)
        if slot.files:
            return False
        again = made_again(drawer, version, slot)
        new = again or drawer.question(slot, drawer.order(slot, Seat("trial", None), ()))
    except StatsheetError:
        return True
    if drawer.supply.file_of(template):
        # A teacher may have written quite another question under the same name.
        return again is None or _shape(again) != _shape(old) or _words(again) != _words(old)
    return _shape(new) not in map(_shape, in_slot(drawer.record.versions, slot.id))


def _shape(question: Question) -> list[object]:
    return [(part.label, part.answer.kind, part.points) for part in question.parts]


def answer_words(part: Part) -> str:
    answer = part.answer
    return plain_blocks(answer.right.content) if isinstance(answer, Choice) else plain_answer(part)


def _words(question: Question) -> list[str]:
    asked = (plain_blocks(part.ask) + answer_words(part) for part in question.parts)
    return [plain_blocks(question.stem), *asked]
