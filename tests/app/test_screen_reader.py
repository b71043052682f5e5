from playwright.sync_api import expect

from generator import api
from generator.app.workspace import classes
from tests.writers.listening import listen
from tests.writers.word.reading import Docx, text


def test_a_tick_in_the_class_list_leads_to_the_students_files(teacher, home, saved, server):
    page, names = teacher.page, api.Upload("3A", b"Name\nBen Two\nAda One\n")
    file = classes.save_class(home, api.read_roster(names))
    teacher.visit(f"/classes/{file.key}")
    page.get_by_label("Screen reader for Ada One").check()
    teacher.settle()
    teacher.press("Remove Ada One")
    teacher.press("Undo")
    expect(page.get_by_label("Screen reader for Ada One")).to_be_checked()

    folder, record = saved(("r-from-r2", "draw-residual-plot"), classes.read_class(file))
    teacher.visit(f"/quiz/{server.state.build_name(folder)}")
    teacher.settle()
    teacher.press("Print or download")
    expect(page.get_by_text("for a screen reader")).to_have_text("Ada One, for a screen reader")
    teacher.check_access()
    name, content = teacher.download(page.locator("#download-reader-docx-1"))
    assert name.endswith("Ada-One.docx")
    assert record.copies[1].version in text(Docx(content).body)
    teacher.press("Print or download")
    expect(page.get_by_text("a drawing is asked for in question 2b")).to_be_visible()
    name, content = teacher.download(page.locator("#download-reader-pdf-1"))
    assert name.endswith("Ada-One.pdf") and "Name: Ada One" in listen(content).text
