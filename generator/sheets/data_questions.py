"""Joins the questions on a teacher's own data to an ordinary plan."""

from collections.abc import Iterable
from dataclasses import replace

from generator.bank.library import Bank
from generator.bank.shipped import sheet_title
from generator.errors import StatsheetError
from generator.record.document import Record
from generator.record.plan import OwnData
from generator.sheets.data_sheet import basis, template
from generator.topics.regression.own_data.analysis import analysed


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


def with_data_note(record: Record) -> Record:
    """The footer says which of the sheet's data are real."""
    if record.plan.data is None:
        return record
    real = [slot.on_data for slot in record.plan.slots]
    credit = record.plan.data.credit
    note = sheet_title("source", credit=credit) if credit else ""
    if not any(real):
        note = sheet_title("simulated")
    elif not all(real):
        note = (
            f"{note} {sheet_title('simulated_besides')}"
            if note
            else sheet_title("simulated_but_ours")
        )
    return replace(record, data_note=note)
