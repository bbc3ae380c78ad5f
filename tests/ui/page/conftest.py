import itertools
import secrets

import pytest


@pytest.fixture
def seeded(monkeypatch):
    """New games take the seeds 1, 2, 3..."""
    seeds = itertools.count(1)
    monkeypatch.setattr(secrets, "randbits", lambda _: next(seeds))


@pytest.fixture(scope="session")
def short(firing_range):
    return firing_range.replace(round_limit=3)
