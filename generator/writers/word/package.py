"""The zip file that holds a document's parts, and the lists that tie them together."""

from generator.writers.archive import zip_files
from generator.writers.order import Notify
from generator.writers.word.markup import DECLARATION, RELATIONSHIPS, escape_xml
from generator.writers.xml_text import ILLEGAL

_PACKAGE = "http://schemas.openxmlformats.org/package/2006"
_WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_IMAGES = ("png", "jpeg")
_OPC = "application/vnd.openxmlformats-package"


class Package:
    def __init__(self, notify: Notify) -> None:
        self._notify = notify
        self._parts: dict[tuple[str, bytes], tuple[str, str]] = {}

    def add(self, kind: str, content: str | bytes) -> str:
        """Add a part, and return the id by which it is cited. Equal parts are stored once."""
        key = kind, self.encode_xml(content) if isinstance(content, str) else content
        number = len(self._parts) + 1
        name = f"{kind}.xml" if kind in ("styles", "settings") else f"{kind}{number}.xml"
        name = f"media/image{number}.{kind}" if kind in _IMAGES else name
        return self._parts.setdefault(key, (f"rId{number}", name))[0]

    def to_bytes(self, document: bytes, title: str) -> bytes:
        parts = [(kind, content, *place) for (kind, content), place in self._parts.items()]
        types = {
            "word/document.xml": f"{_WORD}.document.main+xml",
            "docProps/core.xml": f"{_OPC}.core-properties+xml",
            **{f"word/{name}": f"{_WORD}.{k}+xml" for k, _, _, name in parts if k not in _IMAGES},
        }
        roots = [
            ("rId1", f"{RELATIONSHIPS}/officeDocument", "word/document.xml"),
            ("rId2", f"{_PACKAGE}/relationships/metadata/core-properties", "docProps/core.xml"),
        ]
        cited = [
            (ref, f"{RELATIONSHIPS}/{'image' if kind in _IMAGES else kind}", name)
            for kind, _, ref, name in parts
        ]
        texts = {
            "[Content_Types].xml": _content_types(types),
            "_rels/.rels": _relationships(roots),
            "docProps/core.xml": _properties(title),
            "word/_rels/document.xml.rels": _relationships(cited),
        }
        files = [(name, self.encode_xml(text)) for name, text in texts.items()]
        files.append(("word/document.xml", document))
        return zip_files([*files, *((f"word/{name}", content) for _, content, _, name in parts)])

    def encode_xml(self, xml: str) -> bytes:
        """Encode XML, replacing the characters that it forbids. Every part must pass here."""
        for char in sorted(set(ILLEGAL.findall(xml))):
            self._notify(f"Word cannot hold the character U+{ord(char):04X}, so it shows as �.")
        return ILLEGAL.sub("\ufffd", xml).encode()


def _content_types(types: dict[str, str]) -> str:
    defaults = {"rels": f"{_OPC}.relationships+xml", "xml": "application/xml"}
    defaults |= {form: f"image/{form}" for form in _IMAGES}
    entries = (
        *(f'<Default Extension="{end}" ContentType="{kind}"/>' for end, kind in defaults.items()),
        *(f'<Override PartName="/{name}" ContentType="{kind}"/>' for name, kind in types.items()),
    )
    return f'{DECLARATION}<Types xmlns="{_PACKAGE}/content-types">{"".join(entries)}</Types>'


def _relationships(links: list[tuple[str, str, str]]) -> str:
    entries = "".join(f'<Relationship Id="{i}" Type="{t}" Target="{n}"/>' for i, t, n in links)
    return f'{DECLARATION}<Relationships xmlns="{_PACKAGE}/relationships">{entries}</Relationships>'


def _properties(title: str) -> str:
    """Return the title alone: an author or date would tell of the teacher, or change the bytes."""
    return (
        f'{DECLARATION}<cp:coreProperties xmlns:cp="{_PACKAGE}/metadata/core-properties" '
        'xmlns:dc="http://purl.org/dc/elements/1.1/">'
        f"<dc:title>{escape_xml(title)}</dc:title></cp:coreProperties>"
    )
