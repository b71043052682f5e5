"""Binds typeset booklets into one PDF, or cuts one out, keeping their tags and alt text."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from pikepdf import Array, Dictionary, Name, NumberTree, Object, ObjectStreamMode, Page, Pdf

from generator.writers.pdf.source import Typeset


@dataclass(frozen=True)
class Leaves:
    """One booklet: its pages, its top-level structure elements, and each page's tagged content."""

    pages: list[Page]
    structure: list[Object]
    tagged: list[Object | None]
    roles: Object | None


@contextmanager
def opened(batches: Sequence[Typeset]) -> Iterator[list[Leaves]]:
    with ExitStack() as stack:
        yield [
            leaves
            for batch in batches
            for leaves in _booklets(stack.enter_context(Pdf.open(batch.path)), batch.pages)
        ]


def _first_page(element: Object) -> tuple[int, int] | None:
    if not isinstance(element, Dictionary):
        return None
    if "/Pg" in element:
        return element.Pg.objgen
    kids = element.get("/K", Array())
    return next(
        filter(None, map(_first_page, kids.as_list() if isinstance(kids, Array) else [kids])), None
    )


def _booklets(pdf: Pdf, counts: list[int]) -> Iterator[Leaves]:
    pages = list(pdf.pages)
    root = pdf.Root.get("/StructTreeRoot")
    on_page: dict[tuple[int, int] | None, list[Object]] = {}
    parents = NumberTree(root.ParentTree) if root is not None else None
    for element in root.K[0].K.as_list() if root is not None else ():
        # Cut loose, or copying one element would bring the whole document's tree with it.
        del element["/P"]
        on_page.setdefault(_first_page(element), []).append(element)
    for count in counts:
        own, pages = pages[:count], pages[count:]
        yield Leaves(
            own,
            [element for page in own for element in on_page.get(page.obj.objgen, ())],
            [
                parents[int(page.StructParents)]
                if parents is not None and "/StructParents" in page
                else None
                for page in own
            ],
            root.get("/RoleMap") if root is not None else None,
        )


def bind(booklets: Sequence[Leaves], path: Path, title: str, *, duplex: bool) -> int:
    """With `duplex`, blank backs make every booklet start on a fresh sheet. Returns the pages."""
    with Pdf.new() as pdf:
        tree = pdf.make_indirect(Dictionary(Type=Name.StructTreeRoot))
        document = pdf.make_indirect(
            Dictionary(Type=Name.StructElem, S=Name.Document, P=tree, K=Array())
        )
        parents = Array()
        count = 0
        for booklet in booklets:
            if duplex and count % 2:
                box = booklet.pages[0].mediabox
                pdf.add_blank_page(page_size=(float(box[2]), float(box[3])))
                count += 1
            pdf.pages.extend(booklet.pages)
            for tagged in booklet.tagged:
                if tagged is not None:
                    pdf.pages[count].StructParents = len(parents) // 2
                    parents.append(len(parents) // 2)
                    parents.append(pdf.copy_foreign(tagged))
                count += 1
            for element in map(pdf.copy_foreign, booklet.structure):
                element.P = document
                document.K.append(element)
        if len(parents):
            tree.K, tree.ParentTree = Array([document]), Dictionary(Nums=parents)
            if (roles := booklets[0].roles) is not None:
                tree.RoleMap = Dictionary(dict(roles.items()))
            pdf.Root.StructTreeRoot, pdf.Root.MarkInfo = tree, Dictionary(Marked=True)
        pdf.Root.Lang = "en"
        pdf.docinfo[Name.Title] = title
        pdf.save(
            path,
            deterministic_id=True,
            min_version="1.7",
            object_stream_mode=ObjectStreamMode.generate,
        )
        return count
