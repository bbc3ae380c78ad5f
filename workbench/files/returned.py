"""Reading a game that someone has sent back. It is a stranger's data, so it is small and names no other file."""

import zlib
from typing import Any

from workbench.files.reading import read
from workbench.files.source import Source
from workbench.model import limits
from workbench.model.base import canonical_key
from workbench.model.record import Record
from workbench.text.envelope import unwrap
from workbench.text.errors import InputError, Problem, refusal
from workbench.text.messages import msg

_TOO_LARGE = msg("A game that is sent back has at most {limit} characters.", limit=limits.RETURNED_LENGTH)


def _unpacked(code: str) -> str:
    try:
        data = zlib.decompressobj().decompress(unwrap("GAME", code), limits.RETURNED_LENGTH + 1)
        if len(data) > limits.RETURNED_LENGTH:
            raise refusal(_TOO_LARGE)
        return data.decode()
    except (zlib.error, UnicodeDecodeError):
        raise refusal(msg("This code holds no game.")) from None


def _under(data: object, key: str) -> list[Any]:
    """However the key is spelt."""
    return [value for each, value in data.items() if canonical_key(each) == key] if isinstance(data, dict) else []


def _names_a_file(data: object) -> bool:
    scenarios = _under(data, "scenario")
    rosters = [roster for scenario in scenarios for roster in _under(scenario, "roster")]
    return any(isinstance(each, str) or _under(each, "extends") for each in [*scenarios, *rosters])


def read_returned(text: str, *, name: str | None = None) -> Record:
    """From the text of a record. It has not been replayed. `name` is the file's. Raises `InputError`."""
    if len(text) > limits.RETURNED_LENGTH:
        raise refusal(_TOO_LARGE, file=name)
    source = Source(text)
    try:
        tree = source.parse()
        if _names_a_file(tree.data(tree.root)):
            raise refusal(msg("A game that is sent back must hold its scenario and roster, and not name their files."))
        return read(Record, source)
    except InputError as error:
        raise InputError(Problem(each.message, each.path, name, each.line) for each in error.problems) from None


def read_code(code: str) -> Record:
    """From one code, as `envelope.codes_in` finds them. It has not been replayed. Raises `InputError`."""
    return read_returned(_unpacked(code))
