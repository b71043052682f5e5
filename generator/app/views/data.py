"""A teacher's own data: a table to look over and mend, two of its columns, and a sheet on them."""

from hashlib import sha256

from flask import Blueprint, Response, abort, render_template, request, url_for

from generator import api
from generator.api import DataTable
from generator.app.fields import is_ticked, param, sent_table
from generator.app.guards import wants_json
from generator.app.replies import Confirm, Reply, form_errors
from generator.app.state import state
from generator.app.views.deleted import delete_file
from generator.app.views.start import class_choices, start_build
from generator.app.workspace import data_files
from generator.app.workspace.data_files import data_figure, data_plot, data_store, save_data
from generator.app.workspace.data_review import Review, ReviewRow, review_shipped, review_stored
from generator.app.workspace.preferences import load_form, save_form
from generator.builds.stored_files import StoredFile
from generator.errors import StatsheetError
from generator.inputs.data.shipped import shipped_sets
from generator.record.description import describe_figure
from generator.record.document import SheetKind
from generator.stats.fit import fit_line
from generator.words import count_of

pages = Blueprint("data", __name__)

_ROWS_SHOWN = 50


def _table_file(key: str) -> StoredFile:
    return data_store(state().home).find(key) or abort(404)


def _title(key: str) -> str:
    if shipped := shipped_sets().get(key):
        return f"{shipped.y} against {shipped.x.lower()}"
    return _table_file(key).name


def _review(key: str) -> Review:
    x, y = param("x") or None, param("y") or None
    if key in shipped_sets():
        return review_shipped(key, x, y)
    return review_stored(state().home, _table_file(key), x, y)


def _points(review: Review) -> DataTable:
    if not review.table:
        raise review.error or AssertionError
    return review.table


def _stretches(review: Review) -> dict[str, tuple[str, list[ReviewRow]]]:
    """Return the sets of rows that can be shown, each with its label."""
    rows, entry, found = review.rows, review.file.table.entry.capitalize(), {}
    for at in range(0, len(rows), _ROWS_SHOWN):
        some = rows[at : at + _ROWS_SHOWN]
        found[str(at)] = f"{entry}s {some[0].was.number} to {some[-1].was.number}", some
    if len(found) > 1 and (changed := [row for row in rows if row.is_changed]):
        found["changed"] = "Those that you changed", changed
    return found


def _context(key: str) -> dict[str, object]:
    review = _review(key)
    x, y = [review.columns.get(one, "") for one in review.pair] or (param("x"), param("y"))
    found = {"key": key, "own": key not in shipped_sets(), "review": review, "x": x, "y": y}
    stretches = _stretches(review)
    found["stretches"] = [(value, label) for value, (label, _) in stretches.items()]
    found["stretch"] = stretch = param("rows") if param("rows") in stretches else "0"
    found["rows"] = stretches[stretch][1] if stretches else []
    if table := review.table:
        found |= {"table": table, "line": fit_line(table.x.values, table.y.values)}
        found["alt"] = describe_figure(data_figure(table)).text
        # A browser keeps the picture that it has, unless the address changes.
        found["digest"] = sha256(repr((table.x, table.y)).encode()).hexdigest()[:12]
    elif review.error:
        found["errors"] = form_errors(review.error, state().home)
    return found


def _refresh(key: str) -> Reply:
    found, pieces = _context(key), ("data_flags.html", "data_fit.html", "data_rows.html")
    return {"swap": [render_template(piece, **found) for piece in pieces]}


@pages.get("/data")
def index() -> str:
    shipped = [(key, _title(key), each.credit) for key, each in shipped_sets().items()]
    tables, unsent = data_store(state().home).all(), load_form(state().home, "data")
    return render_template("data.html", tables=tables, shipped=shipped, unsent=unsent)


@pages.post("/data")
def add() -> Reply:
    upload = sent_table("Class data", "Paste a table, or choose a file.")
    file = save_data(state().home, upload, param("name"))
    save_form(state().home, "data", None)
    return {"go": url_for(".show", key=file.key)}


@pages.get("/data/<key>")
def show(key: str) -> str | Reply:
    if wants_json():
        return _refresh(key)
    classes = class_choices()
    return render_template("data_table.html", name=_title(key), classes=classes, **_context(key))


@pages.get("/data/<key>/plot.png")
def plot(key: str) -> Response:
    return Response(data_plot(_points(_review(key))), mimetype="image/png")


@pages.post("/data/<key>/rows/<row>/<int(max=499):column>")
def mend(key: str, row: str, column: int) -> Reply:
    data_files.mend_cell(state().home, _table_file(key), row, column, param("value"))
    return _refresh(key)


@pages.post("/data/<key>/rows/<row>/<any(out, back):way>")
def leave_out(key: str, row: str, way: str) -> Reply:
    data_files.leave_out_row(state().home, _table_file(key), row, out=way == "out")
    return _refresh(key)


@pages.post("/data/<key>/sheet")
def make_sheet(key: str) -> Reply:
    review = _review(key)
    if flagged := review.flagged:
        entry, first = review.file.table.entry, flagged[0]
        place = f"{entry} {first.was.number} ({first.now.excerpt})"
        if first.flags[0].blocks:
            raise StatsheetError(f"Mend {place} first, or leave it out.")
        if not is_ticked("confirmed"):
            more = f" and {count_of(len(flagged) - 1, 'other')}" if flagged[1:] else ""
            text = f"The line and the key would use {place}{more}, far from the rest."
            raise Confirm("Are these values right?", text, "They are right")
    kind: SheetKind = "quiz" if request.form.get("kind") == "quiz" else "worksheet"
    return start_build(api.Plan(kind=kind, data=_points(review)), about=param("about"))


@pages.post("/data/<key>/delete")
def delete(key: str) -> Reply:
    return delete_file(_table_file(key), "data")
