"""Trained veterans on disk, as JSON. The folder is only a convenience: a file that cannot be used is made again."""

import base64
import contextlib
import hashlib
import json
import zlib
from functools import cache
from pathlib import Path

from workbench import native
from workbench.bots.compiled.weights import ENTRY, SLOTS
from workbench.bots.veteran import Veteran
from workbench.engine.layout import Layout
from workbench.files.disk import data_folder, write_atomically
from workbench.text.errors import WorkbenchError

MOST_BYTES = 300_000_000
"""Past this, those that were used longest ago go."""


def folder() -> Path:
    return data_folder("veterans")


_engine = cache(native.digest)


def key_of(layout: Layout, *terms: object) -> str:
    """It changes with the engine, the terms, and whatever in a scenario bears on play, but not with names or texts."""
    played = layout._asdict() | {"ranges": None}
    return hashlib.sha256(repr((_engine(), played, terms)).encode()).hexdigest()[:32]


def _text(weights: bytes) -> str:
    return base64.b64encode(zlib.compress(weights, 1)).decode()


def _weights(text: str) -> bytes:
    return zlib.decompressobj().decompress(base64.b64decode(text), ENTRY * SLOTS)


def fetch(key: str) -> Veteran | None:
    path = folder() / f"{key}.json"
    try:
        saved = json.loads(path.read_bytes())
        veteran = Veteran(_weights(saved["judgement"]), _weights(saved["critic"]), int(saved["games"]))
        uneven = len(veteran._judgement) % ENTRY or len(veteran._critic) % ENTRY
        whole = saved["digest"] == veteran._digest and not uneven
    except (OSError, ValueError, KeyError, TypeError, RecursionError, zlib.error):
        return None
    with contextlib.suppress(OSError):
        path.touch()
    return veteran if whole else None


def keep(key: str, veteran: Veteran) -> None:
    weights = {"judgement": _text(veteran._judgement), "critic": _text(veteran._critic)}
    with contextlib.suppress(OSError, WorkbenchError):
        saved = {"games": veteran.games, "digest": veteran._digest, **weights}
        write_atomically(folder() / f"{key}.json", json.dumps(saved).encode())
        # Only our own files, in case the folder is one that holds others.
        ours = [(path.stat(), path) for path in folder().glob("[0-9a-f]" * len(key) + ".json")]
        total = 0
        for status, path in sorted(ours, key=lambda each: -each[0].st_mtime):
            total += status.st_size
            if total > MOST_BYTES:
                path.unlink()
