"""Writes the manual's generated pages and the README's picture. Run by `make docs`.

Name pages to write only those: python -m docs.generate catalogue.md catalogue/regression.md
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from inspect import getdoc
from pathlib import Path
from tempfile import TemporaryDirectory

from generator import api
from generator.bank.library import Bank
from generator.bank.maths import KNOWN_COMMANDS
from generator.bank.shipped import chapter_files, default_course, taught_parts, unit_ids
from generator.bank.template import Template
from generator.check.trial import preview_question
from generator.formulas import working
from generator.formulas.calls import usage
from generator.formulas.plots import Plot
from generator.formulas.story import XYStoryView
from generator.formulas.values import Exposed
from generator.formulas.variable import VariableView
from generator.grouping import group_by
from generator.questions.question import QuestionMaker
from generator.record.answers import Choice
from generator.record.blocks import Blocks, Figure, Paragraph
from generator.record.instructions import stand_alone
from generator.record.plain import plain_text
from generator.topics.categorical.two_way import TwoWay
from generator.topics.functions import GROUPS, vocabulary
from generator.topics.regression.data import Data
from generator.topics.regression.printouts import RegressionOutput
from generator.words import join_words

DOCS = Path(__file__).parent
_GENERATED = "<!-- Written by `make docs`. -->"
_OWNERS: dict[str, type[Exposed]] = {
    "story": XYStoryView,
    "story.x and story.y": VariableView,
    "A data set": Data,
    "A two-way table": TwoWay,
    "A plot": Plot,
    "A printout": RegressionOutput,
}


def _quoted(blocks: Blocks) -> str:
    words = []
    for block in blocks:
        if isinstance(block, Paragraph):
            words.append(plain_text(block.text).replace("$", "\\$").replace("_", "\\_"))
        else:
            kind = block.alt.split(" of ")[0] if isinstance(block, Figure) else block.block
            words.append(f"*[{kind.lower()}]*")
    return " ".join(words)


def _entry(bank: Bank, template: Template) -> Iterator[str]:
    """Yield an example of the template, or of each case if those ask different things."""
    yield f"### {template.title}"
    for case in template.variants if template.same_case else [template]:
        name = f"{case.id}:{case.case}" if case.case else case.id
        facts = [f"`{name}`", f"{case.minutes} min"]
        if case.courses and set(case.courses) != set(bank.courses):
            facts.append(f"{join_words(case.courses)} only")
        yield " · ".join(facts) + (f" · tags: {', '.join(case.tags)}" if case.tags else "")
        maker = QuestionMaker(bank, (*case.courses, default_course())[0])
        question = stand_alone(preview_question(maker, case, 1))
        lines = [_quoted(question.stem)]
        for part in question.parts:
            if part.ask:
                lines.append(f"({part.label}) {_quoted(part.ask)}")
            if isinstance(part.answer, Choice):
                lines.append("\n> ".join(f"- {_quoted(o.content)}" for o in part.answer.options))
        yield "\n>\n".join(f"> {line}" for line in lines)


def unit_page(unit: str) -> str:
    bank = Bank(vocabulary())
    blocks = [
        f"# {bank.unit(unit).title}",
        _GENERATED,
        f"One example of each template of `--unit {unit}`. `statsheet preview ID --seed 1` prints "
        "it with its key. The [catalogue](../catalogue.md) has the other units.",
    ]
    for part in chapter_files(unit):
        blocks.append(f"## Part {part}: {bank.chapter(unit, part).title}")
        for name in sorted(each.id for each in api.list_templates(part, unit=unit)):
            blocks += _entry(bank, bank.template(name))
    return "\n\n".join(blocks) + "\n"


def _taught(unit: str, course: str) -> str:
    parts = taught_parts(unit, course)
    return "all" if parts == list(chapter_files(unit)) else ", ".join(map(str, parts)) or "none"


def catalogue() -> str:
    bank = Bank(vocabulary())
    rows = [["Unit", "`--unit`", "Parts", "Templates", *(f"Parts in `{c}`" for c in bank.courses)]]
    rows.append(["---"] * len(rows[0]))
    for unit in unit_ids():
        link = f"[{bank.unit(unit).title}](catalogue/{unit}.md)"
        sizes = map(str, (len(chapter_files(unit)), len(api.list_templates(unit=unit))))
        rows.append([link, f"`{unit}`", *sizes, *(_taught(unit, c) for c in bank.courses)])
    blocks = [
        "# Catalogue",
        _GENERATED,
        "Each unit has a page with an example of every template. They draw on these "
        "[stories](catalogue/stories.md).",
        "\n".join(f"| {' | '.join(row)} |" for row in rows),
    ]
    return "\n\n".join(blocks) + "\n"


def stories() -> str:
    blocks = ["# Stories", _GENERATED]
    for kind, found in sorted(group_by(Bank(vocabulary()).stories, lambda s: s.kind).items()):
        rows = (f"| `{story.id}` | {story.individual} | {story.title} |" for story in found)
        blocks += [f"## {kind}", "\n".join(["| Id | Individual | About |\n|---|---|---|", *rows])]
    return "\n\n".join(blocks) + "\n"


def _row(name: str, meaning: str | None) -> str:
    return f"| `{name}` | {' '.join((meaning or '').split())} |"


def functions() -> str:
    head = "| Name | Meaning |\n|---|---|"
    blocks = ["# Functions", _GENERATED, "Square brackets mark what may be left out."]
    for title, group in GROUPS.items():
        rows = (_row(usage(name, each), getdoc(each)) for name, each in group.items())
        blocks += [f"## {title}", "\n".join([head, *rows])]
    forms = (
        _row("show(formula)", getdoc(working.show)),
        _row("work(formula, [places])", getdoc(working.work)),
    )
    blocks += ["## Working", "\n".join([head, *forms]), "## After a dot"]
    for title, owner in _OWNERS.items():
        blocks += [
            f"### {title}",
            "\n".join([head, *(_row(*pair) for pair in owner.MEANINGS.items())]),
        ]
    commands = " ".join(f"`{name}`" for name in KNOWN_COMMANDS)
    blocks += [
        "## Maths",
        f"Letters, numbers, `+ - = < > ( ) [ ] / ^ _`, punctuation, and: {commands}",
    ]
    return "\n\n".join(blocks) + "\n"


def import_steps() -> str:
    blocks = ["# Importing an export", _GENERATED]
    blocks.append("[Canvas and Moodle](online.md) says what the files hold.")
    for form in (each for each in api.FORMATS.values() if each.steps):
        steps = (f"{number}. {step}" for number, step in enumerate(form.steps, 1))
        blocks += [f"## {form.site}", f"The file is `{form.names[0]}`.", "\n".join(steps)]
    return "\n\n".join(blocks) + "\n"


PAGES: dict[str, Callable[[], str]] = {
    "catalogue.md": catalogue,
    "catalogue/stories.md": stories,
    **{f"catalogue/{unit}.md": partial(unit_page, unit) for unit in unit_ids()},
    "functions.md": functions,
    "import-steps.md": import_steps,
}


def picture(path: Path) -> None:
    import pypdfium2
    from PIL import Image

    with TemporaryDirectory() as scratch:
        api.worksheet(3, api.Options(seed=42, engine="typst", out=Path(scratch)))
        files = (Path(scratch, name).read_bytes() for name in ("worksheet.pdf", "key.pdf"))
        page, key = (pypdfium2.PdfDocument(file)[0].render(1.6).to_pil() for file in files)
    both = Image.new("L", (2 * page.width + 12, page.height + 8), 170)
    both.paste(page, (4, 4))
    both.paste(key, (page.width + 8, 4))
    both.save(path, optimize=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or PAGES:
        (DOCS / name).write_text(PAGES[name](), encoding="utf-8")
    if not sys.argv[1:]:
        picture(DOCS / "pages.png")
