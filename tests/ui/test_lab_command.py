import json
import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.support import ROOT
from tests.support.lab import wait_for


@pytest.mark.slow
@pytest.mark.browser
def test_a_newcomer_sees_a_board_and_starts_the_editor_with_one_click(lab, tmp_path):
    places = (
        "JUPYTER_CONFIG_DIR",
        "JUPYTER_DATA_DIR",
        "JUPYTER_RUNTIME_DIR",
        "JUPYTERLAB_WORKSPACES_DIR",
        "IPYTHONDIR",
    )
    environment = os.environ | {name: str(tmp_path / name) for name in places} | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "workbench", "lab", tmp_path / "mine", "--no-browser", "--allow-root", "--port=0"]

    def announced():
        assert server.poll() is None
        texts = (file.read_text() for file in tmp_path.glob("JUPYTER_RUNTIME_DIR/jpserver-*.json"))
        return next((json.loads(text) for text in texts if text.rstrip().endswith("}")), None)

    with subprocess.Popen(command, env=environment) as server:
        try:
            info = wait_for(announced, "JupyterLab to start")
            assert (info["hostname"], len(info["token"]) >= 32) == ("localhost", True)
            with lab.browser.new_context(viewport={"width": 1366, "height": 768}) as context:
                page = context.new_page()
                page.goto(f"{info['url']}?token={info['token']}")
                expect(page.locator(".jp-RenderedSVG img")).to_be_in_viewport(ratio=0.3)
                expect(page.get_by_text("Python 3 (ipykernel) | Idle")).to_be_visible()
                page.get_by_role("button", name="Start the workbench").dblclick(delay=60)
                expect(page.locator(".wb-editor")).to_be_in_viewport(ratio=0.99)
                page.get_by_role("button", name="The signal post").click()
                expect(page.locator(".wb-map")).to_be_in_viewport()
                # The card is gone from view, and the keys must not go to the notebook.
                expect(page.locator(".wb-editor:focus-within")).to_be_attached()
        finally:
            server.terminate()
