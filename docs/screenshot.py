"""Takes the manual's picture of the browser page: `python -m docs.screenshot`. Needs Chromium."""

import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from PIL import Image
from playwright.sync_api import sync_playwright

from generator import api
from generator.app.server import Server
from generator.app.workspace import classes, drafts

NAMES = b"Name,Period\nNia Okafor,3\nTomas Lind,3\nElena Ruiz,3\nKit Marsh,3\nOla Berg,3\n"
QUESTIONS = ("residual-from-scatterplot", "residual-sign", "interpret-slope", "read-residual-plot")
QUIET = ("background-networking", "component-update", "sync", "quic")


def screenshot(home: Path) -> bytes:
    roster = api.read_roster(api.Upload("Period 3", NAMES))
    classes.save_class(home, roster)
    options = api.Options(seed=42, title="Friday quiz: residuals")
    drafts.create(api.draft(api.Plan(questions=QUESTIONS), options, roster), home)
    server = Server(home, 0)
    Thread(target=server.run, daemon=True).start()
    with sync_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{each}" for each in QUIET)]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page(viewport={"width": 1366, "height": 768}, device_scale_factor=1.5)
        page.goto(server.address)
        page.locator("#builds .name").click()
        page.locator(".spot").first.click()
        page.locator(".item-body").wait_for()
        picture = page.screenshot()
    server.state.closed.set()
    return picture


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        taken = Image.open(BytesIO(screenshot(Path(folder)))).convert("RGB")
    taken.quantize(256).save(Path(__file__).with_name("app.png"), optimize=True)
