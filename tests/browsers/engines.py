"""Starts Firefox and WebKit under Selenium, on a screen of their own and with no other host."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service as WebKitService

INSTALLED = Path(__file__).parents[2] / ".venv/geckodriver/bin"
PACKAGES = {
    "firefox-esr": "apt install firefox-esr",
    "geckodriver": "micromamba create -p .venv/geckodriver -c conda-forge geckodriver",
    "WebKitWebDriver": "apt install webkit2gtk-driver",
    "Xvfb": "apt install xvfb",
}
QUIET_FIREFOX = {
    # With no names to look up, whatever the rest of these miss can reach nobody.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.update.disabledForTesting": True,
    **dict.fromkeys(
        [
            "app.normandy.enabled",
            "browser.newtabpage.enabled",
            "browser.region.update.enabled",
            "browser.safebrowsing.downloads.enabled",
            "browser.safebrowsing.malware.enabled",
            "browser.safebrowsing.phishing.enabled",
            "browser.search.update",
            "datareporting.healthreport.uploadEnabled",
            "datareporting.policy.dataSubmissionEnabled",
            "datareporting.usage.uploadEnabled",
            "dom.push.connection.enabled",
            "extensions.systemAddon.update.enabled",
            "extensions.update.enabled",
            "media.gmp-manager.updateEnabled",
            "network.captive-portal-service.enabled",
            "network.connectivity-service.enabled",
            "toolkit.telemetry.unified",
        ],
        False,
    ),
}


def find_program(name):
    return shutil.which(name) or shutil.which(name, path=INSTALLED)


def require_programs():
    if missing := [name for name in PACKAGES if not find_program(name)]:
        sys.exit("\n".join(f"{name} is missing. Install it: {PACKAGES[name]}" for name in missing))


@contextmanager
def virtual_screen(home):
    """Yield the environment of a browser that shows itself there, and keeps its files in `home`."""
    os.environ.update(SE_AVOID_STATS="true", SE_OFFLINE="true")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            yield {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display}
        finally:
            screen.terminate()


def start_firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = find_program("firefox-esr")
    options.preferences.update(QUIET_FIREFOX)
    # Without this, a released Firefox ignores services.settings.server.
    environment = environment | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    service = webdriver.FirefoxService(find_program("geckodriver"), env=environment)
    return webdriver.Firefox(options, service)


def start_webkit(environment):
    service = WebKitService(
        find_program("WebKitWebDriver"), log_output=subprocess.DEVNULL, env=environment
    )
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


ENGINES = {"Firefox": start_firefox, "WebKit": start_webkit}
