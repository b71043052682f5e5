"""The command, as a process of its own."""

import configparser
import os
import re
import shlex
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from generator import api
from tests.app.browsing import Teacher
from tests.marking.classroom import quiz, read
from tests.scans import piles

COMMAND = [sys.executable, "-m", "generator", "app"]
ROOT = Path(__file__).parents[2]


@pytest.fixture
def start(home):
    """Gives the process, and its first line of output."""
    started = []

    def run(*more, open_files=None):
        command = [*COMMAND, str(home), "--no-browser", *more]
        if open_files:
            command = ["sh", "-c", f'ulimit -n {open_files} && exec "$@"', "sh", *command]
        started.append(subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True))
        return started[-1], started[-1].stdout.readline().strip()

    yield run
    for process in started:
        process.terminate()
        process.communicate()


def test_it_prints_its_address_and_a_second_start_finds_it(start):
    first, address = start("--port", "0")
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?secret=[\w-]{32}", address)
    second, again = start()
    assert (again, second.wait(), first.poll()) == (address, 0, None)


def test_it_listens_on_loopback_alone(server):
    assert server.socket.getsockname() == ("127.0.0.1", urlsplit(server.address).port)


def test_a_port_that_is_taken_is_named(statsheet):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, errors = statsheet("app", "--no-browser", "--port", port)
    assert status == 1 and f"Port {port} cannot be used" in errors and "--port" in errors


@pytest.mark.browser
def test_a_killed_server_loses_nothing_and_the_open_tab_goes_on(chromium, start, home, saved):
    folder, record = saved()
    process, address = start("--port", "0")
    with chromium.new_context() as context:
        context.set_default_timeout(120_000)
        teacher = Teacher(context, address)
        teacher.page.locator("#builds .name").click()
        teacher.settle()
        teacher.press("Remove question 1")
        process.kill()
        process.wait()
        teacher.press("Remove question 1")
        expect(teacher.page.get_by_role("alert")).to_contain_text("Statsheet has stopped")
        again = start()[1]
        assert again != address and urlsplit(again).port == urlsplit(address).port
        context.new_page().goto(again)
        teacher.press("Undo")
    assert api.open_build(folder, home)[1] == record
    assert not (folder / "earlier").exists()


@pytest.mark.browser
def test_a_title_typed_while_it_was_stopped_is_saved_by_enter(chromium, start, home, saved):
    folder, _ = saved()
    process, address = start("--port", "0")
    with chromium.new_context() as context:
        context.set_default_timeout(120_000)
        teacher = Teacher(context, address)
        teacher.page.locator("#builds .name").click()
        teacher.settle()
        process.kill()
        process.wait()
        teacher.type("Title", "Thursday")
        again = start()[1]
        # The new server turns this tab away until its own address has been opened.
        teacher.page.get_by_label("Title").press("Enter")
        expect(teacher.page.get_by_role("alert")).to_contain_text("Open Statsheet from its icon")
        expect(teacher.page.locator("#saved")).to_be_hidden()
        context.new_page().goto(again)
        teacher.page.get_by_label("Title").press("Enter")
        expect(teacher.page.locator("#saved")).to_be_visible()
    assert api.open_build(folder, home)[1].title == "Thursday"


@pytest.mark.browser
@pytest.mark.skipif(sys.platform == "win32", reason="it has no such limit")
def test_more_photos_are_read_than_the_system_lets_it_open(chromium, start, home, tmp_path):
    folder = api.save(quiz(home, scannable=True, simplex=True), home=home, engine="typst").folder
    pictures = [Image.new("L", (60, 80), "white")] * 69 + [piles.sat(folder, 1).picture]
    photos = [tmp_path / f"{number}.jpg" for number in range(len(pictures))]
    for picture, path in zip(pictures, photos, strict=True):
        picture.save(path)
        # Only a file over 500 kB leaves memory for the disk.
        path.write_bytes((path.read_bytes() + path.name.encode()).ljust(520_000, b"\0"))
    with chromium.new_context() as context:
        context.set_default_timeout(120_000)
        teacher = Teacher(context, start("--port", "0", open_files=64)[1])
        with teacher.page.expect_navigation():
            teacher.page.get_by_role("link", name="Mark", exact=True).click()
        teacher.page.get_by_label("Drop files here").set_input_files(photos)
        teacher.settle()
        assert teacher.faults == []
        expect(teacher.page.locator("#notes")).to_contain_text("Blank pages that were skipped: 69")
    assert {row["student"] for row in read(folder / "marks.csv")} == {"Ada Okafor"}


@pytest.mark.skipif(sys.platform != "linux", reason="it would write to the real desktop")
def test_the_launcher_starts_it_on_the_same_folder(tmp_path):
    folder = tmp_path / "Ms O'Neil's 100% maths"
    settings = {k: v for k, v in os.environ.items() if k != "SUDO_USER"} | {"HOME": str(tmp_path)}
    subprocess.run([*COMMAND, str(folder), "--shortcut"], cwd=ROOT, env=settings, check=True)
    entry = configparser.ConfigParser()
    entry.read(tmp_path / "Desktop" / "Statsheet.desktop")
    words = shlex.split(entry["Desktop Entry"]["Exec"])
    assert (words[0], words[-2:]) == (sys.executable, ["app", str(folder)])
    assert Path(entry["Desktop Entry"]["Icon"]).name == "icon.svg"


def test_the_first_screen_waits_for_no_slow_library(home):
    program = (
        "import sys, pathlib; from generator.app.server import Server; "
        "Server(pathlib.Path(sys.argv[1]), 0); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program, home], cwd=ROOT, text=True)
    assert "flask" in loaded.split()
    assert not {"matplotlib", "openpyxl", "zxingcpp"} & set(loaded.split())
