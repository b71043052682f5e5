"""The real data sets that come with Statsheet."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from generator.files import TEMPLATES

_FOLDER = TEMPLATES / "datasets"


@dataclass(frozen=True)
class ShippedSet:
    path: Path
    x: str
    y: str
    individual: str
    credit: str


def shipped_sets() -> dict[str, ShippedSet]:
    index = yaml.safe_load((_FOLDER / "index.yaml").read_text(encoding="utf-8"))
    return {name: ShippedSet(_FOLDER / f"{name}.csv", **entry) for name, entry in index.items()}
