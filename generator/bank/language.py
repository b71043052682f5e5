"""Tells English from other languages, whose words the rules of English must leave alone."""

import re

_WORD = re.compile(r"[^\W\d_]{2,}")
# Each list leaves out what the other side also writes, such as "in", "was", "die" and "son".
_ENGLISH = re.compile(
    r"(?i)\b(?:the|of|is|and|for|with|that|this|these|what|which|when|how|why|from|its|their"
    r"|does|each|there|would|were|have|between|your?|than|find|predict|explain|calculate"
    r"|compute|estimate|describe|interpret|give|write|show|about|after|many|much|who|where|she"
    r"|his|they|it|if|not|but|years?|average|mean)\b"
)
# In small letters only, but for a first word, for the sake of Las Vegas.
_OTHER = re.compile(
    r"\b(?:de|del|el|la|las|los|una?|une|uno|que|qué|es|en|por|para|se|uma?|os|da|dos|das|em"
    r"|le|les|des|du|est|et|il|di|che|della|der|und|ist|ein|eine[mnr]?|von|mit|auf|wie|im|zu"
    r"|entre|hasta|desde|cada|con|avec|sur|dans|het|een|och|og|av|ett|yang|dari|untuk|ang|mga"
    r"|ng|bir|jest|wa|ya|kwa)\b"
)
# In English prose, about one word in four is on the list.
_LEAST_SHARE = 0.08
_TOO_FEW = 6


def leans_english(sentence: str, *, otherwise: bool) -> bool:
    """Whether the sentence has more English words than others; `otherwise` settles a tie."""
    opened = _WORD.sub(lambda first: first[0].lower(), sentence, count=1)
    lead = len(_ENGLISH.findall(opened)) - len(_OTHER.findall(opened))
    return lead > 0 if lead else otherwise


def is_english(text: str) -> bool:
    """Whether the text is English, as it is taken to be if its words and letters show no other."""
    return leans_english(text, otherwise=all(word.isascii() for word in _WORD.findall(text)))


def is_surely_english(text: str) -> bool:
    """Whether the text is English, with a fair share of its words unless it is very short."""
    count = len(_WORD.findall(text))
    shown = count < _TOO_FEW or len(_ENGLISH.findall(text)) >= _LEAST_SHARE * count
    return shown and is_english(text)
