import pytest

from tests.support.duels import sapper


@pytest.fixture(scope="session")
def one_shot():
    """A scenario, and the true win rate of its first side between bots that take their one shot: a 7, 8, 9 or 10."""
    return sapper(7), 0.4
