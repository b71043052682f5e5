"""Writes XML. Every string is escaped unless it was built here."""

from collections.abc import Iterable, Iterator
from html import escape
from io import BytesIO

from generator.writers.xml_text import ILLEGAL


class Xml(str):
    """Markup that is ready for the file."""


def element(tag: str, /, *content: str, **attributes: str) -> Xml:
    """Return an XML element. A trailing underscore is dropped: `continue_` writes `continue`."""
    opening = _opening_tag(tag, attributes)
    if not content:
        return Xml(f"<{opening}/>\n")
    inner = "".join(c if isinstance(c, Xml) else escape(c, quote=False) for c in content)
    gap = "\n" if inner.endswith("\n") and isinstance(content[0], Xml) else ""
    return Xml(f"<{opening}>{gap}{inner}</{tag}>\n")


def enclose(tag: str, /, *content: Iterable[Xml], **attributes: str) -> Iterator[Xml]:
    """Yield an element piece by piece, so that a class set is never held as one string."""
    yield Xml(f"<{_opening_tag(tag, attributes)}>\n")
    for pieces in content:
        yield from pieces
    yield Xml(f"</{tag}>\n")


def _opening_tag(tag: str, attributes: dict[str, str]) -> str:
    pairs = (f' {name.removesuffix("_")}="{escape(value)}"' for name, value in attributes.items())
    return tag + "".join(pairs)


def text_elements(**values: str) -> list[Xml]:
    return [element(tag, value) for tag, value in values.items()]


def cdata(text: str) -> Xml:
    return Xml(f"<![CDATA[{text.replace(']]>', ']]]]><![CDATA[>')}]]>")


def document(pieces: Iterable[Xml]) -> bytes:
    file = BytesIO()
    file.write(b'<?xml version="1.0" encoding="UTF-8"?>\n')
    file.writelines(ILLEGAL.sub("\ufffd", piece).encode() for piece in pieces)
    return file.getvalue()
