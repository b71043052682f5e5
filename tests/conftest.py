import os
import shutil

import pytest

from generator.bank.library import Bank
from generator.fill.scope import vocabulary


def pytest_runtest_setup(item):
    if item.get_closest_marker("latex") and not shutil.which("pdflatex"):
        if os.environ.get("STATSHEET_REQUIRE_LATEX"):
            pytest.fail("pdflatex is required here, but is not installed")
        pytest.skip("pdflatex is not installed, so the LaTeX tests are skipped")


@pytest.fixture(params=["typst", pytest.param("latex", marks=pytest.mark.latex)])
def engine(request):
    return request.param


@pytest.fixture(scope="session")
def bank():
    return Bank(vocabulary())


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path
