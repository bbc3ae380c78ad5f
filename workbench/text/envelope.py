"""Bytes as a code that outlives a chat or a mail, and shows nothing to a glance. It is scrambled, not encrypted."""

import re
from base64 import b32decode, b32encode
from collections.abc import Iterator
from hashlib import sha256, shake_128
from typing import Literal

from workbench.text.errors import refusal
from workbench.text.messages import msg

Kind = Literal["GAME", "TURN"]

VERSION = "1"
LONGEST = 1_000_000
"""The characters of a text in which codes are looked for."""
_HEAD = 16
"""The characters that hold a check of 4 bytes, a length of 3, and a check of those in 3."""
# A code's own characters are A to Z and 2 to 7, so no code holds the start of another.
_START = re.compile(r"WB([0189][0-9]?)(GAME|TURN)")
_NOISE = re.compile(r"[\s>\-\u00ad\u200b-\u200f\u2010\u2011\u2060\ufeff]+")
"""What wrapping and quoting add."""
_LETTERS = re.compile(r"[A-Z2-7]*")
_OTHER_KIND = {
    "GAME": msg("This code is a whole game, for the scenario's designer. It is not a player's turn."),
    "TURN": msg("This code is one player's turn, for their opponent's page. It is not a whole game."),
}


def _check(data: bytes, size: int) -> bytes:
    return sha256(data).digest()[:size]


def _scrambled(data: bytes, key: bytes) -> bytes:
    """Its own inverse."""
    return bytes(byte ^ mask for byte, mask in zip(data, shake_128(key).digest(len(data)), strict=True))


def wrap(kind: Kind, data: bytes) -> str:
    key = _check(kind.encode() + data, 4)
    head = key + _scrambled(len(data).to_bytes(3), key)
    return f"WB{VERSION}{kind}-{b32encode(head + _check(head, 3) + _scrambled(data, key)).decode().rstrip('=')}"


def _opened(kind: Kind, letters: str) -> bytes:
    cut = msg("This code is cut short. Copy all of it, from WB to its last character.")
    spoilt = msg("This code has been cut or changed on its way. Copy all of it again, and nothing else.")
    if len(letters) < _HEAD:
        raise refusal(cut)
    head = b32decode(letters[:_HEAD])
    if _check(head[:7], 3) != head[7:]:
        raise refusal(spoilt)
    key = head[:4]
    size = (int.from_bytes(_scrambled(head[4:7], key)) * 8 + 4) // 5
    body = letters[_HEAD : _HEAD + size]
    if len(body) < size:
        raise refusal(cut)
    data = _scrambled(b32decode(body + "=" * (-size % 8)), key)
    if _check(kind.encode() + data, 4) != key:
        raise refusal(spoilt)
    return data


def _bare(text: str) -> str:
    if len(text) > LONGEST:
        raise refusal(msg("This text is too long: the limit is {limit} characters.", limit=LONGEST))
    return _NOISE.sub("", text).upper()


def _split(text: str) -> Iterator[tuple[str, str, str]]:
    """Each code's version, kind, and the letters after it, which may run on into other words."""
    parts = _START.split(_bare(text))[1:]
    for version, kind, rest in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        letters = _LETTERS.match(rest)
        yield version, kind, letters[0] if letters else ""


def codes_in(text: str) -> list[str]:
    """Each code in a text, whole or not, for `unwrap`."""
    return [f"WB{version}{kind}-{letters}" for version, kind, letters in _split(text)]


def unwrap(kind: Kind, text: str) -> bytes:
    """What the last code in a text holds. Raises `InputError`."""
    found = list(_split(text))
    if not found:
        raise refusal(msg("There is no code here. One starts with {start}.", start=f"WB{VERSION}{kind}"))
    version, its_kind, letters = found[-1]
    if version != VERSION:
        raise refusal(msg("This code was made by a later release of the workbench."))
    if its_kind != kind:
        raise refusal(_OTHER_KIND[its_kind])
    return _opened(kind, letters)
