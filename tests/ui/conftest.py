import os

import pytest

from tests.support.lab import find_browser, running_lab


@pytest.fixture(scope="session")
def jupyterlab():
    if find_browser() is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("browser tests need chromium on PATH")
    with running_lab() as running:
        yield running


@pytest.fixture
def lab(jupyterlab):
    """JupyterLab in a browser. The notebooks that a test opens are closed after it, and their kernels stopped."""
    before = len(jupyterlab.notebooks)
    yield jupyterlab
    for notebook in jupyterlab.notebooks[before:]:
        notebook.close()
