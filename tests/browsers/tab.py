"""One tab under Selenium, and a server that hears of every error in its scripts."""

from contextlib import contextmanager
from threading import Thread
from unittest.mock import patch

from flask import Response, request
from PIL import ImageGrab
from selenium.common import ElementNotInteractableException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from generator.app.server import Server
from generator.app.site import create_site

# WebKit's driver has no log of errors, so each page is given this script first.
REPORTER = """for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, (event) => {
    const what = event.message ?? event.reason ?? event.violatedDirective
      ?? event.target.src ?? event.target.href;
    navigator.sendBeacon("/reporter", `${location.pathname}: ${kind}: ${what}`);
  }, true);
}"""

# The screen lags a few frames behind the page.
PAINTED = """(function wait(frames, done) {
  frames ? requestAnimationFrame(() => wait(frames - 1, done)) : setTimeout(done, 500);
})(5, arguments[0]);"""


@contextmanager
def serve(home, faults):
    """Yield the real server's address. Its pages' errors, and its own, are added to `faults`."""

    def create_reporting_site(*arguments):
        site = create_site(*arguments)

        @site.route("/reporter", methods=["GET", "POST"])
        def reporter():
            faults.extend(request.get_data(as_text=True).splitlines())
            return Response(REPORTER, mimetype="text/javascript")

        @site.after_request
        def add_reporter(response):
            if response.status_code >= 500:
                faults.append(f"{request.path}: {response.status}")
            if response.mimetype == "text/html":
                script = b'<head><script src="/reporter"></script>'
                response.data = response.data.replace(b"<head>", script, 1)
            return response

        return site

    with patch("generator.app.server.create_site", create_reporting_site):
        server = Server(home, 0)
    (thread := Thread(target=server.run)).start()
    try:
        yield server.address
    finally:
        server.state.closed.set()
        thread.join()


class Tab:
    """Each step waits for what it needs. Elements are named by a CSS selector and some words."""

    def __init__(self, driver, display, pictures):
        self.driver, self.run = driver, driver.execute_script
        self.display, self.pictures = display, pictures
        wide, tall = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_rect(0, 0, 1366 + wide, 768 + tall)

    def wait(self, condition, what):
        passing = StaleElementReferenceException, ElementNotInteractableException
        waiting = WebDriverWait(self.driver, 60, 0.1, passing)
        return waiting.until(lambda _: condition(), f"Waited in vain for {what}")

    def find(self, selector, words=""):
        script = """const [selector, words] = arguments;
            if (document.readyState !== "complete") return null;
            if (document.querySelector("[data-busy]:not(:has(#ask[open]))")) return null;
            return [...document.querySelectorAll(selector)].find((each) =>
                each.getClientRects().length && each.textContent.includes(words));"""
        return self.wait(lambda: self.run(script, selector, words), f"{selector} {words}")

    def click(self, selector, words=""):
        self.wait(lambda: self.find(selector, words).click() or True, f"a click on {selector}")

    def upload(self, path):
        self.find(".drop").find_element("css selector", "input").send_keys(str(path))

    def type(self, *keys, holding=None):
        actions = ActionChains(self.driver)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding).perform()
        else:
            actions.send_keys(*keys).perform()

    def hold(self, key, presses):
        """Repeat a key at a keyboard's pace. WebKit's driver cannot, so a script does."""
        script = """const [key, presses, done] = arguments;
            (function press(count) {
              const event = new KeyboardEvent("keydown", {key, repeat: count > 1, bubbles: true});
              document.activeElement.dispatchEvent(event);
              count < presses ? setTimeout(press, 30, count + 1) : done();
            })(1);"""
        self.driver.execute_async_script(script, key, presses)

    @contextmanager
    def open_pdf(self, selector):
        """Click, go into the browser's own viewer, and come back afterwards."""
        driver, own = self.driver, self.driver.current_window_handle
        self.click(selector)
        # Where a new tab is blocked as a pop-up, the PDF comes in this one.
        self.wait(lambda: driver.window_handles[1:] or ".pdf" in driver.current_url, "the PDF")
        others = set(driver.window_handles) - {own}
        driver.switch_to.window(next(iter(others), own))
        yield
        if others:
            driver.close()
            driver.switch_to.window(own)
            self.click("dialog button", "Close")
        else:
            driver.back()

    def photograph(self, name):
        """Keep and return a picture of the whole screen, as WebKit's own come out black."""
        picture = ImageGrab.grab(xdisplay=self.display)
        picture.save(f"{self.pictures}-{name}.png")
        return picture

    def look(self, name):
        """Check that the screen fits the window, and keep its picture."""
        self.driver.execute_async_script(PAINTED)
        self.photograph(name)
        beyond = self.run(
            "const e = document.documentElement; return e.scrollWidth - e.clientWidth"
        )
        assert beyond == 0, f"The screen '{name}' is {beyond} pixels too wide"
