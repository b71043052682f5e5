"""A QTI 1.2 package for Canvas: one quiz, with a pick-one group for each part."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal

from generator.record.blocks import Paragraph
from generator.record.document import Record
from generator.stats.rounding import to_ascii
from generator.writers.archive import zip_files
from generator.writers.online.escaping import escape_title
from generator.writers.online.items import Pool, make_pools, quiz_code
from generator.writers.online.notices import common_notices, find_pool_names, list_names
from generator.writers.online.page import HtmlPage
from generator.writers.online.qti import TYPED_PLACES, is_too_precise, metadata, qti_item
from generator.writers.online.tree import Xml, document, element, enclose, text_elements
from generator.writers.online.wording import has_pictured_answer, prompt
from generator.writers.order import ExportOrder

_IMAGES = "%24IMS-CC-FILEBASE%24/images"
_SETTINGS = "associatedcontent/imscc_xmlv1p1/learning-application-resource"
_CANVAS = "http://canvas.instructure.com/xsd/cccv1p0"
_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_LONGEST_TITLE = 200
# Canvas drops a text above 16,384 characters, counted after it has lengthened each image's address.
_LONGEST_TEXT = 16_000


def write(record: Record, order: ExportOrder) -> list[bytes]:
    pools = make_pools(record)
    ident = f"statsheet_{quiz_code(record).replace('-', '').lower()}"
    title = escape_title(record.title)[:_LONGEST_TITLE]
    # Canvas finds the settings only in a folder named for the quiz's ident.
    quiz, settings = f"{ident}/{ident}.xml", f"{ident}/assessment_meta.xml"
    page = HtmlPage(_IMAGES)
    step = order.stepper(sum(len(pool.variants) for pool in pools))
    groups = [_question_group(pool, page, f"{ident}_q{pool.name}", step) for pool in pools]
    root = enclose("section", *groups, ident="root_section")
    test = enclose("assessment", [metadata(cc_maxattempts="1")], root, ident=ident, title=title)
    files = {
        quiz: document(enclose("questestinterop", test, xmlns=_QTI)),
        settings: document([_settings(record, pools, page, ident, title)]),
    }
    for notice in (*common_notices("Canvas", record, pools), *_canvas_notices(pools, page)):
        order.notify(notice)
    images = {f"images/{name}": image for name, image in sorted(page.pictures.files.items())}
    manifest = document([_manifest(ident, quiz, settings, list(images))])
    return [zip_files({"imsmanifest.xml": manifest, **files, **images}.items())]


def _question_group(
    pool: Pool, page: HtmlPage, ident: str, step: Callable[[], None]
) -> Iterator[Xml]:
    title = escape_title(f"{pool.name}. {pool.title}")[:_LONGEST_TITLE]
    worth = element("selection_extension", element("points_per_item", to_ascii(pool.points)))
    pick = element("selection", element("selection_number", "1"), worth)

    def items() -> Iterator[Xml]:
        for index, (item, place) in enumerate(pool.variants.items(), 1):
            yield qti_item(item, page, f"{ident}_{index}", f"{title} ({place})")
            step()

    ordering = element("selection_ordering", pick)
    return enclose("section", [ordering], items(), ident=ident, title=title)


def _settings(record: Record, pools: Sequence[Pool], page: HtmlPage, ident: str, title: str) -> Xml:
    header = [Paragraph((record.layout.header,))] if record.layout.header else []
    note = [Paragraph((record.data_note,))] if record.data_note else []
    points = to_ascii(sum((pool.points for pool in pools), Decimal(0)))
    assignment = text_elements(
        title=title,
        workflow_state="unpublished",
        quiz_identifierref=ident,
        points_possible=points,
        grading_type="points",
        submission_types="online_quiz",
    )
    # Canvas shows feedback on submission. With one attempt, it can't be used to answer.
    settings = text_elements(
        title=title,
        description=page.html([*header, *record.instructions, *note]),
        shuffle_answers="false",
        scoring_policy="keep_highest",
        hide_results="",
        quiz_type="assignment",
        points_possible=points,
        show_correct_answers="true",
        allowed_attempts="1",
        one_question_at_a_time="false",
        available="false",
    )
    settings.append(element("assignment", *assignment, identifier=f"{ident}_assignment"))
    return element("quiz", *settings, identifier=ident, xmlns=_CANVAS)


def _manifest(ident: str, quiz: str, settings: str, images: Sequence[str]) -> Xml:
    def resource(path: str, name: str, kind: str) -> Xml:
        file = element("file", href=path)
        return element("resource", file, identifier=name, type=kind, href=path)

    needs = element("file", href=quiz), element("dependency", identifierref=f"{ident}_settings")
    resources = (
        element("resource", *needs, identifier=ident, type="imsqti_xmlv1p2"),
        resource(settings, f"{ident}_settings", _SETTINGS),
        *(resource(path, f"{ident}_image_{n}", "webcontent") for n, path in enumerate(images, 1)),
    )
    return element(
        "manifest",
        element("metadata", *text_elements(schema="IMS Content", schemaversion="1.1.3")),
        element("organizations"),
        element("resources", *resources),
        identifier=f"{ident}_manifest",
        xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
    )


def _canvas_notices(pools: Sequence[Pool], page: HtmlPage) -> Iterator[str]:
    if essays := find_pool_names(pools, lambda p: p.answer.kind in ("text", "sketch") and p.rubric):
        yield (
            "Canvas has no place for a grader's notes. The rubric is in the feedback, which "
            f"students see after submitting, in {list_names(essays)}."
        )
    if pictured := find_pool_names(pools, has_pictured_answer):
        yield (
            "Students could open any image in Canvas's Files, so the pictures that show the answer "
            f"to {list_names(pictured)} are left out. They are in the printed key."
        )
    if fine := find_pool_names(pools, is_too_precise):
        yield (
            f"Canvas rounds a typed number to {TYPED_PLACES} decimals, so below 0.0001 it becomes "
            f"zero. An answer that needs more is an essay, for you to grade, in {list_names(fine)}."
        )
    lengths = {p.name: max(len(page.html(prompt(item))) for item in p.variants) for p in pools}
    if long := [name for name, length in lengths.items() if length > _LONGEST_TEXT]:
        yield f"Canvas will drop the text of {list_names(long)} as too long. Use a smaller table."
