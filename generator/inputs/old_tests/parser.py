"""Sorts a pasted test's lines into questions, with their options and answers."""

import re
from dataclasses import replace
from decimal import Decimal
from enum import Enum, auto
from itertools import takewhile

from generator.inputs.old_tests import patterns
from generator.inputs.old_tests.items import OldItem, Problem, problem_with
from generator.inputs.old_tests.key_list import begins_key, read_key
from generator.inputs.old_tests.labels import split_at_labels
from generator.inputs.old_tests.lettering import LetteredItem, find_lettered, first_letter
from generator.inputs.old_tests.lines import FULL_LINE, PastedLine, clean_lines
from generator.inputs.old_tests.patterns import ANSWER, HEADER, LEAD_IN, NUMBERED

_LONGEST_TITLE = 100
_LONGEST_LINE = 4000
_IN_VIEW = 24
# The paper has its own lines for these.
_BLANK = re.compile(r"\s+(?:name|date|period|class|score) ?:? ?_{3}.*", re.IGNORECASE)
_ENDED = re.compile(r"[.?!:_)\]”\"]$")
_UNFINISHED = re.compile(r"(?:[,=+−(-]|\b(?:the|an?|of|and|or|in|to|for|than|that|is|by|with))$")
_LIKE_A_QUESTION = "may be part of the question, but only the key has it"
_NUMBER = r"([+-]?\d{0,15}\.?\d{1,15})"
_RANGE = re.compile(rf"\[ ?{_NUMBER} ?, ?{_NUMBER} ?\]")
_MARGIN = re.compile(rf"{_NUMBER}(?: ?\+- ?{_NUMBER}(%?))?")


class _Target(Enum):
    """Where in the latest question a line goes. `ITEM` is its latest option or part."""

    NOWHERE = auto()
    STEM = auto()
    ITEM = auto()
    ANSWER = auto()
    SOLUTION = auto()
    FEEDBACK = auto()


class OldTestParser:
    """Sorts a pasted test into `title` and `questions`. `problems` name lost or doubtful lines."""

    def __init__(self, text: str) -> None:
        self.title = ""
        self.questions: list[OldItem] = []
        self.problems: list[Problem] = []
        # Where a line that continues the last would go.
        self._target = _Target.NOWHERE
        self._before = ""
        # The lines that follow the one being read, and the lettered ones of its question so far.
        self._ahead: list[str] = []
        self._rows: list[str] = []
        self._headers: dict[str, str] = {}
        self._listed = 0
        self._opened = self._numbered = False
        usable, notices = self._usable_lines(text), []
        lines: list[PastedLine] = []
        for index, line in enumerate(usable):
            pieces, found = split_at_labels(line, _in_view(usable, index))
            lines += pieces
            notices += found
        for index, line in enumerate(lines):
            if self.questions and begins_key(lines[index:], self.questions):
                self.problems += read_key(lines[index:], self.questions)
                notices = [each for each in notices if each.line < line.number]
                break
            self._ahead = _in_view(lines, index)
            self._read_line(line)
            self._before = line.text
        self.problems += notices

    @property
    def _open_lines(self) -> list[str]:
        """The lines that stand in the current target."""
        if self._target is _Target.NOWHERE:
            return []
        item = self.questions[-1].latest
        in_key = {
            _Target.ANSWER: item.answer,
            _Target.SOLUTION: item.solution,
            _Target.FEEDBACK: item.feedback,
        }
        return in_key.get(self._target, item.text)

    def _usable_lines(self, text: str) -> list[PastedLine]:
        lines: list[PastedLine] = []
        in_comment = False
        for line in clean_lines(text):
            if in_comment or line.text == "COMMENT":
                if not in_comment:
                    self._leave_out(line, "begins a comment")
                in_comment = line.text != "END_COMMENT"
            elif len(line.text) > _LONGEST_LINE:
                self._leave_out(line, f"is past the limit of {_LONGEST_LINE:,} characters")
            else:
                lines.append(replace(line, text=patterns.strip_label_markup(line.text)))
        return lines

    def _leave_out(self, line: PastedLine, why: str = "belongs to no question") -> None:
        self.problems.append(problem_with(line, f"{why}, and was left out"))

    def _read_line(self, line: PastedLine) -> None:
        text = line.text
        if not text.strip("_^ \t"):
            if self._open_lines and self._open_lines[-1]:
                self._open_lines.append("")
        elif patterns.FURNITURE.fullmatch(text):
            self._leave_out(line)
        elif (header := HEADER.fullmatch(text)) and self._take_header(header):
            self._target = _Target.NOWHERE
        elif (numbered := NUMBERED.match(text)) and self._begins_question(numbered):
            self._add_question(line, int(numbered["named"] or numbered["bare"]), numbered.end())
            self.questions[-1].answer += filter(None, [numbered["filled"]])
            self._numbered = True
        elif self._begins_unnumbered(text):
            self._add_question(line, self.questions[-1].number + 1 if self.questions else 1, 0)
        elif not self.questions:
            self._take_title(line)
        elif text == self.title or (self.questions[-1].is_answered and patterns.TAGS.match(text)):
            self.questions[-1].take_tags(text)
            if text != self.title:
                self._target = _Target.NOWHERE
        elif self._take_for_key(line):
            pass
        elif LEAD_IN.match(text) and (self._target is _Target.NOWHERE or any(self._open_lines)):
            self._target = _Target.NOWHERE
            self._leave_out(line)
        else:
            self._take_text(line)

    def _take_title(self, line: PastedLine) -> None:
        title = _BLANK.sub("", patterns.QUIZ_TITLE.sub("", line.text))
        is_first = not self._opened or patterns.QUIZ_TITLE.match(line.text)
        is_other = patterns.SECTION.match(title) or find_lettered(title, set())[1]
        if is_first and len(title) <= _LONGEST_TITLE and not is_other:
            self.title = title
        else:
            self._leave_out(line)
        self._opened = True

    def _take_header(self, header: re.Match[str]) -> bool:
        """Take a Title, Type or Points line: above its question, or points at its end."""
        name, value = header["name"].lower(), header["value"]
        after = next((each for each in self._ahead if each and not HEADER.fullmatch(each)), "")
        ends_one = self.questions and self._before and not any(self._ahead[:1])
        if name == "points" and not re.fullmatch(r"[\d.]+", value):
            return False
        if name == "points" and self.questions and not self._headers:
            if ends_one or not NUMBERED.match(after):
                self.questions[-1].headers[name] = value
                return True
        elif name == "title" and not (self._opened or self.questions or any(self._ahead[:1])):
            self.title, self._opened = value, True
            return True
        if NUMBERED.match(after):
            self._headers[name] = value
        return bool(NUMBERED.match(after))

    def _add_question(self, line: PastedLine, number: int, start: int) -> None:
        self.questions.append(OldItem(line.number, [], number=number, headers=self._headers))
        self._target, self._listed, self._headers, self._rows = _Target.STEM, 0, {}, []
        self._take_text(PastedLine(line.number, line.text[start:]))

    def _begins_question(self, numbered: re.Match[str]) -> bool:
        """Whether the number opens a question, and not an inner list or a broken line."""
        if numbered["named"] or not self.questions:
            return True
        number, last = int(numbered["bare"]), self.questions[-1]
        if number == last.number and not numbered.string[numbered.end() :].strip("_ "):
            return self._target is not _Target.STEM
        # Where two readings are open, a list goes on until a line is left empty.
        listing = self._before.endswith(":") or (self._before and self._listed)
        if self._target is not _Target.NOWHERE and number == self._listed + 1:
            in_key = self._is_in_key() and listing and not self._is_question(number)
            if in_key or (self._target is _Target.STEM and (listing or number < last.number)):
                self._listed = number
                return False
        in_turn = number == last.number + 1
        return (
            in_turn
            or self._target is not _Target.STEM
            or not self._before
            or (number > last.number and bool(_ENDED.search(self._before)))
        )

    def _lines_ahead(self) -> list[str]:
        """Return the lines ahead, as far as the next numbered one."""
        return [text for text in takewhile(lambda e: not NUMBERED.match(e), self._ahead) if text]

    def _is_question(self, number: int) -> bool:
        """Whether a line with this number has its own answer, and the next has another number."""
        following = next(filter(None, map(NUMBERED.match, self._ahead)), None)
        if following and following["bare"] == str(number):
            return False
        return any(ANSWER.match(text) or first_letter(text) == 0 for text in self._lines_ahead())

    def _is_in_key(self) -> bool:
        """Whether a line that continued the last would go in the key."""
        return self._target in (_Target.ANSWER, _Target.SOLUTION, _Target.FEEDBACK)

    def _begins_unnumbered(self, text: str) -> bool:
        """Whether a question with no number begins, going by what follows, as in Aiken."""
        last = self.questions[-1] if self.questions else None
        if (last and not (last.items or last.is_answered)) or not _is_prose(text):
            return False
        # Only after a gap or a short answer can a question of several lines be told from the key.
        may_wrap = not self._before or bool(ANSWER.match(self._before) and len(self._before) < 20)
        wrapped = [*takewhile(_is_prose, self._ahead)] if may_wrap else []
        rest = self._lines_ahead()[len(wrapped) :]
        if rest and ANSWER.match(rest[0]):
            return not (self._numbered or self._before) and (not last or last.is_answered)
        if not rest or first_letter(rest[0]) != 0:
            return False
        rows = [*takewhile(lambda each: not ANSWER.match(each), rest)]
        options: list[LetteredItem] = []
        for row in rows:
            options += find_lettered(row, {each.index for each in options}, rows)[1]
        is_keyed = len(rows) < len(rest) or any(each.starred for each in options)
        return len(options) > 1 and is_keyed

    def _take_for_key(self, line: PastedLine) -> bool:
        """Take an answer, a solution or feedback for the key, and say if the line was one."""
        text, question = line.text, self.questions[-1]
        if label := patterns.match_label(text):
            target = _Target.ANSWER if label.re is ANSWER else _Target.SOLUTION
            rest = text[label.end() :]
            if "_" in rest and not rest.strip("_ \t.)]"):
                # A blank for the student, of which the paper has its own.
                return True
            rest = re.sub(r"[)\]]\.?$", "", rest) if text[0] in "([" else rest
            rest = question.take_tags(rest).strip("_ \t")
            if doubt := self._doubt_about(label, rest):
                self.problems.append(problem_with(line, doubt))
        elif sign := patterns.FEEDBACK.match(text):
            target, rest = _Target.FEEDBACK, text[sign.end() :]
        elif self._is_verdict(text):
            target, rest = _Target.FEEDBACK, text
            self.problems.append(problem_with(line, "follows an option, so only the key has it"))
        elif (sign := patterns.EQUALS.match(text)) and self._is_result(text[sign.end() :]):
            target, rest = _Target.ANSWER, _as_tolerance(text[sign.end() :])
        elif found := self._place_unlabelled(line):
            target, rest = found
            # text2qti's own examples pad the sign, which a list of bullets seldom does.
            if text[1:3] != "  ":
                what = "looks like an answer, so only the key has it"
                self.problems.append(problem_with(line, what))
        else:
            return False
        self._target, self._listed = target, 0
        self._open_lines.append(rest)
        return True

    def _doubt_about(self, label: re.Match[str], rest: str) -> str:
        """Return what the teacher should know of a labelled line, if anything."""
        question = self.questions[-1]
        if rest.endswith("?"):
            return _LIKE_A_QUESTION
        if label.re is not ANSWER:
            return ""
        if label["unmarked"]:
            return "was taken to give the answer, so only the key has it"
        if any(question.answer) and not question.items:
            return "is this question's second answer. The key has both"
        if label[0].rstrip().endswith(("-", "–")) and rest[:1].isdigit():
            return "was read with a dash, not a minus sign"
        return ""

    def _is_verdict(self, text: str) -> bool:
        """Whether the line says that the option above it is right or wrong."""
        below_option = self._target is _Target.ITEM and any(self._open_lines)
        return below_option and bool(patterns.VERDICT.match(text))

    def _is_result(self, text: str) -> bool:
        """Whether what follows an equals sign or an arrow is the answer, not a broken formula."""
        item, following = self.questions[-1].latest, "".join(self._ahead[:1])
        if any(item.answer) or self._target is _Target.SOLUTION or _is_prose(following):
            return False
        return self._before[-1:] in ".?!" or bool(_MARGIN.fullmatch(_as_tolerance(text)))

    def _place_unlabelled(self, line: PastedLine) -> tuple[_Target, str] | None:
        """Return where a line that only looks like part of the key would go, and its text."""
        text, question = line.text, self.questions[-1]
        if patterns.LIKE_AN_ANSWER.match(text):
            return _Target.SOLUTION, text
        above, block = next(filter(None, reversed(question.latest.text)), ""), self._lines_ahead()
        repeats_bullet = text[0] in "-*" and above.startswith(text[0])
        if line.indented or above.endswith(":") or repeats_bullet:
            return None
        if re.match(r"-\s+[^\W\d]", text) and not "".join(block[:1]).startswith("-"):
            is_feedback = self._is_in_key() or above[-1:] in ".?"
            return (_Target.FEEDBACK, text[1:].strip()) if is_feedback else None
        ends_it = all(each[0] == "*" or HEADER.match(each) or LEAD_IN.match(each) for each in block)
        if (sign := re.match(r"(?:\*|A:)\s+", text)) and ends_it and not question.items:
            answer = text[sign.end() :]
            return _Target.ANSWER, f"or {answer}" if any(question.answer) else answer
        return None

    def _take_text(self, line: PastedLine) -> None:
        question, text = self.questions[-1], line.text
        if self._is_in_key() and (
            first_letter(text) in question.items or self._lists_answers(text)
        ):
            self._open_lines.append(text)
            return
        rows = takewhile(lambda each: not patterns.match_label(each), self._lines_ahead())
        lead, items = find_lettered(text, set(question.items), [*self._rows, *rows])
        if self._target is _Target.STEM:
            lead = _drop_margin_number(lead, question.number)
        if lead:
            self._continue_text(PastedLine(line.number, lead, line.indented))
        for item in items:
            question.items[item.index] = OldItem(line.number, [item.text], item.starred)
        if items:
            self._target = _Target.ITEM
            self._rows.append(text)

    def _lists_answers(self, text: str) -> bool:
        """Whether a lettered line is one of a list under a heading such as "Model answer:"."""
        letter, earlier = first_letter(text), first_letter(self._before)
        if letter is None or self.questions[-1].items:
            return False
        return earlier == letter - 1 or (not letter and self._before.endswith(":"))

    def _continue_text(self, line: PastedLine) -> None:
        question, text, before = self.questions[-1], line.text, self._before
        item, so_far = question.latest, " ".join(self._open_lines)
        broken = len(before) >= FULL_LINE or text[0].islower()
        if self._target is _Target.NOWHERE:
            self._leave_out(line)
        elif self._target is _Target.STEM or not so_far.strip():
            self._open_lines.append(text)
        elif self._target is _Target.ITEM:
            following = next(filter(None, self._ahead), "")
            is_inner = bool(find_lettered(following, {*question.items})[1])
            if not item.loose and _is_wrapped(before, text, is_inner):
                item.text.append(text)
            elif (is_inner and (before or line.indented)) or (before and (broken or item.loose)):
                item.loose.append(line)
            else:
                self._target = _Target.NOWHERE
                self._leave_out(line)
        elif (before or line.indented) and (
            broken or self._target is not _Target.ANSWER or len(so_far.split()) > 2 or self._listed
        ):
            self._open_lines.append(text)
            if text.endswith("?") or (
                patterns.PROMPT.match(text) and any(map(ANSWER.match, self._lines_ahead()))
            ):
                self.problems.append(problem_with(line, _LIKE_A_QUESTION))
        else:
            self._target = _Target.NOWHERE
            self._leave_out(line)


def _in_view(lines: list[PastedLine], index: int) -> list[str]:
    return [each.text for each in lines[index + 1 : index + _IN_VIEW]]


def _is_prose(text: str) -> bool:
    return bool(text) and not patterns.is_signed(text) and first_letter(text) is None


def _is_wrapped(before: str, text: str, is_inner: bool) -> bool:
    """Whether the page's edge broke an option here. `is_inner` says that another follows it."""
    if _UNFINISHED.search(before) and len(before) >= FULL_LINE / 3:
        return True
    runs_on = not (_ENDED.search(before) or text[0].isupper())
    if is_inner:
        return bool(before) and (runs_on or (len(before) >= FULL_LINE and not text[0].isupper()))
    return runs_on and len(before) >= FULL_LINE * 0.6


def _drop_margin_number(text: str, number: int) -> str:
    """Drop the question's number that TestGen repeats in the margin, by the answer's blank."""
    closes_none = text.count(")") > text.count("(")
    return re.sub(rf"(?:^|\s+){number}\)[\s_]*$", "", text) if closes_none else text


def _as_tolerance(text: str) -> str:
    """Rewrite text2qti's range, or margin in per cent, as a value and its tolerance."""
    text = re.sub(r"(?<=\d)_(?=\d)", "", " ".join(text.split()))
    if ends := _RANGE.fullmatch(text):
        low, high = map(Decimal, ends.groups())
        return f"{(low + high) / 2:f} +- {abs(high - low) / 2:f}"
    if (margin := _MARGIN.fullmatch(text)) and margin[3]:
        return f"{margin[1]} +- {abs(Decimal(margin[1])) * Decimal(margin[2]) / 100:f}"
    return text
