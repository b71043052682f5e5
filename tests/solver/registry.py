"""Each unit's solvers, page checks and words, and which unit a page belongs to."""

import re
from functools import cache
from importlib import import_module
from pkgutil import iter_modules, walk_packages

from tests.solver.page import replace_words
from tests.solver.reading import expand, insist


class Unit:
    """What the solver knows of one unit. A unit's package has `UNIT = Unit(__name__)`.

    `synonyms` gives each thing one name, whichever the course. `claims` has, for each claim
    that a written answer may make, the words that assert each of its values, or a function that
    reads the value from a sentence. `symbols` are patterns whose digits are not quoted numbers.
    """

    def __init__(self, package):
        self.name = package.rpartition(".")[2].replace("_", "-")
        self.solvers, self.page_checks = {}, []
        self.synonyms, self.claims, self.symbols = {}, {}, []

    def solves(self, wording):
        """Register the solver of the questions whose text holds this pattern."""

        def register(solver):
            pattern = re.compile(expand(wording))
            if pattern in self.solvers:
                raise ValueError(f"{self.name} has two solvers for /{wording}/")
            self.solvers[pattern] = solver
            return solver

        return register

    def checks(self, check):
        """Register a check of every page that this unit recognises."""
        self.page_checks.append(check)
        return check

    def find_solvers(self, page):
        text = replace_words(page.text, self.synonyms)
        return [solver for pattern, solver in self.solvers.items() if pattern.search(text)]


@cache
def find_units(parent="tests.solver"):
    """Return the unit of each package in `parent`."""
    units = []
    for found in iter_modules(import_module(parent).__path__, f"{parent}."):
        if found.ispkg:
            package = import_module(found.name)
            # A module registers what it holds as it is imported.
            for module in walk_packages(package.__path__, f"{found.name}."):
                import_module(module.name)
            units.append(package.UNIT)
    return tuple(units)


def recognise(page, units):
    """Return the one solver that knows the page by its words, after its unit."""
    found = [(unit, solver) for unit in units for solver in unit.find_solvers(page)]
    insist(found, f"the question is not recognised: {page.text}")
    rivals = " and ".join(f"{solver.__name__} in {unit.name}" for unit, solver in found)
    insist(len(found) == 1, f"the question is recognised by {rivals}: {page.text}")
    return found[0]
