"""Reading a file under the size limit, and writing one so that a fault leaves the old one whole."""

import contextlib
import errno
import os
import secrets
import stat
from pathlib import Path

from workbench.files.encoding import decode
from workbench.model import limits
from workbench.text.errors import InputError, Problem, WorkbenchError
from workbench.text.messages import Message, msg

StrPath = str | os.PathLike[str]

_CAUSES = {
    errno.ENOENT: msg("There is no such file or folder."),
    errno.ENOTDIR: msg("There is no such file or folder."),
    errno.EEXIST: msg("A file has the name that its folder should have."),
    errno.EISDIR: msg("This is a folder, not a file."),
    errno.EACCES: msg("Permission was denied."),
    errno.EPERM: msg("Permission was denied."),
    errno.EROFS: msg("The disk is read-only."),
    errno.ENOSPC: msg("The disk is full."),
    errno.ENAMETOOLONG: msg("The name is too long."),
}


class SaveError(WorkbenchError, OSError):
    """A file that could not be written. Whatever was there before is still whole."""


class FileChangedError(SaveError):
    """Saving would overwrite changes that were made to the file by someone, or something, else."""


def cause_of(error: OSError | ValueError) -> Message:
    """Why the system refused, in the user's language where we know the cause."""
    if isinstance(error, OSError):
        return _CAUSES.get(error.errno or 0) or msg("The system says: {reason}.", reason=error.strerror or str(error))
    return msg("No file can have this name.")


def named(path: StrPath) -> Path:
    """A path that a user gave, or a refusal if it is something else."""
    if not isinstance(path, str | os.PathLike):
        message = msg("Expected a file's name in quotes, but found {value}.", value=type(path).__name__)
        raise InputError([Problem(message)])
    return Path(path)


def absolute(path: StrPath) -> Path:
    """One spelling for each file, which stays right when the working folder changes."""
    given = named(path)
    try:
        return Path(os.path.realpath(os.path.expanduser(given)))  # noqa: PTH111  (Path's raises on an unknown user)
    except (OSError, ValueError) as error:
        raise InputError([Problem(cause_of(error), file=ascii(os.fspath(path)))]) from None


def check_size(size: int, file: str | None) -> None:
    if size > limits.FILE_BYTES:
        message = msg("The file is too large: the limit is {limit} MB.", limit=limits.FILE_BYTES // 1_000_000)
        raise InputError([Problem(message, file=file)])


def read_bytes(path: StrPath) -> bytes:
    """A file's contents. Raises `InputError` if it cannot be read or is past the size limit."""
    try:
        with Path(path).open("rb") as file:
            data = b""
            while len(data) <= limits.FILE_BYTES and (more := file.read(1 << 18)):
                data += more
    except (OSError, ValueError) as error:
        raise InputError([Problem(cause_of(error), file=os.fspath(path))]) from None
    check_size(len(data), os.fspath(path))
    return data


def read_text(path: StrPath) -> str:
    """A file's text, whatever its encoding, with `\\n` line endings. Raises `InputError`."""
    return decode(read_bytes(path), os.fspath(path))


def write_atomically(path: StrPath, data: bytes) -> None:
    """Put `data` in a file, all or nothing, making its folder if need be. Raises `SaveError`.

    A symbolic link is written through, and an existing file keeps its permissions.
    """
    named(path)
    try:
        _replace(absolute(path), data)
    except (OSError, ValueError) as error:
        raise SaveError(msg("{file} was not saved. {cause}", file=os.fspath(path), cause=cause_of(error))) from None


def _replace(target: Path, data: bytes) -> None:
    mode = target.stat().st_mode if target.exists() else None
    if mode is not None and not stat.S_ISREG(mode):
        raise OSError(errno.EISDIR if stat.S_ISDIR(mode) else errno.EPERM, "")
    # Renaming needs only the folder's permission, so it would defeat a read-only file.
    if mode is not None and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "")
    target.parent.mkdir(parents=True, exist_ok=True)
    temporary = target.with_name(f".{target.name[:40]}.{secrets.token_hex(4)}.tmp")
    try:
        with temporary.open("xb") as file:
            if mode is not None:
                with contextlib.suppress(OSError):  # some disks have no permissions
                    temporary.chmod(stat.S_IMODE(mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        with contextlib.suppress(OSError):
            temporary.unlink(missing_ok=True)
