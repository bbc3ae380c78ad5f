"""Tiny scenarios whose balance can be worked out by hand, and whose games take microseconds."""

import workbench as wb

ROSTER = {
    "sides": {
        "lrdg": {
            "name": "Raiders",
            "scores_structures_by": "demolish",
            "cards": {
                "sapper": {"name": "Sapper", "initiative": 5, "defence": 4, "actions": ["demolish 1"]},
                "cook": {"name": "Cook", "initiative": 1, "actions": ["conceal"]},
            },
        },
        "italy": {"name": "Garrison", "cards": {"guard": {"initiative": 2, "defence": 4, "actions": ["move 1"]}}},
    }
}


def sapper(defence, *, rounds=1, deck=None):
    """With the default deck he rolls one die a round at the depot. If it stands at the end, the garrison wins."""
    return wb.Scenario(
        title="Sapper",
        roster=ROSTER,
        tiles={"yard": {"at": (0, 0)}, "post": {"at": (1, 0)}, "waste": {"at": (2, 0)}},
        structures={"depot": {"tile": "yard", "defence": defence}},
        sides={
            "lrdg": {
                "deck": deck or {"sapper": 1, "fog": 3},
                "units": {"sapper": "yard"},
                "victory": [{"demolish": ["depot"]}],
            },
            "italy": {"deck": {"guard": 1}, "units": {"guard": "post"}, "victory": [{"survive": rounds}]},
        },
    )
