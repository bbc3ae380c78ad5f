"""A scenario in which two soldiers have one name."""

import workbench as wb

_TWIN = {"name": "Rifleman", "initiative": 5, "defence": 4, "squad": "B", "actions": ["move 1", "attack 1"]}
TWO_SQUADS = wb.Scenario(
    title="Two squads",
    roster={"extends": "north-africa", "sides": {"italy": {"cards": {"rifleman-b": _TWIN}}}},
    tiles={"a": {"at": (0, 0)}, "b": {"at": (1, 0)}},
    sides={
        "lrdg": {
            "deck": {"sniper": 2},
            "units": {"sniper": "a"},
            "victory": [{"eliminate": ["rifleman", "rifleman-b"]}, {"survive": 9}],
        },
        "italy": {
            "deck": {"rifleman": 2, "rifleman-b": 2},
            "units": {"rifleman": "b", "rifleman-b": "b"},
            "victory": [{"eliminate": 1}],
        },
    },
)
