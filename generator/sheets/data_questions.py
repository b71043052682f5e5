"""Joins the questions on a teacher's own data to an ordinary plan."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from generator.bank.library import Bank
from generator.bank.titles import titled
from generator.errors import StatsheetError
from generator.inputs.data.pairs import Column, DataTable
from generator.questions.question import Filler
from generator.record.document import Record
from generator.record.plan import DataColumn, OwnData, Recipe
from generator.sheets.data_sheet import basis, template
from generator.sheets.supply import Supply
from generator.topics.regression.own_data.analysis import Analysis, analyse


def kept(table: DataTable, about: str | None) -> OwnData:
    """What a Record keeps of the data, so that no edit needs their file."""
    x, y = (DataColumn(each.name, each.unit, each.values) for each in (table.x, table.y))
    return OwnData(table.name, x, y, table.credit, table.individual, about or "")


def analysed(data: OwnData) -> Analysis:
    # 2.0 equals 2.00, but prints otherwise.
    return _analysed(data, repr(data))


@lru_cache(maxsize=4)
def _analysed(data: OwnData, digits: str) -> Analysis:
    x, y = (Column(each.name, each.unit, each.values) for each in (data.x, data.y))
    return analyse(DataTable(data.name, x, y, (), data.credit, data.individual), data.about)


def _filler(data: OwnData, supply: Supply) -> Filler:
    analysis = analysed(data)
    return supply.pinned(analysis.pins, analysis.story, analysis.keep)


def supply_for(plan: Recipe, course: str, bank: Bank | None = None) -> Supply:
    return Supply(plan, course, _filler, bank)


def check_suited(bank: Bank, data: OwnData | None, ids: Iterable[str]) -> None:
    """Each question must suit the data, and have those that print the data and the line."""
    wanted = [name for name in dict.fromkeys(ids) if name in bank.on_data]
    if not wanted:
        return
    if data is None:
        cause = f'"{wanted[0]}" is a question on your own data.'
        raise StatsheetError(cause, option="data", remedy="Name the file with {option}.")
    analysis = analysed(data)
    for name in wanted:
        template(bank, analysis, name)
    shown, line = basis(analysis, wanted)
    for needed, users in ((shown, set(wanted) - {shown}), (line, set(wanted) - {shown, line})):
        if users and needed not in wanted:
            raise needs_basis(min(users), needed)


def needs_basis(user: str, needed: str) -> StatsheetError:
    cause = f'"{user}" builds on "{needed}", which would not be on the sheet.'
    return StatsheetError(cause, remedy="Have both, or neither.")


def with_data_note(record: Record, bank: Bank) -> Record:
    """The footer says which of the sheet's data are real."""
    if record.plan.data is None:
        return record
    real = list(map(supply_for(record.plan, record.course, bank).is_on_data, record.plan.slots))
    credit = record.plan.data.credit
    note = titled("source", credit=credit) if credit else ""
    if not any(real):
        note = titled("simulated")
    elif not all(real):
        note = f"{note} {titled('simulated_besides')}" if note else titled("simulated_but_ours")
    return replace(record, data_note=note)
