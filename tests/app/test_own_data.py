"""A teacher's table: what is flagged in it, and mending it."""

import re

import pytest
from playwright.sync_api import expect

from generator import api
from generator.app.workspace import data_files, trash
from generator.app.workspace.data_review import review_stored
from generator.builds.stored_files import StoredFile
from tests.app.posting import post

HEIGHTS = [152.5, 158.0, 161.5, 165.0, 168.5, 170.0, 172.5, 176.0, 181.5, 188.0, 163.0, 174.0]
SPANS = [150, 160, 159, 167, 166, 173, 171, 178, 180, 191, 165, 172]
NAMES = ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]


def cells(heights=None, spans=None, count=12):
    """The class's table, with other text in some rows. Row 2 is the first below the header."""
    lines = ["Name\tHeight (cm)\tSpan (cm)"]
    for row, (name, x, y) in enumerate(zip(NAMES, HEIGHTS, SPANS, strict=True), 2):
        lines.append(f"{name}\t{(heights or {}).get(row, x)}\t{(spans or {}).get(row, y)}")
    return "\n".join(lines[: count + 1])


def stored(home, text):
    return data_files.save_data(home, api.Upload("Arms", text.encode()))


def flags(home, file):
    flagged = review_stored(home, file, None, None).flagged
    return [(row.was.number, f.meant, f.blocks) for row in flagged for f in row.flags]


def row_key(home, file, number):
    return review_stored(home, file, None, None).rows[number - 2].key


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (cells(), []),
        (cells({8: "1725"}), [(8, "172.5", False)]),
        (cells({2: "1.525"}), [(2, "152.5", False)]),
        (cells({3: "1580"}, count=4), [(3, "158.0", False)]),
        # 67 × 2.54 is 170.18, and 68 × 2.54 is 172.72.
        (cells({7: "67"}, {7: "68"}), [(7, "170.2", False), (7, "173", False)]),
        (cells(spans={3: "190"}), [(3, "", False)]),
        (cells({2: "1.525 m"}), [(2, "152.5", True)]),
        (cells({4: "161,5"}), [(4, "161.5", True)]),
        (cells({2: "15O"}, {13: "absent"}), [(2, "", True), (13, "", True)]),
        (cells({9: "tall"}, {3: "16"}), [(9, "", True), (3, "160", False)]),
        (cells({5: "165 cm"}, {6: ""}), []),
        (cells({8: "1725"}).replace(".", ","), [(8, "172,5", False)]),
        ("Day,Cells\n" + "\n".join(f"{day},{3 * 2**day}" for day in range(10)), []),
    ],
)
def test_slips_are_flagged_with_what_was_probably_meant(home, text, expected):
    assert flags(home, stored(home, text)) == expected


def test_a_deleted_table_comes_back_mended_though_another_has_its_name(home):
    file = stored(home, cells({8: "1725"}))
    data_files.mend_cell(home, file, row_key(home, file, 8), 1, "172.5")
    deleted = trash.discard_file(home, file, "data")
    other = stored(home, cells({8: "1725"}, count=11))
    back = StoredFile(trash.restore(home, deleted))
    assert flags(home, other) and not flags(home, back)
    trash.erase(home, trash.discard_file(home, back, "data"))
    assert not any(b"172.5" in path.read_bytes() for path in home.rglob("*.json"))


def test_mends_leave_the_file_alone_and_follow_their_rows(home):
    text = cells({8: "1725"}, {3: "absent"})
    file = stored(home, text)
    data_files.mend_cell(home, file, row_key(home, file, 8), 1, " 172.5 ")
    data_files.leave_out_row(home, file, row_key(home, file, 3), out=True)
    with pytest.raises(api.StatsheetError, match="not a number"):
        data_files.mend_cell(home, file, row_key(home, file, 4), 1, "Nia Okafor")
    assert file.path.read_text() == text
    header, *rows = text.split("\n")
    file.write("\n".join([header, *reversed(rows)]).encode())
    trash.restore(home, trash.discard_file(home, file, "data"))
    heights = review_stored(home, file, None, None).table.x.values
    assert [*map(float, reversed(heights))] == [HEIGHTS[0], *HEIGHTS[2:]]
    trash.discard_file(home, file, "data")
    assert len(flags(home, stored(home, text))) == 2


def test_a_sheet_waits_for_a_bad_cell_asks_about_a_far_one_and_then_keeps_its_data(client, home):
    file = stored(home, cells({8: "1725"}, {3: "absent"}))
    table = f"/data/{file.key}"
    (error,) = post(client, f"{table}/sheet", confirmed=1)["errors"]
    assert error["message"].startswith('Mend row 3 ("Bo, 158.0, absent")')
    post(client, f"{table}/rows/{row_key(home, file, 3)}/2", value="160")
    assert "Gus, 1725" in post(client, f"{table}/sheet")["ask"]["text"]
    assert api.history(home) == []
    post(client, f"{table}/sheet", confirmed=1, kind="quiz")
    post(client, f"{table}/rows/{row_key(home, file, 8)}/out")
    data = api.open_build(None, home)[1].plan.data
    assert max(data.x.values) == 1725 and [*data.y.values] == SPANS


@pytest.mark.parametrize(
    "text", ["x,y\n1,2\n3,4", "x,y\n1,2\n3,4,5\n6,7\n8,9", "x,y\n1,a\n2,b\n3,c"]
)
def test_a_table_that_no_mend_could_cure_is_refused_and_stays_in_the_box(client, home, text):
    post(client, "/unsent/data", pasted=text)
    assert post(client, "/data", pasted=text)["errors"]
    assert text in client.get("/data").text and not (home / "data").exists()


def test_a_long_table_is_shown_a_stretch_at_a_time_with_flags_from_all_of_it(client, home):
    rows = [f"{100 + n % 97},{200 + n % 97 + n % 7}" for n in range(500)]
    rows[431] = "1430,247"
    file = stored(home, "\n".join(["x,y", *rows]))
    page = client.get(f"/data/{file.key}").text
    assert page.count('<th scope="row">') == 50 and "Make it 143<" in page
    post(client, f"/data/{file.key}/rows/{row_key(home, file, 433)}/out")
    page = client.get(f"/data/{file.key}?rows=changed").text
    assert re.findall(r'<th scope="row">(\d+)', page) == ["433"]


@pytest.mark.browser
def test_a_pasted_table_is_mended_on_the_page(teacher):
    page = teacher.page
    teacher.visit("/data")
    page.get_by_label("Or paste the cells").fill(cells({8: "1725"}, {3: "16o", 5: "tall"}))
    teacher.follow("Read the table")
    flagged, points = page.locator("#flags"), page.locator(".facts dd").first
    expect(flagged).to_contain_text("3 rows to check")
    teacher.check_access()
    teacher.press("Make it 172.5")
    teacher.type("Span (cm), to check in row 3", "16p")
    expect(flagged.get_by_role("alert")).to_have_text('"16p" is not a number.')
    teacher.type("Span (cm), to check in row 3", "160")
    flagged.get_by_role("button", name="Leave out row 5").click()
    expect(flagged).to_be_hidden()
    expect(points).to_have_text("11")
    page.reload()
    teacher.check_access()
    teacher.press("Put back row 5")
    teacher.type("Span (cm) in row 5", "167")
    expect(points).to_have_text("12")
    teacher.press("Put back what was 1725")
    expect(flagged).to_contain_text("Row 8: Gus")
    teacher.button("Make a quiz").click()
    teacher.follow("They are right")
    assert "1725" in teacher.shown()[0]
