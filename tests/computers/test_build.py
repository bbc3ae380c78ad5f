"""The build hook and the choice of a compiler, without compiling. `test_install.py` does that."""

import ctypes
import os
import runpy
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from hatchling.builders.wheel import WheelBuilder

from workbench import compilers


@pytest.fixture(autouse=True)
def no_compiler(monkeypatch):
    monkeypatch.setenv("WORKBENCH_COMPILER", "zig")
    monkeypatch.setenv("WORKBENCH_INTERPRETED", "0")


def built(checkout, version):
    return zipfile.ZipFile(next(WheelBuilder(str(checkout)).build(directory=str(checkout), versions=[version])))


def asks_for_zig(checkout):
    return any("ziglang" in each for each in WheelBuilder(str(checkout)).config.dependencies)


def test_zig_is_fetched_for_a_compiler_that_is_missing_or_broken_but_not_if_nothing_is_compiled(checkout, monkeypatch):
    assert asks_for_zig(checkout)
    if os.name != "nt":
        monkeypatch.delenv("WORKBENCH_COMPILER")
        monkeypatch.setenv("CC", "false")
        assert asks_for_zig(checkout)
    monkeypatch.setenv("WORKBENCH_INTERPRETED", "1")
    assert not asks_for_zig(checkout)


def test_a_wheel_that_did_not_compile_holds_the_reason(checkout, monkeypatch):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    with built(checkout, "standard") as wheel:
        assert "Zig was not fetched" in wheel.read("workbench/compiled.log").decode()
    monkeypatch.setenv("WORKBENCH_REQUIRE_COMPILED", "1")
    with pytest.raises(Exception, match="did not compile"):
        built(checkout, "standard")


def test_an_editable_install_needs_no_path_file_and_no_encoding(checkout, tmp_path, monkeypatch):
    monkeypatch.setenv("WORKBENCH_INTERPRETED", "1")
    with built(checkout, "editable") as wheel:
        wheel.extractall(tmp_path / "site")
    files = [path for path in (tmp_path / "site").rglob("*") if path.is_file()]
    listed = next(path for path in files if path.name == "RECORD").read_text()
    assert ".pth" not in f"{files}{listed}"
    assert (tmp_path / "site" / "workbench" / "__init__.py").read_bytes().isascii()
    code = "import workbench.engine.rules as rules, workbench; print(workbench.FOUND, rules.CARDS)"
    assert subprocess.check_output([sys.executable, "-S", "-c", code], cwd=tmp_path / "site").split() == [b"True", b"4"]


def test_a_new_build_takes_the_place_of_one_that_a_kernel_has_loaded(checkout, tmp_path, monkeypatch):
    put_in_place = runpy.run_path(str(checkout / "hatch_build.py"))["put_in_place"]
    name = Path("workbench", "engine", "rules.pyd")
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text("new")
    if os.name == "nt":
        ctypes.WinDLL(str(shutil.copy(Path(sys.base_prefix, "python3.dll"), checkout / name)))
    else:
        (checkout / name).write_text("old")
        unlink = Path.unlink

        def as_on_windows(path, missing_ok=False):
            if path.suffix == ".pyd" and path.read_text() == "old":
                raise PermissionError
            unlink(path, missing_ok)

        monkeypatch.setattr(Path, "unlink", as_on_windows)
    for _ in range(2):
        put_in_place(tmp_path, [name])
    assert sorted(path.read_bytes() == b"new" for path in checkout.rglob("*.pyd")) == [False, True]
    assert (checkout / name).read_text() == "new"


@pytest.mark.parametrize("installed", [True, False])
def test_apples_stub_is_never_run(installed, monkeypatch, tmp_path):
    started = []

    def run(command, **_):
        started.append(command[0])
        if not installed:
            raise subprocess.CalledProcessError(2, command)
        return SimpleNamespace(stdout=f"{tmp_path}\n")

    monkeypatch.delenv("WORKBENCH_COMPILER")
    monkeypatch.setattr(compilers, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(shutil, "which", lambda name: "/usr/bin/clang")
    monkeypatch.setattr(subprocess, "run", run)
    assert compilers.own_compiler() == ("/usr/bin/clang" if installed else None)
    assert started == ["/usr/bin/xcode-select"]


@pytest.mark.parametrize(
    ("system", "name", "processor", "version", "tag"),
    [
        ("win32", "win-amd64", "ARM64", "", "win_amd64"),
        ("win32", "win32", "AMD64", "", None),
        ("darwin", "macosx-10.9-universal2", "arm64", "15.1", "macosx_12_0_arm64"),
        ("darwin", "macosx-10.9-universal2", "x86_64", "12.7", "macosx_12_0_x86_64"),
        ("darwin", "macosx-10.9-universal2", "x86_64", "11.7", None),
        ("linux", "linux-aarch64", "aarch64", "", "manylinux2014_aarch64"),
    ],
)
def test_zig_builds_for_the_python_that_runs_it(system, name, processor, version, tag, monkeypatch):
    monkeypatch.setattr(compilers, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(compilers, "sysconfig", SimpleNamespace(get_platform=lambda: name))
    monkeypatch.setattr(compilers, "platform", SimpleNamespace(machine=lambda: processor, mac_ver=lambda: [version]))
    assert getattr(compilers.own_target(), "tag", None) == tag
