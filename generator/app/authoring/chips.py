"""A template's text as words and chips, as one copy prints it, and the way back."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from itertools import chain
from typing import Any, Literal

from jinja2 import nodes

from generator.app.authoring.form import Chip, Text
from generator.bank.dollars import find_maths
from generator.bank.formula import Formula, callee
from generator.bank.labels import LABEL, labels_to_bullets
from generator.bank.literal_text import escape_false_items, escape_signs
from generator.bank.markup import escape_markup
from generator.bank.maths import PLACEHOLDERS
from generator.bank.model import FileErrors
from generator.bank.phrases import expand_phrases
from generator.bank.template import Template
from generator.bank.text import FIRST_PLACEHOLDER, Branches, ParsedText, Piece, parse_text
from generator.errors import StatsheetError
from generator.formulas.attempt import Budget
from generator.formulas.faults import Redraw
from generator.formulas.prose import fill_blocks
from generator.formulas.scope import Scope
from generator.formulas.sentences import split_sentence
from generator.formulas.variable import VariableView
from generator.formulas.wording import article, curl_quotes
from generator.inputs.old_tests.lines import clean_lines
from generator.record.blocks import Blocks, Figure, Image, Paragraph
from generator.record.plain import plain_blocks
from generator.stats.rounding import usual_decimals
from generator.topics.functions import GROUPS

DRAWING = frozenset(GROUPS["Drawing at random"])
Pieces = list[str | Chip | Text]
NUMBER = r"(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?|(?<![\w.])\.\d+"
ONLY_IN_YAML = "This text is built in a way that can be changed only in YAML."
_ELSEWHERE = "Words that only other copies print"
# Fewer words than this, if they vary, are a value like any other: "more than", "the age".
_SENTENCE = 5
_HELD = rf"(?P<held>[{PLACEHOLDERS}])"
_MARKUP = rf"\\(?P<sign>\W|_)|(?P<stars>\*\*?)(?P<inner>(?:\\.|[^\\])+?)(?P=stars)(?!\*)|{_HELD}"
# The first sign of what would be read as a gap, <1>, or as the start or end of a formula.
_SYNTAX = r"<(?=\d+>)|\{(?=[{%#])|[}%](?=\})"
_BULLET = re.compile(r" *([-*+]|\d{1,9}[.)]) +")
_RULE = re.compile(r"[ |:]*-[-|: ]*\|[-|: ]*")
_LOWERED = str.maketrans("0123456789aeiox", "₀₁₂₃₄₅₆₇₈₉ₐₑᵢₒₓ")


def numbers_in(text: str) -> Counter[Decimal]:
    """Count a text's numbers by unsigned value, so that 13.0 is 13 and 1,200 is 1200."""
    found = re.findall(NUMBER, re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", text))
    return Counter(Decimal(each.replace(",", "")) for each in found)


def write_text(text: Text, *, other_case: bool = False) -> str:
    """Return the markup that prints this text. `other_case` leaves a "case" stretch as it was."""
    inner = _write_pieces(text, other_case)
    if text.source and (inner == text.opened or (other_case and text.kind == "case")):
        return text.source
    if text.kind in ("em", "strong"):
        return (
            inner.replace(words, text.before + words + text.after)
            if (words := inner.strip())
            else inner
        )
    return text.before + inner + text.after


def is_changed(text: Text) -> bool:
    return write_text(text) != text.source


def _write_pieces(text: Text, other_case: bool = False) -> str:
    written = ""
    for piece in _join_words(text.pieces):
        if isinstance(piece, Text):
            written += write_text(piece, other_case=other_case)
        elif isinstance(piece, Chip):
            written += piece.source
        elif text.kind == "story":
            # These words stand between a formula's quotes, where nothing can be escaped.
            plain = re.sub(r"\s+", " ", curl_quotes(_clean(piece), written[-1:]))
            written += re.sub(_SYNTAX, r"\g<0> ", plain)
        else:
            # Only at the start of a line can a dash or a full stop be taken for a list's.
            lead = "x" if written[-1:] != "\n" and (written or text.kind != "text") else ""
            breaks = " " if text.kind == "cell" else "\n\n"
            written += re.sub(r" *\n\s*", breaks, escape_markup(lead + _clean(piece))[len(lead) :])
    return written.strip() if text.kind in ("text", "cell") else written


def _clean(words: str) -> str:
    """Take out the unseen characters that a word processor pastes, and keep the ends."""
    lines = (re.sub(r"[ \t]+", " ", line.text) for line in clean_lines(f"x{words}x"))
    return "\n".join(lines)[1:-1]


def _join_words(pieces: Iterable[str | Chip | Text]) -> Pieces:
    joined: Pieces = []
    for piece in pieces:
        if isinstance(piece, str) and joined and isinstance(joined[-1], str):
            joined[-1] += piece
        elif piece != "":
            joined.append(piece)
    return joined


def to_markup(pieces: Iterable[Piece]) -> str:
    """Return the markup that these parsed pieces came from."""
    return "".join(map(_piece_markup, pieces))


def _piece_markup(piece: Piece) -> str:
    if isinstance(piece, Branches):
        return "".join(_arms_markup(piece))
    if isinstance(piece, str):
        return piece
    if isinstance(picture := getattr(piece.tree, "value", None), Image):
        return f"![{picture.alt}]({piece.source})"
    return f"{{{{ {piece.source} }}}}"


def _arms_markup(branches: Branches) -> Iterator[str]:
    """Yield each arm's tag and then its text, and last the closing tag."""
    for index, (when, pieces) in enumerate(branches.arms):
        test = f"{'elif' if index else 'if'} {when.source}" if when else "else"
        yield f"{{% {test if when or index else 'if true'} %}}"
        yield to_markup(pieces)
    yield "{% endif %}"


def _open_stretch(pieces: Iterable[str | Chip | Text], **fields: str) -> Text:
    text = Text.model_validate({"pieces": _join_words(pieces), **fields})
    return text.model_copy(update={"opened": _write_pieces(text)})


class _PrintedScope(Scope):
    """Gives a formula that draws at random the value that the copy printed, and not a new one."""

    def __init__(self, scope: Scope) -> None:
        super().__init__(scope.attempt, scope.values)
        self._drawn = scope.printed

    def evaluate(self, formula: Formula) -> Any:
        if formula.source in self._drawn and not formula.names.isdisjoint(DRAWING):
            return self._drawn[formula.source]
        return super().evaluate(formula)


class TextOpener:
    """Opens the texts of the copy whose values are in `scope`.

    With `whole`, its numbers can be retyped, as the form has the answer too.
    """

    def __init__(self, template: Template, case: Template, scope: Scope, *, whole: bool) -> None:
        self.template, self.case, self.whole = template, case, whole
        self.scope = _PrintedScope(scope)
        self._tells_story = False

    def open(self, text: ParsedText | None, *, inline: bool = True, asks: bool = False) -> Text:
        """Return a text for editing. In one that `asks`, a story's sentences open too."""
        if text is None:
            return Text()
        self._tells_story, source = asks, str(text.source)
        pieces = _join_words(self._read(self._parse(source).pieces, inline=inline))
        _tidy_spaces(pieces)
        opened = _open_stretch(pieces, source=source)
        rewritten = self.fill(write_text(_forget_sources(opened)))
        same = _letters(rewritten) == _letters(self.fill(source))
        return opened if same else opened.model_copy(update={"locked": ONLY_IN_YAML})

    def _parse(self, source: str) -> ParsedText:
        return parse_text(source, self.case.place)

    @usual_decimals()
    def fill(self, source: str) -> Blocks:
        self.scope.attempt.budget = Budget()
        with suppress(StatsheetError, Redraw, FileErrors):
            return fill_blocks(expand_phrases(self._parse(source), self.case.phrases), self.scope)
        return ()

    def chip(self, source: str) -> Chip:
        """Return a chip for this markup, labelled with what it prints."""
        blocks = self.fill(source)
        printed = " ".join(plain_blocks(blocks).split())
        if exhibit := next((each for each in blocks if not isinstance(each, Paragraph)), None):
            label = {Figure: "Plot", Image: "Picture"}.get(type(exhibit), "Table")
            return Chip(kind="exhibit", source=source, label=label, detail=printed)
        if not printed:
            return Chip(kind="elsewhere", source=source, label="…", detail=_ELSEWHERE)
        label = re.sub(r"_([\daeiox])(?![a-z])", lambda low: low[1].translate(_LOWERED), printed)
        bears = "{{" in source or "{%" in source or re.search(r"[\d=<>≤≥≠]", label)
        return Chip(kind="value" if bears else "symbol", source=source, label=label)

    def _read(self, parsed: list[Piece], *, inline: bool = True) -> Pieces:
        held: list[Pieces] = []

        def hold(pieces: Pieces) -> str:
            held.append(pieces)
            return chr(FIRST_PLACEHOLDER + len(held) - 1)

        # Each value is one character, first while the maths is found and then while the rest is.
        values = [piece for piece in parsed if not isinstance(piece, str)]
        marks = map(chr, range(FIRST_PLACEHOLDER, FIRST_PLACEHOLDER + len(values)))
        text = "".join(piece if isinstance(piece, str) else next(marks) for piece in parsed)

        def value_at(mark: re.Match[str]) -> Formula | Branches:
            return values[ord(mark[0]) - FIRST_PLACEHOLDER]

        def hold_values(run: str) -> str:
            return re.sub(_HELD, lambda mark: hold(self._read_value(value_at(mark), inline)), run)

        marked, end = "", 0
        for maths in find_maths(text):
            source = re.sub(_HELD, lambda mark: _piece_markup(value_at(mark)), maths[0])
            marked += hold_values(text[end : maths.start()]) + hold([self.chip(source)])
            end = maths.end()
        marked += hold_values(text[end:])
        if inline:
            return list(self._read_line(marked.replace("\n", " "), held))
        return list(self._read_lines(marked.split("\n"), held))

    def _read_lines(self, lines: list[str], held: list[Pieces]) -> Iterator[str | Chip | Text]:
        """Read paragraphs, lists and tables. A line that only wrapped is joined to the next."""
        listed, labels = labels_to_bullets(lines)
        is_table = any(map(_RULE.fullmatch, lines))
        run, rest = "", escape_false_items(listed, labels)
        for at, line in enumerate(rest):
            bullet = _BULLET.match(line)
            row = is_table and "|" in line
            if at and (bullet or row or (not line.strip() and at < len(rest) - 1)):
                yield from self._read_line(run, held)
                run = "" if row and "|" in rest[at - 1] else "\n"
            elif at:
                run += " "
            if row and not _RULE.fullmatch(line):
                yield from self._read_line(run, held)
                rule = "".join(
                    each + "\n" for each in rest[at + 1 : at + 2] if _RULE.fullmatch(each)
                )
                yield self._read_row(line, rule, held)
                run = ""
            elif bullet:
                label = labels.get(at, bullet[1])
                is_words = at in labels and LABEL.match(f"{label} x")
                mark = Chip(
                    kind="mark", source=f"{label} ", label=re.sub("[-*+]", "•", label) + " "
                )
                yield from (run, f"{label} " if is_words else mark)
                run = line[bullet.end() :]
            elif not row:
                run += line
        yield from self._read_line(run, held)

    def _read_row(self, line: str, rule: str, held: list[Pieces]) -> Text:
        cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
        pieces: Pieces = [
            _open_stretch(self._read_line(cell.strip(), held), kind="cell", before=" ", after=" |")
            for cell in cells
        ]
        return Text(kind="line", pieces=pieces, before="|", after="\n" + rule)

    def _read_line(self, line: str, held: list[Pieces]) -> Iterator[str | Chip | Text]:
        yield from self._read_markup(escape_signs(line, lists=False), held)

    def _read_markup(self, line: str, held: list[Pieces]) -> Iterator[str | Chip | Text]:
        end = 0
        for found in re.finditer(_MARKUP, line, re.S):
            yield from self._read_words(line[end : found.start()])
            end = found.end()
            if stars := found["stars"]:
                inner = self._read_markup(found["inner"], held)
                kind = "em" if stars == "*" else "strong"
                yield _open_stretch(inner, kind=kind, before=stars, after=stars)
            else:
                yield from found["sign"] or held[ord(found["held"]) - FIRST_PLACEHOLDER]
        yield from self._read_words(line[end:])

    def _read_words(self, words: str) -> Iterator[str | Chip]:
        """Unless the answer can be changed too, even a number that never varies is a chip."""
        if self.whole:
            yield words
            return
        for at, piece in enumerate(re.split(f"({NUMBER})", self.scope.attempt.wording(words))):
            yield Chip(source=piece, label=piece) if at % 2 else piece

    def _read_value(self, value: Formula | Branches, inline: bool) -> Pieces:
        source = _piece_markup(value)
        if isinstance(value, Branches):
            return [self._read_branches(value, inline)]
        if isinstance(value.tree, nodes.Name) and (phrase := self.case.phrases.get(value.source)):
            pieces = self._read(phrase.pieces, inline=inline)
            cases = (each.phrases.get(value.source) for each in self.template.variants)
            alike = all(
                each and to_markup(each.pieces) == to_markup(phrase.pieces) for each in cases
            )
            if alike or self.template.same_case:
                return pieces
            return [self._stretch_or_chip(pieces, "case", source, "", "")]
        return [(self._tells_story and self._read_sentence(value)) or self.chip(source)]

    def _read_branches(self, branches: Branches, inline: bool) -> Chip | Text:
        markup = list(_arms_markup(branches))
        for at, (when, arm) in enumerate(branches.arms):
            if when is None or self.scope.holds(when):
                before, after = "".join(markup[: 2 * at + 1]), "".join(markup[2 * at + 2 :])
                pieces = self._read(arm, inline=inline)
                return self._stretch_or_chip(pieces, "branch", "".join(markup), before, after)
        return self.chip("".join(markup))

    def _stretch_or_chip(
        self, pieces: Pieces, kind: Literal["branch", "case"], source: str, before: str, after: str
    ) -> Chip | Text:
        text = _open_stretch(pieces, kind=kind, source=source, before=before, after=after)
        is_long = len(re.findall(r"[^\W\d]+", text.words())) >= _SENTENCE
        return text if is_long or len(text.chips) > 1 else self.chip(source)

    @usual_decimals()
    def _read_sentence(self, formula: Formula) -> Text | None:
        """Open a formula that prints a sentence, so that `reword` can give it other words."""
        source, tree, pairs = formula.source, formula.tree, {}
        if callee(tree) == "reword" and isinstance(tree, nodes.Call):
            quoted = rf'reword\((.*)((?:, "[^"]*"){{{len(tree.args) - 1}}})\)'
            if not (found := re.fullmatch(quoted, source)):
                return None
            words = re.findall('"([^"]*)"', found[2])
            source, tree, pairs = (
                found[1],
                tree.args[0],
                dict(zip(*[iter(words)] * 2, strict=False)),
            )
        self.scope.attempt.budget = Budget()
        printed = self.scope.evaluate(replace(formula, source=source, tree=tree))
        if not isinstance(printed, str):
            return None
        old, values = split_sentence(self.scope.attempt, printed)
        is_deed = getattr(getattr(tree, "node", None), "attr", "") == "did"
        if (len(old.split()) < _SENTENCE and not is_deed) or re.search(r'[{}"\\]|<(?!\d+>)', old):
            return None
        pieces: Pieces = []
        for at, piece in enumerate(re.split(self._gap_pattern(), pairs.pop(old, old))):
            label = re.sub(r"<(\d+)>", lambda gap: values[int(gap[1]) - 1], piece)
            pieces.append(Chip(source=piece, label=label) if at % 2 else piece)
        others = "".join(f', "{each}"' for each in (*chain(*pairs.items()), old))
        before, whole = f'{{{{ reword({source}{others}, "', _piece_markup(formula)
        return _open_stretch(pieces, kind="story", source=whole, before=before, after='") }}')

    def _gap_pattern(self) -> str:
        """Match a number with its unit, or the unit in "(in years)", as the key has it too."""
        fields = vars(self.scope.attempt.story).values() if self.scope.attempt.story else ()
        units = {
            u for v in fields if isinstance(v, VariableView) for u in (v.unit, v.one, v.units) if u
        }
        longest = sorted({*units, "million", "billion"}, key=len, reverse=True)
        unit = rf"(?:{'|'.join(map(re.escape, longest))})(?!\w)"
        return rf"(<\d+>(?:[ -]?{unit})?|(?<=\bin ){unit})"


def _forget_sources(text: Text) -> Text:
    """Return the text as it would be written if all of it had been retyped."""
    pieces = [_forget_sources(each) if isinstance(each, Text) else each for each in text.pieces]
    return text.model_copy(update={"pieces": pieces, "source": ""})


def _letters(blocks: Blocks) -> str:
    lines = (getattr(each, "bullet", each.block) + plain_blocks((each,)) for each in blocks)
    return "".join("".join(lines).split())


def _tidy_spaces(pieces: Pieces) -> None:
    """Leave the spaces, and the "a" or "an" before a value, as they print."""
    for at, piece in enumerate(pieces):
        if isinstance(piece, str):
            piece = re.sub(r" *\n\s*", "\n", re.sub(" +", " ", piece))
            piece = piece if at else piece.lstrip()
            following = pieces[at + 1] if at + 1 < len(pieces) else None
            if (
                isinstance(following, Chip)
                and following.label[:1].isalpha()
                and "$" not in following.source
            ):
                piece = re.sub(r"\b([Aa])n? $", rf"\g<1>{article(following.label)[1:]} ", piece)
            pieces[at] = piece.rstrip() if following is None else piece
