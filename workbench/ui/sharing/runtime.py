"""Pyodide's files: fetched once, each pinned by its hash, and kept."""

import hashlib
import http.client
import io
import os
import shutil
import ssl
import subprocess
import tarfile
import tempfile
import time
import urllib.request
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath

import certifi

from workbench.files.disk import data_folder, write_atomically
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, all_of, msg

VERSION = "314.0.8"
LOCK = {"info": {"abi_version": "2026_0", "arch": "wasm32", "python": "3.14.2"}, "packages": {}}
PINNED = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
ADDRESSES = (
    f"https://github.com/pyodide/pyodide/releases/download/{VERSION}/pyodide-core-{VERSION}.tar.bz2",
    f"https://cdn.jsdelivr.net/npm/pyodide@{VERSION}/",
)
"""An archive, or a folder of files. `WORKBENCH_PYODIDE_FROM` names others, with spaces between them."""
MOST_BYTES = 30_000_000
SILENCE, NPM_PATIENCE, PATIENCE = 20.0, 120.0, 600.0
"""The seconds for which a server may send nothing, that npm may take, and that one download may."""

Files = dict[str, bytes]


class _UnusableError(Exception):
    """What a source gave cannot be used."""


def folder() -> Path:
    return data_folder("pyodide") / VERSION


def _right(files: Files) -> Files:
    return {name: data for name, data in files.items() if hashlib.sha256(data).hexdigest() == PINNED[name]}


def _kept() -> Files:
    found = {}
    for name in PINNED:
        with suppress(OSError):
            found[name] = (folder() / name).read_bytes()
    return _right(found)


def _in_archive(data: bytes) -> Files:
    """Nothing is written to disk."""
    found, room = {}, 4 * MOST_BYTES
    try:
        with tarfile.open(fileobj=io.BytesIO(data)) as archive:
            for member in archive:
                if (room := room - member.size - tarfile.BLOCKSIZE) < 0:
                    break
                name = PurePosixPath(member.name).name
                if name in PINNED and member.isfile() and (file := archive.extractfile(member)):
                    found[name] = file.read()
    except (tarfile.TarError, EOFError, OSError, zlib.error):
        pass
    return found


def _from_npm(npm: str) -> Files:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as place:
        command = [npm, "pack", f"pyodide@{VERSION}", "--ignore-scripts", "--fetch-retries=1", "--no-update-notifier"]
        quiet = subprocess.DEVNULL
        try:
            subprocess.run(command, cwd=place, stdin=quiet, stdout=quiet, stderr=quiet, timeout=NPM_PATIENCE)
        except subprocess.TimeoutExpired:
            raise TimeoutError from None
        for archive in Path(place).glob("*.tgz"):
            return _in_archive(archive.read_bytes())
    raise _UnusableError(msg("it could not get the package"))


def _download(address: str) -> bytes:
    # Python for the Mac knows no certificates of its own.
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())
    data, deadline = bytearray(), time.monotonic() + PATIENCE
    with urllib.request.urlopen(address, timeout=SILENCE, context=trust) as response:
        while chunk := response.read1(1 << 16):
            data += chunk
            if len(data) > MOST_BYTES:
                raise _UnusableError(msg("it sent far too much"))
            if time.monotonic() > deadline:
                raise TimeoutError
    return bytes(data)


def _from_address(address: str) -> Files:
    if address.endswith("/"):
        return {name: _download(address + name) for name in PINNED}
    return _in_archive(_download(address))


def _sources() -> Iterator[tuple[str, Callable[[], Files]]]:
    if npm := shutil.which("npm"):
        yield "npm", partial(_from_npm, npm)
    for address in os.environ.get("WORKBENCH_PYODIDE_FROM", "").split() or ADDRESSES:
        yield address, partial(_from_address, address)


def _cause(error: Exception) -> object:
    cause = getattr(error, "reason", None)
    if isinstance(error, TimeoutError) or isinstance(cause, TimeoutError):
        return msg("it took too long")
    return error.args[0] if isinstance(error, _UnusableError) else str(cause or error)


def runtime() -> Files:
    """From the first source that has the right bytes. If they cannot be kept, the next export fetches them again."""
    files, failures = _kept(), list[Message]()
    if len(files) == len(PINNED):
        return files
    for source, fetch in _sources():
        try:
            files |= _right(fetch())
            if len(files) < len(PINNED):
                raise _UnusableError(msg("what it sent is not what was expected"))
        except (_UnusableError, OSError, ValueError, http.client.HTTPException) as error:
            failures.append(msg("{place}: {text}", place=source, text=_cause(error)))
            continue
        with suppress(OSError, WorkbenchError):
            for name, data in files.items():
                write_atomically(folder() / name, data)
        return {name: files[name] for name in PINNED}
    raise WorkbenchError(
        msg(
            "A page needs Pyodide {version}, which could not be downloaded.{failures}\n"
            "Try again when you are online, or put its files {names} in {folder}.",
            version=VERSION,
            failures="".join(f"\n• {each}" for each in failures),
            names=all_of(PINNED),
            folder=str(folder()),
        )
    )
