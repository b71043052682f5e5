"""The YAML editor's errors, and its line numbers when lines wrap."""

import re

import pytest
from playwright.sync_api import expect

from generator.app.workspace import own_questions
from generator.app.workspace.drafts import revision_of
from tests.app.posting import post

LONG = "A sentence that goes on and on, well past the edge of the box. " * 5


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("title: T\nquestion: >\n  One.\n  Then {{ c }}.\nnumber: 1", 4),
        ("title: T\nnumber: c\nquestion: Why?", 2),
        ("title: T\nquestion: Why?\n\n\n\nparts:\n  - include: residual", 7),
    ],
)
def test_an_error_is_headed_with_a_line_of_this_text(client, home, text, line):
    file = own_questions.save_question(home, "T")
    reply = post(client, f"/questions/{file.key}", text=text, revision=revision_of(file.path))
    headings = set(re.findall(r"<b>Line (\d+)</b> <code>(.*?)</code>", reply["swap"][-1]))
    assert headings == {(str(line), text.split("\n")[line - 1].replace(">", "&gt;"))}


@pytest.mark.browser
def test_long_lines_wrap_and_keep_their_numbers(teacher, home):
    page = teacher.page
    teacher.visit(f"/questions/{own_questions.save_question(home, 'T').key}")
    box = page.get_by_label("The template")
    box.fill(f"# {LONG}\n# {'x' * 300}\n\n" * 4 + f"title: 'Open\nquestion: {LONG}\nnumber: 1\n")
    page.get_by_role("button", name="Line 13 title: 'Open").click()
    marked = page.locator(".gutter .faulty")
    expect(marked).to_have_text("13")
    size = "(each) => [each.scrollWidth - each.clientWidth, each.scrollHeight, each.scrollTop]"
    assert box.evaluate(size) == page.locator(".gutter").evaluate(size)
    assert box.evaluate(size)[0] == 0
    place = marked.bounding_box()
    page.mouse.click(place["x"] + 1, place["y"] + place["height"] / 2)
    assert box.evaluate("(box) => box.value.slice(box.selectionStart)").startswith("title: 'Open")
    teacher.check_access()
