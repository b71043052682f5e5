"""A browser that is too old is told so. Chromium plays one, with a feature taken away."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

LACKS = {
    "Chrome 111": "FormData = class extends FormData { constructor(form) { super(form); } }",
    "Firefox 135": """Object.defineProperty(HTMLElement.prototype, "contentEditable", {
        set() { throw new SyntaxError(); }})""",
    "Safari 16.3": """RegExp = new Proxy(RegExp, {construct(real, given) {
        if (given[0] === "(?<=a)") throw new SyntaxError();
        return new real(...given);
    }})""",
}


def test_an_old_browser_is_told_what_it_needs_though_it_can_parse_no_module(teacher):
    expect(teacher.page.locator("h1")).to_have_text("What will you hand out?")
    for lack in LACKS.values():
        old = teacher.second_tab()
        old.page.add_init_script(lack)
        old.page.route(
            lambda url: url.endswith(".js") and "old_browser" not in url,
            lambda route: route.fulfill(body="?", content_type="text/javascript"),
        )
        old.visit("/new/blank")
        expect(old.page.locator("h1")).to_have_text("This browser is too old for Statsheet")
        expect(old.page.locator("main")).to_contain_text("Edge 112, Firefox 136 or Safari 16.4")
        expect(old.page.locator("a, button")).to_have_count(0)
        assert set(teacher.faults) == {"Unexpected token '?'"}
        teacher.faults.clear()
    old.check_access()
