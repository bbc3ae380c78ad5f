"""Writing where a file may already be: one process at a time, and never at the cost of somebody's work.

A ledger, outside the user's folders, remembers a digest of what we last generated at each path. A file that still
matches it is our own earlier output, and is simply replaced. Any other is first copied to `NAME.old.SUFFIX`.
The ledger is only a convenience: where it cannot be written, more files are kept.
"""

import contextlib
import hashlib
import os
import shutil
import warnings
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import locket

from workbench.files import disk
from workbench.model.origin import shown_path
from workbench.text.messages import Message, msg

_PATIENCE = 30
"""Seconds to wait for another process to finish its save."""


def write_output(path: disk.StrPath, data: bytes, *, source: Path | None = None) -> None:
    """Write a generated file, such as an export or a report. Raises `SaveError`.

    If the file held anything but our own earlier output, that is kept beside it, and a warning says where.
    With `source`, the file that `data` is a copy of, a copy of any other file is kept too.
    """
    with locked(path):
        notice = replace(path, data, source=source)
    if notice:
        warnings.warn(str(notice), stacklevel=3)


def replace(
    path: disk.StrPath, data: bytes, *, source: Path | None, generated: bool = True, known: bool = False
) -> Message | None:
    """`write_output` for a caller that holds the lock. It returns what the user must be told.

    What is not `generated` is a designer's work, which no later output may replace without keeping it. A file is
    `known` if the caller has read it, and `data` is its next version.
    """
    target = disk.absolute(path)
    with disk.saving(path):
        kept = None if known or not target.is_file() or _is_expendable(target, data, source) else _keep(target)
    # The copy stays even if this fails, as it may be one that an earlier write made.
    disk.write_atomically(path, data)
    _remember(target, _stamp(hashlib.sha256(data).digest(), source) if generated else None)
    if kept is None:
        return None
    return msg("{file} was replaced. What it held is kept as {old}.", file=shown_path(target), old=shown_path(kept))


@contextlib.contextmanager
def locked(path: disk.StrPath) -> Iterator[None]:
    """Keep this user's other processes and threads from saving a file. The system frees the lock of one that dies."""
    # By name alone, as one folder may have several paths. Names that share a lock merely take turns.
    name = disk.data_folder("ledger") / f"{_key(disk.absolute(path).name.casefold())[:2]}.lock"
    with contextlib.ExitStack() as stack:
        try:
            name.parent.mkdir(parents=True, exist_ok=True)
            stack.enter_context(locket.lock_file(str(name), timeout=_PATIENCE, retry_period=0.005))
        except locket.LockError:
            raise disk.not_saved(path, msg("Another workbench is still saving it. Try again.")) from None
        except OSError:
            pass  # A full home folder must not prevent a save to another disk.
        yield


def _key(name: str | Path) -> str:
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:32]


def _stamp(digest: bytes, source: Path | None) -> bytes:
    return digest + os.fsencode(source or "")


def _remember(target: Path, stamp: bytes | None) -> None:
    entry = disk.data_folder("ledger") / _key(target)
    with contextlib.suppress(OSError):
        if stamp is None:
            entry.unlink(missing_ok=True)
        else:
            entry.write_bytes(stamp)


def _digest(path: Path) -> bytes:
    with disk.opened(path) as file:
        return hashlib.file_digest(file, "sha256").digest()


def _is_expendable(target: Path, data: bytes, source: Path | None) -> bool:
    digest = _digest(target)
    if digest == hashlib.sha256(data).digest() or not target.stat().st_size:
        return True
    try:
        return (disk.data_folder("ledger") / _key(target)).read_bytes() == _stamp(digest, source)
    except OSError:
        return False


def _is_copy(path: Path, digest: bytes) -> bool:
    return path.is_file() and not path.is_symlink() and _digest(path) == digest


def _keep(target: Path) -> Path:
    """A copy that opens as the file did, since it has the same suffix. No earlier copy is replaced, or made twice."""
    disk.check_writable(target)
    names = (target.with_stem(f"{target.stem}.old{f'-{n}' if n > 1 else ''}") for n in count(1))
    digest = _digest(target)
    kept = next(name for name in names if not os.path.lexists(name) or _is_copy(name, digest))
    if not kept.exists():
        with disk.opened(target) as old, disk.in_place_of(kept, like=target) as copy:
            shutil.copyfileobj(old, copy)
    return kept
