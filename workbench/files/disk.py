"""Reading a file under the size limit, and writing one so that a fault leaves the old one whole."""

import contextlib
import errno
import io
import os
import re
import secrets
import stat
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path, PureWindowsPath
from typing import BinaryIO, TypeVar

from jupyter_core.paths import jupyter_data_dir

from workbench.files.encoding import decode
from workbench.model import limits
from workbench.text.errors import WorkbenchError, refusal
from workbench.text.messages import Message, msg

StrPath = str | os.PathLike[str]
T = TypeVar("T")

WINDOWS = os.name == "nt"
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.7, 1.5)
"""Windows denies access while another program holds a file, as an antivirus or OneDrive does after each change."""
_WINDOWS_SIGNS = re.compile(r'[<>:"|?*]')
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³])(?= *(\.|$))", re.IGNORECASE)

_CAUSES = {
    errno.ENOENT: msg("There is no such file or folder."),
    errno.ENOTDIR: msg("There is no such file or folder."),
    errno.EEXIST: msg("A file has the name that its folder should have."),
    errno.EISDIR: msg("This is a folder, not a file."),
    errno.EACCES: msg("Permission was denied."),
    errno.EPERM: msg("Permission was denied."),
    errno.EROFS: msg("The disk is read-only."),
    errno.ENOSPC: msg("The disk is full."),
    errno.EDQUOT: msg("The disk is full."),
    errno.ENAMETOOLONG: msg("The name is too long."),
}


class SaveError(WorkbenchError, OSError):
    """A file that could not be written. Whatever was there before is still whole."""


class FileChangedError(SaveError):
    """Saving would overwrite changes that were made to the file by someone, or something, else."""


def cause_of(error: OSError | ValueError) -> Message:
    """Why the system refused, in the user's language where we know the cause."""
    if WINDOWS and isinstance(error, OSError) and error.errno == errno.EACCES:
        return msg("Permission was denied, or another program has the file open.")
    if isinstance(error, OSError):
        return _CAUSES.get(error.errno or 0) or msg("The system says: {reason}.", reason=error.strerror or str(error))
    return msg("No file can have this name.")


def data_folder(name: str) -> Path:
    """One of ours, among Jupyter's data, unless `WORKBENCH_<NAME>` puts it elsewhere."""
    return Path(os.environ.get(f"WORKBENCH_{name.upper()}") or Path(jupyter_data_dir(), "undaunted-workbench", name))


def named(path: StrPath) -> Path:
    """A path that a user gave, or a refusal if it is something else."""
    if not isinstance(path, str | os.PathLike):
        raise refusal(msg("Expected a file's name in quotes, but found {value}.", value=type(path).__name__))
    return Path(path)


def _check_windows_name(path: Path) -> None:
    """Windows would take it for a device, or for a hidden part of another file, or say only that it is invalid."""
    spelt = PureWindowsPath(path)
    if re.search(r"[\x00-\x1f]", str(spelt)):
        raise refusal(msg("No file can have this name."), file=ascii(str(path)))
    for part in spelt.parts[bool(spelt.anchor) :]:
        if sign := _WINDOWS_SIGNS.search(part):
            raise refusal(msg("Windows allows no {sign} in a name. Choose another name.", sign=sign[0]), file=str(path))
        if device := _WINDOWS_DEVICES.match(part):
            message = msg('Windows keeps the name "{name}" for itself. Choose another name.', name=device[0])
            raise refusal(message, file=str(path))


def absolute(path: StrPath) -> Path:
    """One spelling for each file, which stays right when the working folder changes."""
    given = named(path)
    if WINDOWS:
        _check_windows_name(given)
    try:
        return Path(os.path.realpath(os.path.expanduser(given)))  # noqa: PTH111  (Path's raises on an unknown user)
    except (OSError, ValueError) as error:
        raise refusal(cause_of(error), file=ascii(os.fspath(path))) from None


def check_size(size: int, file: str | None) -> None:
    if size > limits.FILE_BYTES:
        message = msg("The file is too large: the limit is {limit} MB.", limit=limits.FILE_BYTES // 1_000_000)
        raise refusal(message, file=file)


def opened(path: Path) -> io.BufferedReader:
    """For reading. Raises `OSError`."""
    if WINDOWS and path.is_dir():
        raise OSError(errno.EISDIR, "")
    return _patiently(lambda: path.open("rb"))


def read_bytes(path: StrPath) -> bytes:
    """A file's contents. Raises `InputError` if it cannot be read or is past the size limit."""
    try:
        with opened(absolute(path) if WINDOWS else Path(path)) as file:
            data = b""
            while len(data) <= limits.FILE_BYTES and (more := file.read(1 << 18)):
                data += more
    except (OSError, ValueError) as error:
        raise refusal(cause_of(error), file=os.fspath(path)) from None
    check_size(len(data), os.fspath(path))
    return data


def read_text(path: StrPath) -> str:
    """A file's text, whatever its encoding, with `\\n` line endings. Raises `InputError`."""
    return decode(read_bytes(path), os.fspath(path))


def not_saved(path: StrPath, cause: Message | str) -> SaveError:
    return SaveError(msg("{file} was not saved. {cause}", file=os.fspath(path), cause=cause))


@contextlib.contextmanager
def saving(path: StrPath) -> Iterator[None]:
    """Turn the system's refusals into a `SaveError` that names the file."""
    try:
        yield
    except WorkbenchError:
        raise
    except (OSError, ValueError) as error:
        raise not_saved(path, cause_of(error)) from None


@contextlib.contextmanager
def temporary_files() -> Iterator[None]:
    """Around code that writes in the temporary folder: turn the system's refusals into a `SaveError`."""
    try:
        yield
    except WorkbenchError:
        raise
    except OSError as error:
        # `tempfile` has no folder to name if it found none that takes a file.
        if tempfile.tempdir is None:
            raise SaveError(msg("No temporary folder can be written to. Free some disk space.")) from None
        words = {"folder": tempfile.tempdir, "cause": cause_of(error)}
        raise SaveError(msg("The temporary folder {folder} cannot be written to. {cause}", **words)) from None


def write_atomically(path: StrPath, data: bytes) -> None:
    """Put `data` in a file, all or nothing, making its folder if need be. Raises `SaveError`.

    A symbolic link is written through, and an existing file keeps its permissions. Whatever the file held is lost:
    for a path that the user chose, see `replacing`.
    """
    target = absolute(path)
    with saving(path):
        check_writable(target)
        target.parent.mkdir(parents=True, exist_ok=True)
        with in_place_of(target, like=target) as file:
            file.write(data)


def check_writable(target: Path) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise OSError(errno.EISDIR if target.is_dir() else errno.EPERM, "")
    # Renaming needs only the folder's permission, so it would defeat a read-only file.
    if not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "")


@contextlib.contextmanager
def in_place_of(target: Path, *, like: Path) -> Iterator[BinaryIO]:
    """A new file with the permissions of `like`, which takes the name of `target` once it is whole."""
    temporary = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
    try:
        with temporary.open("xb") as file:
            with contextlib.suppress(OSError):  # there may be no such file, and some disks have no permissions
                temporary.chmod(stat.S_IMODE(like.stat().st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: temporary.replace(target))
    finally:
        with contextlib.suppress(OSError):
            remove(temporary)


def remove(path: Path) -> None:
    """If it is there. Raises `OSError`."""
    _patiently(lambda: path.unlink(missing_ok=True))


def _patiently(step: Callable[[], T]) -> T:
    for pause in _PAUSES if WINDOWS else ():
        with contextlib.suppress(PermissionError):
            return step()
        time.sleep(pause)
    return step()
