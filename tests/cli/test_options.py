"""An option is declared once, and the command loads only what it runs."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import generator
from generator.files import LAYOUTS, TEMPLATES

NEW_FIELD = """
    ruled: bool | None = option(
        "layout", "", "Rule the work space.", "Lines to write on", kept="layout")
"""
TRIAL = """
import json, re
from pathlib import Path
from generator import api
from generator.app.site import create_site
from generator.app.state import AppState
from generator.cli.main import run

run(["reprint", "--help"])
assert run(["quiz", "--make", "quiz", "PART=3", "QUESTIONS=1", "ENGINE=typst", "RULED=1"]) == 0
site = create_site(AppState(Path()), 80, "s").test_client()
quiz = re.search('/quiz/[0-9a-f]+', site.get("/?secret=s", follow_redirects=True).text)[0]
page = site.get(quiz).text
reply = site.post(f"{quiz}/change/option", data={"changed": "ruled", "confirmed": 1}).json
while "job" in reply:
    reply = site.get(reply["job"]["address"]).json
print(json.dumps([page, api.open_build(None)[1].layout.ruled]))
"""


def add_line(path, after, line):
    before, found, rest = path.read_text(encoding="utf-8").partition(after)
    assert found
    path.write_text(before + found + line + rest, encoding="utf-8")


def test_one_new_field_is_a_flag_a_make_variable_and_a_box_in_the_browser(here):
    package = here / "site" / "generator"
    shutil.copytree(Path(generator.__file__).parent, package)
    for folder in (TEMPLATES, LAYOUTS):
        shutil.copytree(folder, package / folder.name, dirs_exist_ok=True)
    add_line(package / "bank/option_keys.py", "# fmt: off", NEW_FIELD)
    # Where it acts.
    add_line(
        package / "record/document.py", "    half: bool = False\n", "    ruled: bool = False\n"
    )
    environment = os.environ | {"PYTHONPATH": str(package.parent)}
    done = subprocess.run([sys.executable, "-c", TRIAL], env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    *said, last = done.stdout.decode().splitlines()
    page, is_still_ruled = json.loads(last)
    assert "--ruled / --no-ruled Rule the work space." in " ".join(" ".join(said).split())
    assert 'name="ruled" value="1" autocomplete="off" checked' in page
    assert '<label for="ruled">Lines to write on</label>' in page
    assert is_still_ruled is False


def test_only_the_command_that_is_run_is_imported(here):
    script = "import sys, generator.cli.main as m; m.run(['history']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "generator.cli.browsing" in loaded
    assert not {"generator.cli.building", "generator.cli.marking", "flask"} & set(loaded)
