"""Opens one copy of a question as a form."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.app.authoring.chips import TextOpener
from generator.app.authoring.form import (
    AnswerKind,
    Condition,
    Form,
    Line,
    Mistake,
    Option,
    Part,
    Text,
    Value,
)
from generator.app.authoring.notation import shorten, split_items
from generator.app.authoring.saving import opening_words, value_formula
from generator.bank import shipped, yamlfile
from generator.bank.answer_keys import AnswerSpec, OptionSpec, PartSpec, Task
from generator.bank.formula import Formula, callee
from generator.bank.inheritance import items_of, value_of
from generator.bank.model import key_name
from generator.bank.rubric import RubricLine
from generator.bank.template import Template
from generator.bank.text import ParsedText
from generator.errors import StatsheetError
from generator.files import TEMPLATES, override_files
from generator.inputs.old_tests.templates import places_asked, rounding_words
from generator.questions.origin import DrawState
from generator.questions.parts import find_verdict
from generator.questions.question import FilledQuestion, QuestionMaker, QuestionRequest
from generator.record.answers import Choice
from generator.record.document import Question, Record, Version
from generator.record.plan import Slot
from generator.sheets.same_numbers import remake_question
from generator.sheets.template_source import template_source
from generator.sheets.versions import VersionMaker, preview_request, slot_questions
from generator.stats.stream import Stream

TRUTH_VARIES = (
    "A grey option is right in some copies and wrong in others, so new words could spoil the key."
)
_BEYOND_THE_FORM = {"story", "cases", "phrases", "include", "given", "routes", "verdicts", "uses"}
_KINDS: tuple[AnswerKind, ...] = ("number", "fraction", "interval", "choices", "model")
_OF_A_PART = {*_KINDS, "ask", "unit", "places", "mistakes", "ordered", "rubric", "solution"}
_N = r"(-?[\d.]+)"
_RANGE = re.compile(rf"(?:{_N} \+ )?between\({_N}, ?{_N}(?:, ?{_N})?\)")
_LIST = re.compile(rf"pick\(\[({_N}(?:, ?{_N})*)\]\)")
_LAST_PICTURE = re.compile(r"\n\n!\[([^\[\]]*)\]\(([^()\n]+)\)\s*\Z")


def replay(maker: QuestionMaker, template: Template, question: Question) -> FilledQuestion | None:
    """Return the question in this template's words, with the values that went into it."""
    return maker.replay(template, question, QuestionRequest(Stream(), Stream()))


def truth_of(option: Any) -> str:
    """Return an option's `correct` as "true", "false" or its condition."""
    correct = str(value_of(option, "correct") or "false").strip()
    return {"yes": "true", "no": "false"}.get(correct.lower(), correct.lower())


@dataclass(frozen=True, eq=False)
class Original:
    """A question before any edit. `files` are its template's, as the quiz keeps them.

    With `stands_in`, the quiz is too old for its numbers to be drawn again, so `filled` has others.
    """

    slot: Slot
    maker: QuestionMaker
    template: Template
    filled: FilledQuestion
    files: Mapping[Path, bytes]
    stands_in: bool

    @property
    def path(self) -> Path:
        return Path(self.template.place.file)

    @property
    def pictures(self) -> dict[str, bytes]:
        kept = (
            each
            for each in self.slot.files[1:]
            if not each.name.lower().endswith((".yaml", ".yml"))
        )
        return {each.name: each.content for each in kept}

    @property
    def is_own(self) -> bool:
        """Whether the teacher wrote it, and did not just reword a shipped one."""
        is_shipped = self.slot.stream_name in shipped.template_files() or self.slot.on_data
        return bool(self.slot.file) and not is_shipped

    @cached_property
    def root(self) -> yamlfile.Mapping:
        with override_files(self.files):
            return yamlfile.read_yaml(self.path)[0]

    @cached_property
    def form(self) -> Form:
        with override_files(self.files):
            return _FormOpener(self).open()

    def opener(self) -> TextOpener:
        whole = self.is_own and _fits_the_form(self.root, self.template)
        return TextOpener(self.template, self.filled.case, self.filled.scope, whole=whole)


def open_question(record: Record, version: Version, slot_id: int) -> Original:
    """Return the question that this version has in the slot."""
    source, slot = template_source(record), record.plan.slot(slot_id)
    slot = slot if slot.files else source.with_todays_files(slot)
    template, maker = source.template(slot), source.maker_for(slot)
    (question,) = slot_questions([version], slot_id)
    if question.origin is None:
        question = remake_question(VersionMaker(record, source), version, slot) or question
    same = replay(maker, template, question)
    filled = same or replay(maker, template, maker.make(template, preview_request(template, 1)))
    assert filled is not None
    folder = Path(template.place.file).parent
    files = {
        (TEMPLATES if each.shipped else folder) / each.name: each.content for each in slot.files
    }
    return Original(slot, maker, template, filled, files, stands_in=same is None)


def _tasks_of(root: yamlfile.Mapping) -> list[Any]:
    return items_of(value_of(root, "parts")) or [root]


def _fits_the_form(root: yamlfile.Mapping, template: Template) -> bool:
    """Whether the form can hold all of the template, and not only its words."""
    if any(key_name(key) in _BEYOND_THE_FORM for node in (root, *_tasks_of(root)) for key in node):
        return False
    for task in template.tasks:
        pairs = (task.interval, *(each.value for each in task.mistakes)) if task.interval else ()
        has_field = any(getattr(task, kind) for kind in _KINDS) and not (task.pool or task.bracket)
        if not has_field or not all(map(_ends, pairs)) or any(line.needs for line in task.rubric):
            return False
    return True


def _ends(formula: Formula) -> list[str]:
    found = re.fullmatch(r"\[(.*)\]", formula.source)
    ends = split_items(found[1]) if found else []
    return ends if len(ends) == 2 else []


def _rest(node: Any, taken: set[str]) -> dict[str, Any]:
    pairs = node.items() if isinstance(node, dict) else ()
    return {key_name(key): value for key, value in pairs if key_name(key) not in taken}


def _open_value(name: str, formula: Formula) -> Value:
    """Show a range or a list only if it is written back as the same formula."""
    with suppress(StatsheetError, InvalidOperation):
        value = _guess_value(name, formula)
        if (
            value.how == "formula"
            or value_formula(value, []).split() == formula.source.replace(",", ", ").split()
        ):
            return value
    return Value(name=name, how="formula", formula=formula.source)


def _guess_value(name: str, formula: Formula) -> Value:
    if found := _RANGE.fullmatch(formula.source):
        start, low, high, step = found.groups("")
        if start:
            low, high = start, str(Decimal(start) + Decimal(high))
        return Value(name=name, low=low, high=high, step=step)
    if found := _LIST.fullmatch(formula.source):
        return Value(name=name, how="list", among=", ".join(split_items(found[1])))
    call = re.fullmatch(r"round\((.*), ?(\d)\)", formula.source)
    if call and callee(formula.tree) == "round" and len(split_items(call[1])) == 1:
        return Value(name=name, how="formula", formula=shorten(call[1]), places=call[2])
    return Value(name=name, how="formula", formula=shorten(formula.source))


class _FormOpener:
    def __init__(self, original: Original) -> None:
        self.original, self.filled, self.texts = original, original.filled, original.opener()

    def open(self) -> Form:
        case, root, whole = self.filled.case, self.original.root, self.texts.whole
        picture = _LAST_PICTURE.search(case.question.source) if whole else None
        stem = case.question
        if picture:
            stem = ParsedText(stem.source[: picture.start()], [], stem.place)
        form = Form(whole=whole, question=self.texts.open(stem, inline=False, asks=True))
        form.parts = [self._open_part(at, task) for at, task in enumerate(case.tasks)]
        if whole:
            for part, task, node in zip(form.parts, case.tasks, _tasks_of(root), strict=True):
                self._add_answer(part, task, node)
            form.alt, form.picture = picture.groups() if picture else ("", "")
            form.values = [_open_value(*each) for each in case.let.items()]
            form.conditions = [Condition(formula=each.source) for each in case.require]
            taken = {*AnswerSpec.model_fields, "title", "let", "require", "question", "parts"}
            form.more = _rest(root, taken | (set() if case.let else {"concept"}))
            title = str(value_of(root, "title") or "")
            form.title = "" if title == opening_words(form) else title
        return form

    def _open_part(self, index: int, spec: AnswerSpec) -> Part:
        """Open the part's texts, as this copy has them."""
        scope, printed = self.texts.scope, self.filled.question.parts[index]
        task, text = spec.outcomes[find_verdict(spec, scope)], self.texts.open
        worked = (each for each in self.filled.numbers if each.label.split(".")[0] == printed.label)
        scope.answers = [(each.unrounded, each.shown) for each in worked]
        part = Part(
            kind=next((kind for kind in _KINDS if getattr(task, kind)), "other"),
            ask=text(spec.ask, inline=False, asks=True) if isinstance(spec, PartSpec) else Text(),
            cells=text(task.cells, inline=False),
            model=text(task.model),
            rubric=[Line(text=text(line.text)) for line in task.rubric if self._prints(line)],
            solution=text(task.solution, inline=False),
        )
        options = task.choices or ()
        if self.texts.whole:
            part.choices = [Option(text=text(each.text)) for each in options]
        elif isinstance(printed.answer, Choice):
            state = DrawState.from_origin(self.filled.question.origin)
            offered = state.offered[printed.label] if state else ()
            for at, (letter, _) in zip(offered, printed.answer.lettered(), strict=True):
                option = Option(text=text(options[at].text), right=letter == printed.answer.letter)
                if self._truth_varies(index, options[at]):
                    option.text.locked = TRUTH_VARIES
                part.choices.append(option)
        return part

    def _prints(self, line: RubricLine) -> bool:
        """A line that this course leaves out is kept in view only where it could be deleted."""
        return self.texts.whole or bool(line.worth_in(self.original.maker.course_id))

    def _truth_varies(self, index: int, option: OptionSpec) -> bool:
        """Whether these words are right in one copy and wrong in another."""
        template = self.original.template
        cases = (self.filled.case,) if template.same_case else template.variants
        own = (
            each for case in cases for t in case.tasks[index].outcomes for each in t.choices or ()
        )
        alike = (each for each in own if each.text.source == option.text.source)
        truths = {each.correct.source.lower() if each.correct else "false" for each in alike}
        return truths not in ({"true"}, {"false"})

    def _add_answer(self, part: Part, task: Task, node: Any) -> None:
        """Fill in the rest of the part, for a form that holds the whole question."""

        def reason(text: ParsedText | None) -> Text:
            opened = self.texts.open(self.original.maker.bank.mistake(text) if text else None)
            return opened.model_copy(update={"source": str(text.source)}) if text else opened

        def ends(formula: Formula | None) -> list[str]:
            return (
                _ends(formula)
                if formula and task.interval
                else [shorten(formula.source) if formula else "", ""]
            )

        part.answer, part.upper = ends(task.number or task.fraction or task.interval)
        part.unit, part.ordered = self.texts.open(task.unit), task.ordered
        part.places = task.places.source if task.places else ""
        said = rounding_words(self.filled.case.question.source, part.ask.words())
        if {part.places} == set(map(str, places_asked(None, said))):
            # The words say it, so changing them is enough.
            part.places = ""
        points = value_of(node, "points")
        part.points = str(points) if isinstance(points, str) else ""
        own = {*PartSpec.model_fields} - _OF_A_PART - ({"points"} if part.points else set())
        part.more = {key: value for key, value in _rest(node, set()).items() if key in own}
        if node is self.original.root:
            part.more.pop("concept", None)
        if "ordered" in task.model_fields_set and not task.ordered:
            part.more["ordered"] = "false"
        for wrong, keys in zip(task.mistakes, items_of(value_of(node, "mistakes")), strict=True):
            answer, upper = ends(wrong.value)
            more = _rest(keys, {"value", "mistake"})
            part.mistakes.append(
                Mistake(answer=answer, upper=upper, mistake=reason(wrong.mistake), more=more)
            )
        for line, keys in zip(part.rubric, items_of(value_of(node, "rubric")), strict=True):
            line.more = _rest(keys, {"text"})
        nodes = items_of(value_of(node, "choices"))
        part.depends = any(truth_of(each) not in ("true", "false") for each in nodes)
        for option, spec, keys in zip(part.choices, task.choices or (), nodes, strict=True):
            option.right, option.mistake = truth_of(keys) == "true", reason(spec.mistake)
            option.condition = spec.correct.source if spec.correct and part.depends else ""
            option.more = _rest(keys, {"text", "correct", "mistake"})
