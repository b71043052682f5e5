"""The plan of the sheets on a teacher's data, as the unit's own-data/plan.yaml gives it."""

from functools import cache

from generator.bank.model import Amount, Id, Model, Words, validate
from generator.bank.shipped import UNITS
from generator.bank.yamlfile import read_yaml

FOLDER = UNITS / "regression/own-data"


class DataSheetPlan(Model):
    title: Words
    plain_title: Words
    basis: tuple[tuple[Id, ...], ...]
    minutes: int | None = None


class UnsuitedRule(Model):
    questions: tuple[Id, ...]
    cause: Words


class DataPlan(Model):
    worksheet: DataSheetPlan
    quiz: DataSheetPlan
    priority: tuple[Id, ...]
    sections: dict[Words, tuple[Id, ...]]
    unsuited: dict[Id, UnsuitedRule]
    example: dict[Words, tuple[Amount, ...]]

    def is_basis(self, name: str) -> bool:
        """Say whether the question prints the data or the line, which the others build on."""
        return any(name in either for either in self.worksheet.basis)

    @property
    def questions(self) -> list[str]:
        return [name for names in self.sections.values() for name in names]


@cache
def data_plan() -> DataPlan:
    return validate(DataPlan, *read_yaml(FOLDER / "plan.yaml"))
