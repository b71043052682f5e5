"""Writes XML. Every string is escaped unless it was built here."""

from html import escape

from generator.writers.xml_text import ILLEGAL


class Xml(str):
    """Markup that is ready for the file."""


def element(tag: str, /, *content: str, **attributes: str) -> Xml:
    """An attribute's trailing underscore is dropped, so `continue_` writes `continue`."""
    opening = tag + "".join(
        f' {name.removesuffix("_")}="{escape(value)}"' for name, value in attributes.items()
    )
    if not content:
        return Xml(f"<{opening}/>\n")
    inner = "".join(c if isinstance(c, Xml) else escape(c, quote=False) for c in content)
    gap = "\n" if inner.endswith("\n") and isinstance(content[0], Xml) else ""
    return Xml(f"<{opening}>{gap}{inner}</{tag}>\n")


def fields(**values: str) -> list[Xml]:
    return [element(tag, value) for tag, value in values.items()]


def cdata(text: str) -> Xml:
    return Xml(f"<![CDATA[{text.replace(']]>', ']]]]><![CDATA[>')}]]>")


def document(root: Xml) -> bytes:
    text = ILLEGAL.sub("\ufffd", root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'.encode()
