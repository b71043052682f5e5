"""Binds typeset booklets into one PDF, or cuts one out, keeping their tags and alt text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO

from pikepdf import Array, Dictionary, Name, NumberTree, Object, ObjectStreamMode, Page, Pdf

from generator.writers.pdf.anchors import Placed


@dataclass(frozen=True)
class Leaves:
    """One booklet, as pages of `pdf`, with each page's areas to answer in.

    The rest is for screen readers: its top-level elements, and each page's tagged content.
    """

    pdf: Pdf
    pages: list[Page]
    areas: list[list[Placed]]
    structure: list[Object]
    tagged: list[Object | None]
    roles: Object | None


def _first_page(element: Object) -> tuple[int, int] | None:
    if not isinstance(element, Dictionary):
        return None
    if "/Pg" in element:
        return element.Pg.objgen
    return next(filter(None, map(_first_page, _kids(element))), None)


def _kids(element: Object) -> list[Object]:
    if "/K" not in element:
        return []
    return list(element.K.as_list()) if isinstance(element.K, Array) else [element.K]


def booklets_of(pdf: Pdf, counts: Sequence[int], areas: list[list[Placed]]) -> Iterator[Leaves]:
    pages = list(pdf.pages)
    root = pdf.Root.get("/StructTreeRoot")
    on_page: dict[tuple[int, int] | None, list[Object]] = {}
    parents = NumberTree(root.ParentTree) if root is not None else None
    for element in _kids(root.K[0]) if root is not None else ():
        # Cut loose, or copying one element would bring the whole document's tree with it.
        del element["/P"]
        on_page.setdefault(_first_page(element), []).append(element)
    for count in counts:
        own, pages = pages[:count], pages[count:]
        own_areas, areas = areas[:count], areas[count:]
        yield Leaves(
            pdf,
            own,
            own_areas,
            [element for page in own for element in on_page.get(page.obj.objgen, ())],
            [
                parents[int(page.StructParents)]
                if parents is not None and "/StructParents" in page
                else None
                for page in own
            ],
            root.get("/RoleMap") if root is not None else None,
        )


class Binder:
    """With `duplex`, blank backs make every booklet start on a fresh sheet."""

    def __init__(self, *, duplex: bool = False, tagged: bool = True) -> None:
        self.duplex, self.tagged, self.pages = duplex, tagged, 0
        self.pdf = pdf = Pdf.new()
        self.tree = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        self.document = pdf.make_indirect(Dictionary(S=Name.Document, P=self.tree, K=Array()))
        self.parents = Array()
        self.spans: list[tuple[int, int]] = []

    def add(self, booklet: Leaves) -> "Binder":
        pdf = self.pdf
        if self.duplex and self.pages % 2:
            box = booklet.pages[0].mediabox
            pdf.add_blank_page(page_size=(float(box[2]), float(box[3])))
            self.pages += 1
        self.spans.append((self.pages, self.pages + len(booklet.pages)))
        for page, content in zip(booklet.pages, booklet.tagged, strict=True):
            pdf.pages.append(page)
            if content is not None and self.tagged:
                pdf.pages[self.pages].StructParents = self.pages
                self.parents.append(self.pages)
                self.parents.append(pdf.copy_foreign(content))
            self.pages += 1
        for element in map(pdf.copy_foreign, booklet.structure if self.tagged else ()):
            element.P = self.document
            self.document.K.append(element)
        if booklet.roles is not None:
            self.tree.RoleMap = Dictionary(dict(booklet.roles.items()))
        return self

    def bound(self, title: str) -> bytes:
        """In memory, as qpdf ends the whole program if a disk fills under it."""
        file = BytesIO()
        with self.pdf as pdf:
            if len(self.parents):
                self.tree.K = Array([self.document])
                self.tree.ParentTree = Dictionary(Nums=self.parents)
                pdf.Root.StructTreeRoot, pdf.Root.MarkInfo = self.tree, Dictionary(Marked=True)
            pdf.Root.Lang = "en"
            pdf.docinfo[Name.Title] = title
            packed = ObjectStreamMode.generate
            pdf.save(file, deterministic_id=True, min_version="1.7", object_stream_mode=packed)
        return file.getvalue()
