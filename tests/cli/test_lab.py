import os

import nbformat
import pytest
from nbformat.sign import NotebookNotary

import workbench as wb
from tests.support import CASES
from workbench.cli import main
from workbench.files import bundle


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Runs `workbench lab` up to where JupyterLab would take over, and returns its options and environment."""

    class StartedError(BaseException):
        pass

    def start(program, command, environment):
        raise StartedError(command, environment)

    if os.name == "nt":
        pytest.skip("Windows has no exec")

    for variable in ("HOME", "USERPROFILE", "JUPYTER_DATA_DIR"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "execve", start)

    def launch(*words):
        with pytest.raises(StartedError) as started:
            main(["lab", *words])
        command, environment = started.value.args
        return command[command.index("jupyterlab") + 1 :], environment

    return launch


def test_the_default_folder_is_furnished(launch, tmp_path):
    options, _ = launch()
    folder = tmp_path / "undaunted-workbench"
    assert f"--ServerApp.root_dir={folder}" in options
    assert {path.name for path in folder.glob("*.ipynb")} == {path.name for path in bundle.NOTEBOOKS.glob("*.ipynb")}
    assert (folder / "schemas" / "scenario.schema.json").is_file()
    for name in wb.bundled():
        assert wb.load(folder / "scenarios" / f"{name}.yaml") == wb.load(name)
    start = nbformat.read(folder / "start.ipynb", as_version=4)
    nbformat.validate(start)
    assert NotebookNotary().check_signature(start)


def test_nothing_is_overwritten_and_what_was_deleted_comes_back(launch, tmp_path):
    launch("mine")
    files = sorted(path for path in (tmp_path / "mine").rglob("*") if path.is_file())
    for path in files:
        path.write_text("mine")
    files[0].unlink()
    launch("mine")
    assert [path for path in files if path.read_bytes() != b"mine"] == files[:1]


@pytest.mark.parametrize("changed", [False, True])
def test_an_earlier_start_notebook_gives_way_unless_it_was_changed(launch, tmp_path, changed):
    earlier = (CASES / "start-1.0.0.json").read_text(encoding="utf-8")
    (tmp_path / "start.ipynb").write_text(earlier.replace("signal-post", "mine") if changed else earlier, "utf-8")
    launch(".")
    assert ("wb.home()" in (tmp_path / "start.ipynb").read_text(encoding="utf-8")) != changed


def test_the_token_and_the_address_are_left_to_jupyter(launch):
    names = {option.partition("=")[0] for option in launch()[0]}
    assert names == {"--ServerApp.root_dir", "--LabApp.default_url"}


@pytest.mark.parametrize(
    "line",
    ["mine --port 8890 --no-browser", "--port 8890 mine --no-browser", "--port 8890 --no-browser mine --language fr"],
)
def test_other_options_pass_through(line, launch, tmp_path):
    options, environment = launch(*line.split())
    assert options[0] == f"--ServerApp.root_dir={tmp_path / 'mine'}"
    assert options[-3:] == ["--port", "8890", "--no-browser"]
    assert environment["WORKBENCH_LANGUAGE"] == ("fr" if "--language" in line else "en")


def test_a_file_is_no_folder(tmp_path, capsys):
    (tmp_path / "a.yaml").touch()
    assert main(["lab", str(tmp_path / "a.yaml")]) == 2
    assert "not a folder" in capsys.readouterr().err
