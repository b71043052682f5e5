"""Nobody but the teacher gets in, and no request reaches past the teacher's folder."""

import json
import re

import pytest
from PIL import Image

from generator import api
from generator.app.guards import UPLOAD
from generator.app.workspace import drafts
from generator.sheets.revision import with_slot
from tests.app.posting import SECRET, address, post

ROOT = "http://127.0.0.1:8317"
PRIVATE = "title: Outside\nquestion: The hidden word is marzipan.\nnumber: 1\n"


def test_every_route_needs_the_secret(site):
    stranger, rules = site.test_client(), list(site.url_map.iter_rules())
    assert len(rules) > 40
    for rule in rules:
        path = re.sub(r"<any\((\w+).*?>", r"\1", rule.rule)
        path = re.sub("<.*?>", "1", path)
        for method in rule.methods:
            assert stranger.open(path, method=method).status_code == 403, rule
    for path in ("/?secret=", "/?secret=wrong", "/?secret=é", "/static/statsheet.css"):
        assert stranger.get(path).status_code == 403


def test_the_secret_moves_to_a_cookie_that_scripts_cannot_read(site):
    response = site.test_client().get(f"/classes?q=1&secret={SECRET}")
    assert response.location == "/classes?q=1"
    assert {"HttpOnly", "SameSite=Strict"} <= set(response.headers["Set-Cookie"].split("; "))


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "school.example:8317"},
        {"Host": "127.0.0.1:8318"},
        {"Origin": "http://school.example"},
        {"Origin": "http://127.0.0.1:8318"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_cookie(site, headers, home):
    bare, cookie = site.test_client(use_cookies=False), {"Cookie": f"statsheet-8317={SECRET}"}
    assert bare.get("/", headers=cookie | {"Origin": ROOT}).status_code == 200
    assert bare.get("/", headers=cookie | headers).status_code == 403
    assert bare.post("/new", data={"kind": "exam"}, headers=cookie | headers).status_code == 403
    assert api.history(home) == []


def test_pages_are_under_a_strict_policy_and_are_not_cached(client):
    for path in ("/", "/nowhere"):
        headers = client.get(path).headers
        assert "default-src 'none'" in headers["Content-Security-Policy"]
        assert "unsafe" not in headers["Content-Security-Policy"]
        assert headers["Cache-Control"] == "no-store"


def test_names_and_titles_stay_text(client, site, saved):
    markup = "<img src=x onerror=alert(1)>"
    roster = api.read_roster(api.Upload(markup, f"Name\nAda {markup}\nBen Two\n".encode()))
    quiz = address(site, saved(title=markup, header=markup, roster=roster)[0])
    kept = post(client, "/classes", name=markup, pasted=f"Name\nAda {markup}")["go"]
    pieces = post(client, f"{quiz}/change/split", slot=1)["swap"]
    for html in ("".join(pieces), *(client.get(p).text for p in ("/", quiz, "/classes", kept))):
        assert "&lt;img src=x" in html and "<img src=x" not in html


def test_an_upload_past_the_limit_is_refused(client):
    reply = post(client, "/classes", pasted="x" * (UPLOAD + 1))
    assert reply["errors"][0]["message"] == "That is past the limit of 10 MB."


def test_no_field_is_taken_as_a_path(client, site, saved, home):
    outside = home.parent / "outside.yaml"
    outside.write_text(PRIVATE)
    quiz = address(site, saved()[0])
    for name in (str(outside), "../outside.yaml", "own-../../outside"):
        assert "errors" in post(client, f"{quiz}/change/add", template=name)
        assert client.get("/bank/sample.png", query_string={"template": name}).status_code == 404
        part = {"kind": "model", "model": {"pieces": ["A"]}}
        form = {"question": {"pieces": ["Q"]}, "parts": [part], "alt": "x", "picture": name}
        reply = post(client, "/questions/editor", form=json.dumps(form))
        assert "The picture is gone" in reply["swap"][0]
    assert client.get("/static/../site.py").status_code == 404
    post(client, "/classes", name="../../escaped", pasted="Ada One")
    assert sorted(path.name for path in home.parent.iterdir()) == ["home", "outside.yaml"]


def test_a_record_cannot_name_a_template_outside_the_folder(client, site, saved, home):
    outside = home.parent / "outside.yaml"
    outside.write_text(PRIVATE)
    record = with_slot(saved()[1], 0, file=str(outside), template="outside", files=())
    quiz = address(site, drafts.create(record, home).folder)
    for path in ("change/redraw?slot=0", "change/renew", "reuse", "question/abandon?slot=0"):
        reply = json.dumps(post(client, f"{quiz}/{path}"))
        assert "outside your Statsheet folder" in reply and "marzipan" not in reply
    assert "marzipan" not in client.get(f"{quiz}/question?slot=0").text
    assert "errors" not in post(client, f"{quiz}/change/redraw", slot=1)


def test_a_link_out_of_the_folder_is_not_followed(client, home):
    (home.parent / "outside.yaml").write_text(PRIVATE)
    (home / "questions").mkdir()
    (home / "questions" / "link.yaml").symlink_to(home.parent / "outside.yaml")
    assert "None of your own yet" in client.get("/questions").text


def test_a_template_cannot_show_a_picture_from_outside(client, home):
    Image.new("L", (40, 40)).save(home.parent / "private.png")
    editor = post(client, "/questions")["go"]
    (home / "questions" / "link.png").symlink_to(home.parent / "private.png")
    revision = drafts.revision_of(home / "questions" / "my-question.yaml")
    for name in ("../../private.png", home.parent / "private.png", "link.png"):
        text = f"question: |\n  ![A square]({name})\nnumber: 1\n"
        (faults,) = post(client, editor, text=text, revision=revision)["swap"]
        assert "folder" in faults


def test_a_build_elsewhere_is_reached_only_while_the_history_lists_it(client, site, saved, home):
    record, elsewhere = saved()[1], home.parent / "elsewhere"
    api.store(record, elsewhere, home=home.parent / "another")
    assert client.get(address(site, elsewhere)).status_code == 404
    api.store(record, elsewhere, home=home)
    assert client.get(address(site, elsewhere)).status_code == 200


def test_an_unforeseen_error_shows_no_traceback(client, monkeypatch):
    monkeypatch.setattr(api, "draft", lambda *_: 1 / 0)
    (error,) = post(client, "/new", kind="exam", unit="regression")["errors"]
    assert error["message"].startswith("Something went wrong inside Statsheet.")


def test_the_address_works_as_a_link_on_another_page(site):
    response = site.test_client().get(
        f"/?secret={SECRET}", headers={"Sec-Fetch-Site": "cross-site"}
    )
    assert response.headers["Refresh"] == "0; url=/" and SECRET in response.headers["Set-Cookie"]
