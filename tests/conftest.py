import pytest
from hypothesis import HealthCheck, settings

import workbench as wb
from tests.support import CASES
from workbench.game.mode import engine_mode

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def short_trainings(tmp_path_factory):
    """Veterans practise little unless a test says otherwise, and are kept out of the developer's own folders."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_TRAINING_GAMES", "256")
        patch.setenv("WORKBENCH_VETERANS", str(tmp_path_factory.mktemp("veterans")))
        yield


@pytest.fixture(autouse=True, scope="session")
def whole_work():
    """If the engine did not compile, the meter and the tuner are still to be tested in full."""
    with pytest.MonkeyPatch.context() as patch:
        if engine_mode() == "interpreted":
            patch.setenv("WORKBENCH_INTERPRETED", "1")
        yield


@pytest.fixture(autouse=True, scope="session")
def private_pyodide(tmp_path_factory):
    """It comes through npm or not at all, and is kept out of the developer's own folders."""
    folder = tmp_path_factory.mktemp("pyodide")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WORKBENCH_PYODIDE", str(folder))
        patch.setenv("WORKBENCH_PYODIDE_FROM", (folder / "nowhere.tgz").as_uri())
        yield


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setenv("WORKBENCH_LANGUAGE", "en")
    yield
    wb.set_language(None)


@pytest.fixture(autouse=True)
def private_drafts(monkeypatch, tmp_path_factory):
    """Keeps autosaved drafts and games out of the developer's own folders."""
    monkeypatch.setenv("WORKBENCH_JOURNAL", str(tmp_path_factory.mktemp("games")))
    monkeypatch.setenv("WORKBENCH_DRAFTS", str(tmp_path_factory.mktemp("drafts")))
    monkeypatch.setenv("WORKBENCH_LEDGER", str(tmp_path_factory.getbasetemp() / "ledger"))


@pytest.fixture(scope="session")
def raid():
    """A full-size scenario that uses every base rule."""
    return wb.load(CASES / "raid.yaml")


@pytest.fixture(scope="session")
def firing_range():
    """Five tiles: gap - camp - scrub - yard in a row, with a hill under the middle."""
    return wb.load(CASES / "firing-range.yaml")
