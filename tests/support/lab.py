"""Real JupyterLab in a real Chromium, for browser tests and benchmarks.

with running_lab() as lab, lab.open(["import workbench as wb", "editor = wb.edit(); editor"]) as notebook:
    notebook.click('[data-slot="0,0"]')
    notebook.until("len(editor.scenario.tiles) == 1")
"""

import ast
import json
import os
import re
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import nbformat
from playwright.sync_api import expect, sync_playwright

from tests.support import ROOT
from workbench.cli.lab import CONFIG

PATIENCE = 90
"""Seconds to wait for any one condition. It is only ever spent on a failure."""
THEMES = {"light": "JupyterLab Light", "dark": "JupyterLab Dark"}
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
SETTINGS = {
    "@jupyterlab/apputils-extension:notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
}

PANEL = "window.jupyterapp?.shell.currentWidget"
KERNEL = f"{PANEL}?.sessionContext?.session?.kernel"
EXECUTE = f"""async ([code, expression]) => {{
    const request = {{code, silent: true, stop_on_error: false, user_expressions: {{value: expression}}}};
    return (await {KERNEL}.requestExecute(request).done).content;
}}"""
STEADY_POINT = """async (element, [across, down]) => {
    const point = () => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width * across, y + height * down];
    };
    const before = point();
    const view = element.closest(".jp-WindowedPanel-outer")?.getBoundingClientRect();
    if (view && (before[1] < view.top || before[1] > view.bottom)) element.scrollIntoView({ block: "center" });
    for (let frames = 2; frames--; ) await new Promise(requestAnimationFrame);
    return element.isConnected && element.checkVisibility() && String(before) === String(point()) ? before : null;
}"""
ARM_TIMER = """([watched, event]) => {
    window.timed = new Promise((resolve) => {
        window.addEventListener(event, () => {
            const start = performance.now();
            const changes = new MutationObserver(() => {
                changes.disconnect();
                // A message posted from an animation frame arrives once that frame has been painted.
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => resolve(performance.now() - start);
                requestAnimationFrame(() => port2.postMessage(0));
            });
            changes.observe(watched, { subtree: true, childList: true, characterData: true });
        }, { once: true, capture: true });
    });
}"""
ANSWERED = """async () => {
    await document.querySelector(".wb-shell").answered();
    for (let frames = 2; frames--; ) await new Promise(requestAnimationFrame);
}"""
BARE_WIDGETS = """
import ipywidgets
bare_button, bare_label = ipywidgets.Button(), ipywidgets.Label("0")
bare_button.on_click(lambda _: setattr(bare_label, "value", str(int(bare_label.value) + 1)))
ipywidgets.HBox([bare_button.add_class("bare-button"), bare_label.add_class("bare-label")])
"""
"""A cell for `Notebook.bare_round_trip`: the least that a click can cost in Jupyter."""


def find_browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def wait_for(condition, what):
    """Poll for something outside the page, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result


def _traceback(error):
    return re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(error.get("traceback", [str(error)])))


class Notebook:
    """An open notebook. `page` is Playwright's; `errors` gathers the page's uncaught exceptions."""

    def __init__(self, page, path):
        self.page, self.path, self.errors = page, path, []
        page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))
        self._press, self._last_key = page.keyboard.press, None
        page.keyboard.press = self._press_deliberately

    def _press_deliberately(self, key, **options):
        """A panel ignores a key that comes again at once. For a hurried one, use `keyboard.down` and `keyboard.up`."""
        if key == self._last_key and not key.startswith("Arrow"):
            self.settle()
        self._last_key = key
        self._press(key, **options)

    def settle(self):
        """Wait until the last press has been answered, and the panels take another like it."""
        self.page.wait_for_function("!document.querySelector('[data-settling]')")

    def answered(self):
        """Wait until the kernel has dealt with all that the panels have sent, and they show the outcome."""
        self.page.evaluate(ANSWERED)

    def command(self, name, **arguments):
        """Run one of JupyterLab's commands."""
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, arguments]
        )

    def wait_until_idle(self):
        self.page.wait_for_function(f"{KERNEL}?.status === 'idle' && {KERNEL}.connectionStatus === 'connected'")

    def run_all(self):
        self.wait_until_idle()
        self.command("notebook:run-all-cells")
        self._check_outputs()

    def run_cell(self, index):
        self.page.evaluate(f"index => {{ ({PANEL}).content.activeCellIndex = index }}", index)
        self.command("notebook:run-cell")
        self._check_outputs()

    def _check_outputs(self):
        cells = self.page.evaluate(f"{PANEL}.model.toJSON().cells")
        failures = [output for cell in cells for output in cell.get("outputs", ()) if output["output_type"] == "error"]
        assert not failures, _traceback(failures[0])

    def run(self, code, expression="None"):
        """Run code in the kernel, unseen, and return the value of `expression`, whose repr must be a literal."""
        reply = self.page.evaluate(EXECUTE, [code, f"repr({expression})"])
        result = reply["user_expressions"]["value"] if reply["status"] == "ok" else reply
        assert result["status"] == "ok", _traceback(result)
        return ast.literal_eval(ast.literal_eval(result["data"]["text/plain"]))

    def value(self, expression):
        return self.run("", expression)

    def until(self, expression):
        """Wait until an expression is true in the kernel. Widget messages may overtake, or trail, `run`."""
        wait_for(lambda: self.value(f"bool({expression})"), expression)

    def kill_kernel(self):
        """Kill the kernel as a crash would, and wait for the one that Jupyter starts in its place."""
        os.kill(self.value("__import__('os').getpid()"), signal.SIGKILL)
        self.page.locator(".jp-Dialog .jp-mod-accept").click()
        # JupyterLab reconnects by itself, and a second reconnection at that moment leaves the page deaf for good.
        self.wait_until_idle()

    def restart_kernel(self):
        """As Kernel › Restart does, once that is confirmed."""
        self.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        self.wait_until_idle()

    def reload(self):
        """Save the notebook and load the page again. The kernel lives on."""
        self.command("docmanager:save")
        self.page.reload()
        self.wait_until_idle()

    def set_theme(self, theme):
        if self.page.locator("body").get_attribute("data-jp-theme-name") != THEMES[theme]:
            self.command("apputils:change-theme", theme=THEMES[theme])
            expect(self.page.locator("body")).to_have_attribute("data-jp-theme-name", THEMES[theme])
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def point(self, selector, at=(0.5, 0.5)):
        """A point of an element, as shares of its width and height. (0.5, 0.92) of a tile is clear of its counters."""
        element = self.page.locator(selector).first
        return tuple(wait_for(lambda: element.evaluate(STEADY_POINT, list(at)), f"{selector} to come to rest in view"))

    def _aim(self, target):
        if not isinstance(target, str):
            return target
        if "data-tile=" in target:
            return self.point(target, (0.5, 0.92))
        # The middle of a vehicle may be one of its crew.
        return self.point(target, (0.15, 0.5) if "data-piece=" in target and "vehicle " in target else (0.5, 0.5))

    def click(self, target, **options):
        """Click a selector or a point with the mouse, whatever lies on top. On a tile, this misses the counters."""
        point = self._aim(target)
        # A second click on the same spot has to wait until the first has settled.
        self.page.wait_for_function(
            "point => !document.elementFromPoint(...point)?.matches('.wb-shield')", arg=list(point)
        )
        self.page.mouse.click(*point, **options)

    def drag(self, *targets):
        """Press on the first selector or point, move through the others, and let go on the last."""
        first, *others = map(self._aim, targets)
        self.page.mouse.move(*first)
        self.page.mouse.down()
        for point in others:
            self.page.mouse.move(*point, steps=3)
        self.page.mouse.up()

    def screenshot(self, path, selector=None):
        (self.page.locator(selector).first if selector else self.page).screenshot(path=path)

    def time_to_repaint(self, act, watched=".wb-map .wb-layer-tiles", event="pointerup"):
        """Milliseconds, by the page's clock, from the `event` that `act()` causes until `watched` is repainted."""
        self.page.evaluate(ARM_TIMER, [self.page.locator(watched).first.element_handle(), event])
        act()
        return self.page.wait_for_function("window.timed").json_value()

    def bare_round_trip(self):
        """`time_to_repaint` of the button and label of a `BARE_WIDGETS` cell."""
        button = self.point(".bare-button")
        return self.time_to_repaint(lambda: self.click(button), ".bare-label")

    def close(self):
        if not self.page.is_closed():
            self.page.evaluate(f"{PANEL}?.sessionContext?.shutdown()")
            self.page.context.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Lab:
    """A running JupyterLab. `folder` is its root, and `notebooks` are those that were opened."""

    def __init__(self, browser, url, token, folder):
        self.browser, self.url, self.token, self.folder = browser, url, token, folder
        self.notebooks = []
        self._numbers = count(1)

    def open(self, source, *, files=(), theme="light", locale="en-GB", run=True, sidebar=False):
        """Open a notebook, made of a list of code cells or copied from a path, in a new folder with copies of `files`.

        The kernel works in that folder, which is `notebook.path.parent`.
        """
        name = f"desk{next(self._numbers)}"
        path = self.folder / name / (source.name if isinstance(source, Path) else "notebook.ipynb")
        path.parent.mkdir()
        for file in [*files, source] if isinstance(source, Path) else files:
            shutil.copy(file, path.parent)
        if not isinstance(source, Path):
            cells = [nbformat.v4.new_code_cell(cell.strip()) for cell in source]
            kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
            nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)
        return self.visit(path, theme=theme, locale=locale, run=run, sidebar=sidebar)

    def visit(self, path, *, theme="light", locale="en-GB", run=True, sidebar=False):
        """Open a notebook that is already in the lab's folder, in a browser window of its own."""
        place = path.relative_to(self.folder).as_posix()
        context = self.browser.new_context(viewport={"width": 1366, "height": 768}, locale=locale)
        context.set_default_timeout(PATIENCE * 1000)
        notebook = Notebook(context.new_page(), path)
        self.notebooks.append(notebook)
        # A workspace that has been used would open its old notebooks too.
        notebook.page.goto(f"{self.url}lab/workspaces/window{next(self._numbers)}/tree/{place}?token={self.token}")
        notebook.page.wait_for_function(
            f"place => {PANEL}?.context?.path === place && {PANEL}.context.isReady", arg=place
        )
        notebook.wait_until_idle()
        assert notebook.page.locator(".jp-NotebookPanel").count() == 1, "another notebook may take the commands"
        notebook.set_theme(theme)
        if not sidebar:
            notebook.page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
        if run:
            notebook.run_all()
        return notebook


def _environment(home):
    environment = {key: value for key, value in os.environ.items() if key != "WORKBENCH_LANGUAGE"}
    folders = "JUPYTER_CONFIG_DIR JUPYTER_DATA_DIR JUPYTER_RUNTIME_DIR JUPYTERLAB_SETTINGS_DIR IPYTHONDIR"
    for variable in [*folders.split(), "JUPYTERLAB_WORKSPACES_DIR", "XDG_DATA_HOME", "WORKBENCH_DRAFTS"]:
        environment[variable] = str(home / variable.lower())
    for plugin, settings in SETTINGS.items():
        file = home / "jupyterlab_settings_dir" / f"{plugin.replace(':', '/')}.jupyterlab-settings"
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps(settings), encoding="utf-8")
    # Kernels can import `tests.support`, and speak English unless the browser asks for French.
    paths = filter(None, [str(ROOT), os.environ.get("PYTHONPATH")])
    return environment | {"PYTHONPATH": os.pathsep.join(paths), "LANGUAGE": "en", "JUPYTER_CONFIG_PATH": str(CONFIG)}


def _address(server, home):
    assert server.poll() is None, (home / "server.log").read_text(encoding="utf-8")
    for file in (home / "jupyter_runtime_dir").glob("jpserver-*.json"):
        if (text := file.read_text(encoding="utf-8")).rstrip().endswith("}"):
            return json.loads(text)["url"]
    return None


@contextmanager
def running_lab():
    """Start JupyterLab on loopback, with fresh settings and an empty folder, and a browser to drive it."""
    expect.set_options(timeout=PATIENCE * 1000)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary, sync_playwright() as playwright:
        home, token = Path(temporary), secrets.token_hex(16)
        (home / "work").mkdir()
        command = [
            *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"),
            f"--IdentityProvider.token={token}",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.extension_manager=readonly",
            "--KernelRestarter.time_to_dead=0.5",
        ]
        with (home / "server.log").open("wb") as log:
            server = subprocess.Popen(command, cwd=home / "work", env=_environment(home), stdout=log, stderr=log)
        try:
            with playwright.chromium.launch(executable_path=find_browser(), args=FLAGS) as browser:
                url = wait_for(lambda: _address(server, home), "JupyterLab to start")
                yield Lab(browser, url, token, home / "work")
        finally:
            server.terminate()
            try:
                server.wait(PATIENCE)
            finally:
                server.kill()
