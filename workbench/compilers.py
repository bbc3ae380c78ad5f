"""The C compilers that can build the engine: this computer's own, and Zig, which comes as a wheel.

Only `run.py` and the build hook read this file, so it uses the standard library only.
"""

import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

VERSION = f"{sys.version_info.major}{sys.version_info.minor}"
OLDEST_MACOS = 12
"""That Zig runs on."""


class Target(NamedTuple):
    triple: str
    suffix: str
    """Of a compiled module."""
    tag: str
    """Of a wheel."""


# Under conda-forge's names, as that is where `.ci/wheels` gets each system's headers.
TARGETS = {
    "win-64": Target("x86_64-windows-gnu", f".cp{VERSION}-win_amd64.pyd", "win_amd64"),
    "osx-arm64": Target("aarch64-macos.12.0", f".cpython-{VERSION}-darwin.so", "macosx_12_0_arm64"),
    "osx-64": Target("x86_64-macos.12.0", f".cpython-{VERSION}-darwin.so", "macosx_12_0_x86_64"),
    "linux-64": Target("x86_64-linux-gnu.2.17", f".cpython-{VERSION}-x86_64-linux-gnu.so", "manylinux2014_x86_64"),
    "linux-aarch64": Target(
        "aarch64-linux-gnu.2.17", f".cpython-{VERSION}-aarch64-linux-gnu.so", "manylinux2014_aarch64"
    ),
}


def own_target() -> Target | None:
    """This Python's, if Zig can build for it here. On Windows, an x64 Python may be running on an ARM processor."""
    name = sysconfig.get_platform()
    if sys.platform == "darwin":  # where one Python may hold the code of both processors
        old = int(platform.mac_ver()[0].partition(".")[0]) < OLDEST_MACOS
        return None if old else TARGETS["osx-arm64" if platform.machine() == "arm64" else "osx-64"]
    return TARGETS.get({"win-amd64": "win-64", "linux-x86_64": "linux-64"}.get(name, name))


def _answer(*command: str | Path) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace", check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


def own_compiler() -> str | None:
    """Where the compiler that setuptools would call is installed. It is not run to find out."""
    if os.environ.get("WORKBENCH_COMPILER") == "zig":
        return None
    if sys.platform == "win32":
        finder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio", "Installer", "vswhere.exe")
        tools = "Microsoft.VisualStudio.Component.VC.Tools.x86.x64"
        return _answer(finder, "-latest", "-products", "*", "-requires", tools, "-property", "installationPath") or None
    found = shutil.which(shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")[0])
    if sys.platform == "darwin" and found and found.startswith("/usr/bin/"):
        # Until Apple's tools are installed, this is a stub that opens their installer.
        tools = _answer("/usr/bin/xcode-select", "--print-path")
        return found if tools and Path(tools).is_dir() else None
    return found


def headers(prefix: Path | None = None) -> Path:
    """The folder of `Python.h`, for this Python or for one of the same version that is installed at `prefix`."""
    if prefix is None:
        return Path(sysconfig.get_path("include"))
    return next((prefix / "include").glob("python3.*"), prefix / "include")


def zig_command(target: Target, prefix: Path | None, sources: list[str], includes: list[str], output: str) -> list[str]:
    """It builds one module, for any processor of its family. With a target named, Zig needs nothing of the system's."""
    command = [
        sys.executable,
        "-m",
        "ziglang",
        "cc",
        "-target",
        target.triple,
        "-mcpu=baseline",
        "-shared",
        "-O3",
        "-s",
    ]
    command += ["-w", "-DNDEBUG", "-fwrapv", "-fvisibility=hidden", *(f"-I{each}" for each in includes)]
    # Debian keeps one of Python's headers in the folder above.
    command += [f"-I{headers(prefix)}", "-idirafter", str(headers(prefix).parent), *sources, "-o", output]
    if "windows" in target.triple:
        return [*command, "-DMS_WIN64", str(Path(prefix or sys.base_prefix, "libs", f"python{VERSION}.lib"))]
    return [*command, "-undefined", "dynamic_lookup"] if "macos" in target.triple else command
