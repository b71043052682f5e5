"""The plan of the sheets on a teacher's data, as problem_templates/own-data/plan.yaml gives it."""

from functools import cache

from generator.bank.model import Id, Model, Words, validate
from generator.bank.yamlfile import read_yaml
from generator.files import TEMPLATES

FOLDER = TEMPLATES / "own-data"


class Sheet(Model):
    title: Words
    plain_title: Words
    basis: tuple[tuple[Id, ...], ...]
    minutes: int | None = None


class Unsuited(Model):
    questions: tuple[Id, ...]
    cause: Words


class DataPlan(Model):
    worksheet: Sheet
    quiz: Sheet
    credit: Words
    priority: tuple[Id, ...]
    sections: dict[Words, tuple[Id, ...]]
    unsuited: dict[Id, Unsuited]

    @property
    def questions(self) -> list[str]:
        return [name for names in self.sections.values() for name in names]


@cache
def data_plan() -> DataPlan:
    return validate(DataPlan, *read_yaml(FOLDER / "plan.yaml"))
