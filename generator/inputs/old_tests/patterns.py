"""What a line of a pasted test looks like on its own."""

import re

NUMBERED = re.compile(
    r"(?:_+ ?(?P<filled>[A-HT]) ?_)?_*\s*"
    r"(?:(?:question|problem|q)\.? ?#?(?P<named>\d{1,3})\b(?:[.):](?!\d)|(?= *$| *[(\[–—-]))"
    r"|[(#]?(?P<bare>\d{1,3})(?:\.\)|\)|\.(?!\d)|:(?=\s)))\s*",
    re.IGNORECASE,
)
_WHICH = (
    r"(?:(?:the )?(?:correct|right|best|final|sample|model|suggested|expected|possible|example"
    r"|exemplar|ideal|accepted|acceptable|teacher['’]?s?|worked) )"
)
_ANSWER = rf"{_WHICH}?(?:answer(?:s|\(s\)| key)?|ans|respuesta|réponse|resposta|antwort)"
_ANSWER += rf"|{_WHICH}(?:response|option|choice|letter)"
_SOLUTION = (
    rf"{_WHICH}?(?:solutions?|sol'?n|solución|explanation|rationale|(?:general )?feedback|working"
    r"|mark(?:ing)? ?(?:scheme|guide)|rubric|scoring (?:guide(?:lines?)?|notes?)"
    r"|(?:teacher|grader|grading|marking)['’]?s? notes?|notes? (?:to|for) (?:the )?teachers?)"
)
# A plot has a key too: "Key: 3|4 means 34", or "Key: each dot represents 2 pupils".
_OF_A_PLOT = (
    r" *[:=–—-] *(?:\d+ ?[|│┃∣｜¦]|\d+[ /]+\d+ (?:is|= \d+(?![\d.]))"
    r"|(?:[^a-z]+|(?:each|one) \w+ )(?:means|represents?|stands for|denotes|indicates|shows)\b)"
)
# With no colon, it takes a capital and a lone value to make a label: not "Answer 2 questions".
_CAPITAL = r"(?-i:(?=[A-Z]))"
_VALUE = r"[−$£€-]*\.?\d[\d.,/]*(?: ?(?!questions?|parts?|only)[^\s\d:]+)?|true|false"
_BEFORE_A_VALUE = (
    rf"(?:{_CAPITAL}{_WHICH}?answer|ans)(?=\s+(?:{_VALUE}|(?-i:[A-H]))\.?$)"
    r"|(?-i:Correct(?= [A-H]$))"
)
_IN_A_SENTENCE = rf"(?:the (?:correct )?answer is|[(\[]ans(?:wer)?)(?= (?:{_VALUE})[.)\]]*$)"
ANSWER = re.compile(
    rf"[(\[]ans(?:wer)? (?=(?:{_VALUE})$)"
    rf"|[(\[]?(?:(?:{_ANSWER}|key(?!{_OF_A_PLOT})|correct)(?:\.? *[:=]|(?<=ans)\.| [–—-](?= ))"
    rf"|(?:the )?(?:(?:correct|right) )?answer is:?(?= [^?]*$)"
    rf"|(?P<unmarked>{_BEFORE_A_VALUE}|{_CAPITAL}(?:{_ANSWER})$))\s*",
    re.IGNORECASE,
)
SOLUTION = re.compile(rf"[(\[]?(?:{_SOLUTION}|sol)(?: *:| [–—-](?= )|$)\s*", re.IGNORECASE)
# Either, after other words on its line, but not in "Explain your answer: ...".
LABEL_WITHIN = re.compile(
    rf"(?:(?<=[.?!_)=])\s+|\s+(?=[(\[A-Z])|\t)(?i:(?<!your )(?<!short )(?<!best )(?<!the ))"
    rf"(?=[(\[]?(?i:{_ANSWER}|{_SOLUTION})(?:\.? ?[:=]|(?<=[Aa]ns)\.)\s*[^\s_])"
    rf"|(?<=[.?!])\s+(?=(?i:{_BEFORE_A_VALUE}|{_IN_A_SENTENCE}))"
)
# Markdown's emphasis round a label, and a bullet or the like before one.
_EMPHASISED = re.compile(
    rf"(?<!\S)(\*{{1,3}}|_{{1,2}})((?:{_ANSWER}|{_SOLUTION})(?::.*?)?)\1(?=:|\s|$)", re.IGNORECASE
)
_BULLETED = re.compile(rf"^(?:[•◦▪>-]|#+) *(?=(?:{_ANSWER}|{_SOLUTION})(?::|$))", re.IGNORECASE)
# Any other heading of the sort, such as "Answer (either form):".
LIKE_AN_ANSWER = re.compile(
    r"(?![^:]*\b(?:your?|each|following|these|questions?|short)\b)(?:[\w'’]+ )?"
    r"(?:answers?|solutions?)\b[^:?.]{0,30}:\s*\S|answers (?:will|may) vary"
    r"|(?:scoring|marking|accept|look for) *:",
    re.IGNORECASE,
)
# The signs of text2qti and Respondus, and a remark that is plainly on an option.
FEEDBACK = re.compile(r"(?:\.\.\.|…|@|~(?! *(?:[\d.]|\w+\()))\s+|\+\s+(?=[^\W\d]\w)")
SAYS_SO = (
    r"(?:this|that)(?: one| option| choice| answer)?(?: is|['’]s)(?: not)?(?: the| an?)? "
    r"(?:(?:(?:in)?correct|right|wrong|best)(?: (?:answer|one|option|choice))?|answer)"
    r"(?=$|[.,:;!)]| because| since)"
)
VERDICT = re.compile(
    rf"(?:(?:in)?correct|right|wrong|yes|no)[.,:!]|\(?{SAYS_SO}"
    r"|(?-i:Correct|Incorrect|Wrong)(?:$| because| since| [–—-])",
    re.IGNORECASE,
)
PROMPT = re.compile(
    r"(?:find|calculate|compute|explain|describe|interpret|state|give|write|show|sketch|draw|what"
    r"|which|how|why|is|does|do|use|predict|estimate|identify|comment|determine|construct)\b",
    re.IGNORECASE,
)
EQUALS = re.compile(r"(?:=>?|-+>|[→⇒])\s*(?=\S)")
HEADER = re.compile(r"(?P<name>title|type|points) *:\s*(?P<value>.+)", re.IGNORECASE)
QUIZ_TITLE = re.compile(r"quiz title *:\s*", re.IGNORECASE)
# What ExamView and TestGen file a question under.
TAGS = re.compile(
    r"(?:^|\s+)(?:PTS|DIF|REF|OBJ|TOP|KEY|MSC|NAT|STA|LOC|NOT|BLM|RAT|Diff|Page Ref|Var)\s?:.*"
    r"|^(?i:difficulty|topic|skill|section|(?:learning )?(?:objective|outcome)s?|testname) ?:.*"
)
KEY_HEADING = re.compile(
    r"(?:[^.?]{1,60} )?answer (?:key|section)(?: *[:(–—-].{0,60}| for .{1,60})?"
    r"|(?:[^.?]{1,60}[:–—-] *|correct |teacher['’]?s? )?(?:answers|key|solutions|mark scheme) *:?",
    re.IGNORECASE,
)
# What a page carries besides its questions.
FURNITURE = re.compile(
    r"page \d+(?: of \d+)?|[–-] ?\d+ ?[–-]|(?:name|date|period|class) ?:? ?_{3}.*"
    r"|(?:go on to the next page|turn over|end of (?:test|quiz|exam))\W*",
    re.IGNORECASE,
)
SECTION = re.compile(
    r"(?:multiple.choice|free.response|short.answer|(?:modified )?true.(?:or.)?false|essay"
    r"|completion|matching|numeric response|problem(?=$))(?: questions)? *(?:[:(].*|\.(?: .*)?)?$",
    re.IGNORECASE,
)
# Words that lead in to later questions, and so are no part of the one above. The last two lines
# are text2qti's settings and comments.
LEAD_IN = re.compile(
    r"(?:part|section) (?:[A-Z]|[IVX]+|\d+|one|two|three|four)\b(?: *[:.–—-].*| \(.*|$)"
    rf"|{SECTION.pattern}"
    r"|.{0,80}\b(?:questions|problems|items) #?\d+ ?(?:[–—,-]|and|to|through) ?#?\d+"
    r"|.{0,80}\bthe next \w+ (?:questions|problems)"
    r"|(?:pick|points per question|text(?: title)?|shuffle answers|show correct answers):"
    r"|(?-i:(?:END_)?GROUP)$|%(?! ?of\b)[^\t]*$",
    re.IGNORECASE,
)


def match_label(text: str, start: int = 0) -> re.Match[str] | None:
    """Return the label of an answer or a solution that stands at `start`, if one does."""
    return ANSWER.match(text, start) or SOLUTION.match(text, start)


def strip_label_markup(text: str) -> str:
    """Return the line with "**Answer:**" or "• Answer:" as a plain "Answer:"."""
    return _BULLETED.sub("", _EMPHASISED.sub(r"\2", text))


def is_signed(text: str) -> bool:
    """Whether a number, a label or another sign shows what the line is."""
    signs = (NUMBERED, ANSWER, SOLUTION, FEEDBACK, EQUALS, HEADER, LEAD_IN, TAGS, QUIZ_TITLE)
    return any(sign.match(text) for sign in signs) or bool(FURNITURE.fullmatch(text))
