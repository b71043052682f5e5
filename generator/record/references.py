"""Finds the options that refer to other options, from their words alone.

A false alarm costs a shuffle and a miss costs the key, so the patterns lean towards alarm.
They are slow to compile, and so are left to be compiled when first used.
"""

import re
from functools import lru_cache
from typing import Literal

from generator.record.blocks import Blocks, Paragraph, Span, Styled

Reference = Literal["", "maybe", "none", "all", "some"]
"""To none of the other options, to all of them, or to some by their letter or their place.

"maybe" is for words that more often mean something else, as in "Only b changes".
"""

_NOUN = r"(?:option|choice|answer|alternative|response|statement)"
_CLAIM = r"(?:reason|explanation|claim|interpretation|conclusion|description|argument|sentence)"
_COUNT = r"(?:two|three|four|five|[2-5])"
_VERDICT = r"(?:(?:is|are) (?:\w+ )?(?:true|false|(?:in)?correct|right|wrong|valid)|appl(?:y|ies))"
_ENDS = rf"(?= *(?:$|[.,;:!?)(–—]|(?:{_VERDICT}|only|but|except|because|since|together)\b))"
_ABOVE = r"(?:above|preceding|foregoing|aforementioned)\b(?!-| (?:the|an?|zero|average)\b| \d)"
_NONE = r"(?:none|not one|no one|not any)"
_ALL = r"(?:all|both|neither|either|any|each|every|two|more than one)"
_OF_THE_OTHERS = (
    rf"(?: {_COUNT})?(?:(?: of)?(?: the)?(?: {_NOUN}s| values)? {_ABOVE}"
    r"|(?: of (?:these|them|those|the others?|the previous|the listed|the given|the))?"
    rf"(?:(?: the)? {_NOUN}s?| values)?(?: given| listed)?(?: {_VERDICT})?"
    r"(?<!\bnone)(?<!\ball)(?<!^two)\W*$)"
)
_TO_NONE = rf"(?i)\W*{_NONE}{_OF_THE_OTHERS}"
_TO_ALL = rf"(?i)\W*{_ALL}{_OF_THE_OTHERS}"

_ORDINAL = r"(?:first|second|third|fourth|fifth|last|1st|2nd|3rd|[45]th)"
_PLACE = rf"(?:{_ORDINAL}|top|bottom|middle|previous|preceding|prior|next|following|other|earlier)"
_BY_PLACE = "(?i)" + "|".join(
    (
        rf"\b{_PLACE} (?:{_COUNT}|ones?|pair)(?:{_ENDS}| of th| above| below)",
        rf"\b(?:{_PLACE}|these|those|above|both|listed)(?: {_COUNT})? {_NOUN}s?\b(?! var)",
        rf"\b(?:the|both|only) {_ORDINAL}(?: (?:and|n?or|&) (?:the )?{_ORDINAL})?{_ENDS}",
        rf"^{_ORDINAL}(?:,| and| or| &) {_ORDINAL}{_ENDS}",
        rf"\bthe (?:former|latter|others|rest|previous|following){_ENDS}",
        rf"(?:^|\b(?:the|of|as|see|all|both|none|{_COUNT}|{_NOUN}s?|ones?|everything|nothing"
        rf"|listed|given|mentioned|stated) )(?:{_ABOVE}|below{_ENDS})",
        rf"\b(?:{_NONE}|{_ALL}|one|some|{_COUNT}) (?:of )?(?:these|those|them){_ENDS}",
        rf"^(?:{_NONE}|{_ALL}|one|some|{_COUNT}) of these\b",
        rf"^(?:both|neither|either|all {_COUNT}){_ENDS}",
        rf"\b(?:both|n?either|each|all|any|none|one) of (?:the|these|those) {_COUNT}{_ENDS}",
        rf"\b(?:the|that) (?:ones?|{_COUNT}|{_NOUN}s?) (?:just |right )?"
        rf"(?:before|after|on top|at the (?:top|bottom))(?: (?:this|it|that)(?: one)?)?{_ENDS}",
        rf"^(?:they|these|those|both|n?either)\b(?: [\w'’]+){{0,3}}? {_VERDICT}",
        r"^(?:they|these|those)(?:['’]re| are)? (?:both|all|each)(?: [\w'’]+){1,2}\W*$",
        rf"\b(?:{_PLACE}|both|n?either|all|these|those)(?: of)?(?: the)?(?: {_COUNT})? "
        rf"{_CLAIM}s?\b",
        r"^\(?[1-6]\)?(?:, \(?[1-6]\)?)* (?:and|&) \(?[1-6]\)? (?:only|are (?:both|all) )",
        rf"\b{_NOUN}s? (?:#|no\. ?|number )?(?:[16]|one|{_COUNT}|i{{1,3}}|iv)\b(?![.,]\d)",
        r"^(?:both|neither|either) \(?[1-6]\)? (?:and|n?or|&) \(?[1-6]\b(?![.,]\d)",
        rf"\b(?:no|one) (?:correct|right) {_NOUN}|\b{_NOUN} is not (?:given|listed|shown|here)",
        r"^(?:ditto|not listed|something else|[an]ota\b|(?:the )?(?:same|opposite|reverse), )",
        # Spanish, Portuguese, French, Italian, German and Dutch.
        r"\b(?:anteriores|la anterior|ci-dessus|précédente?s?|precedenti)\b",
        r"\b(?:oben|obigen?|bovenstaande)\b",
        r"^(?:amb[ao]s|ningun[ao]|nenhuma?|tod[ao]s|aucune?|toutes|les deux|beide|keine)s?\b",
        r"\b(?:dos|duas|deux|beiden) (?:primer|primeir|premi|últim|derni)",
    )
)

_LETTER = r"(?<![\w'’/])[(\[\"“'‘]?[A-Fa-f](?![\w(]|['’-]\w\w)[)\]\"”'’]?"
# A small "a" before a word is the article, as a capital one is at the start of a sentence.
_NO_ARTICLE = r"(?![Aa] (?!(?i:and|n?or|but|only|alone|is|above|plus|except|with|y|e|et|und)\b)\w)"
_NAMED = rf"{_NO_ARTICLE}{_LETTER}"
_JOINED = r"(?i:,? (?:and|n?or|and/or|but not|plus|through|to|as well as|[yeo]|et|ou|und|oder) )"
_BY_LETTER = "|".join(
    (
        rf"(?i:\b(?:{_NOUN}s?|{_CLAIM}s?|letters?|as|as in|like|not|only|just|but|except|see"
        rf"|agrees? with|(?:opposite|reverse|converse) of) ){_NAMED}",
        rf"(?:^|[,;:.] |(?i:\b(?:both|n?either|of|in|is|are|be|all) ))"
        rf"{_LETTER}\.?(?:{_JOINED}| ?[,;&+/–-] ?){_NAMED}",
        rf"^{_LETTER}(?:, | (?i:only|alone|above|but|plus|except|and also|{_VERDICT})\b)",
        rf"^{_LETTER} (?i:true|false|right|wrong|(?:in)?correct)(?:[,;]| and| but)",
        r"(?<![\w)])\([A-Fa-f]\)",
    )
)
# Probability has its own A and B, and algebra its a and b.
_NO_OPTIONS = (
    r"\bP ?\([^)]*\)|\ba ?[-+] ?b\b|\bA and B (?=are (?:not )?(?:(?:in)?dependent|disjoint|mutual))"
)
_LINK = (
    rf"(?:{_NOUN}s?|{_CLAIM}s?|{_VERDICT}|and|n?or|both|n?either|only|alone|just|not|but|as|in|of"
    r"|see|like|except|plus|with|than|to|above|below|because|since|together|et|und|oder|ou)\b"
)
# What often sets the patterns off, but seldom means an option.
_OTHER_SENSES = (
    rf"\b[a-f](?:(?:,| and| n?or) [a-z])* (?!{_LINK}|are (?:both|all) )(?=[a-z]{{2}})"
    rf"|\b(?i:(?!{_LINK}|is\b|are\b))[^\W\d_]{{2,}} \([A-Fa-f]\)(?: (?:and|or) \([A-Fa-f]\))?"
    rf"|\bof these (?!{_LINK}|is\b|are\b|{_COUNT}\b)(?=\w)|\bthan the (?:rest|others)\b"
    rf"|\bresponses?(?= (?:is|are|was|were)\b)(?! {_VERDICT})"
    r"|\b(?:slope|gradient|intercept) [ab], not [ab]\b"
)
# Any word by which an option might lean on another, or on its place.
_MIGHT_REFER = (
    r"(?<![\w'’])(?:[B-Fb-f]|(?<!^)(?<![.?!] )A|a(?! \w)|I{1,3}|IV)(?![\w'’])|^\W*(?:\.\.\.|…)"
    r"|(?i:\b(?:above|below|both|n?either|all|none|these|those|others?|first|second|third|last"
    r"|previous|preceding|next|former|latter|same|also|too|else|options?|choices?|answers?)\b)"
    r"|^\(?\d\)?(?:,| and| or| &) \(?\d|^[A-F]{2,4}$"
)
_AS_ANSWER = (
    r"(?i:\b(?:option|choice|answer|alternative)s? (?:is )?)\(?(?:[A-F]\b|[a-f]\))"
    rf"|(?<!\w )\(?\b[A-F]\)? {_VERDICT}"
)


def _flatten(span: Span) -> str:
    if isinstance(span, str):
        return span
    return "".join(map(_flatten, span.spans if isinstance(span, Styled) else span.items))


def _match_reference(text: str) -> Reference:
    _, *exceptions = re.split(r" (?:except(?: for)?|but(?: not)?|apart from) ", text)
    if re.search(_BY_LETTER, text) or any(re.search(_BY_PLACE, each) for each in exceptions):
        return "some"
    if re.match(_TO_NONE, text):
        return "none"
    return "all" if re.match(_TO_ALL, text) else "some" if re.search(_BY_PLACE, text) else ""


@lru_cache(maxsize=4096)
def find_reference(text: str) -> Reference:
    """Return what an option with these words says of the others."""
    text = re.sub(_NO_OPTIONS, "event ", " ".join(text.split()))
    found = _match_reference(text)
    if found == "some" and not _match_reference(re.sub(_OTHER_SENSES, "thing ", text)):
        return "maybe"
    return found


def might_refer(text: str) -> bool:
    """Whether an option has any word that could refer to another. It is for unchecked text."""
    return bool(find_reference(text) or re.search(_MIGHT_REFER, text))


def option_reference(content: Blocks) -> Reference:
    """Return what a printed option says of the others. A plot or a picture says nothing."""
    first = content[0]
    return find_reference("".join(map(_flatten, first.text))) if type(first) is Paragraph else ""


def names_an_option(text: str) -> bool:
    """Whether a solution or a prompt speaks of an option by its letter, as in "Choice B is..."."""
    return bool(re.search(_AS_ANSWER, text))
