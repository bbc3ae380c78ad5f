import nbformat
import pytest
from nbclient import NotebookClient

import workbench as wb
from tests.support import ROOT

NOTEBOOKS = sorted((ROOT / "notebooks").glob("*.ipynb"))
each_notebook = pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)


@each_notebook
def test_it_is_stored_without_outputs(path):
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in nbformat.read(path, 4).cells)


@pytest.mark.slow
@each_notebook
@pytest.mark.parametrize("language", ["en", "fr"])
def test_it_runs_in_an_empty_folder(path, language, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_LANGUAGE", language)
    notebook = NotebookClient(nbformat.read(path, 4), timeout=180, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert any("data" in output for output in outputs)
    assert [output.text for output in outputs if "Traceback" in output.get("text", "")] == []


@pytest.mark.slow
def test_the_balance_tour_leaves_its_edits_out_of_the_users_file(tmp_path):
    wb.save(wb.load("signal-post"), mine := tmp_path / "mine.yaml")
    notebook, before = nbformat.read(ROOT / "notebooks" / "balance.ipynb", 4), mine.read_bytes()
    for cell in notebook.cells:
        cell.source = cell.source.replace('wb.load("signal-post")', 'wb.load("mine.yaml")')
    notebook.cells.append(nbformat.v4.new_code_cell("assert revision != scenario == editor.scenario\neditor.save()"))
    NotebookClient(notebook, timeout=180, resources={"metadata": {"path": tmp_path}}).execute()
    assert mine.read_bytes() == before
