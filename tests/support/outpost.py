"""A small scenario with no findings, and a short way to spoil it.

camp   track  depot
   wadi   flats  pass
"""

import workbench as wb
from tests.support import CASES
from workbench.editing.fields import set_value

OUTPOST = wb.Scenario(
    title="Outpost",
    roster=wb.load_roster(CASES / "roster.yaml"),
    tiles={
        name: {"at": (index % 3, index // 3), "terrain": "desert"}
        for index, name in enumerate(["camp", "track", "depot", "wadi", "flats", "pass"])
    },
    structures={"fuel": {"tile": "depot", "defence": 6, "points": 2}},
    exits=[{"tile": "pass", "side": "lrdg", "units": ["engineer"]}],
    sides={
        "lrdg": {
            "deck": {"scout": 2, "engineer": 2, "fog": 1},
            "units": {"scout": "camp", "engineer": "camp"},
            "victory": [{"points": 2, "escape": ["engineer"]}, {"eliminate": ["rifleman"]}],
        },
        "italy": {
            "deck": {"rifleman": 2, "fog": 1},
            "units": {"rifleman": "depot"},
            "victory": [{"points": 2}, {"eliminate": 2}],
        },
    },
)


def changed(*changes, base=OUTPOST):
    """The outpost, with each change made: a dict from dotted paths to values. `None` removes."""
    for change in changes:
        for dotted, value in change.items():
            keys = [int(key) if key.isdigit() else key for key in dotted.split(".")]
            base = set_value(base, tuple(["sides", *keys] if keys[0] in ("lrdg", "italy") else keys), value)
    return base


def found(code, *changes):
    return [finding for finding in wb.check(changed(*changes)).findings if finding.code == code]


NO_SCOUT = {"lrdg.units.scout": None, "lrdg.deck.scout": None, "italy.victory.1": {"eliminate": 1}}
TRUCK = {"lrdg.vehicles.truck": {"tile": "camp"}}
TANK = {
    "italy.vehicles.medium-tank": {"tile": "pass", "crew": {"driver": "driver"}},
    "italy.deck.driver": 1,
}
CLOSED_MIDDLE = {"tiles.track.vehicles": "none", "tiles.flats.vehicles": "none"}
NO_DEMOLISH = {"roster.sides.lrdg.cards.engineer.actions": ["move 1", "attack 1"]}
