"""How a designer makes each of the twelve twists on the raid: every gesture, from the Map tab to the finished rule."""

from workbench.model.scenario import event_sides

ONLY = ("tick", "answer only")
_OWN = {
    "minefield": [("tiles", "flats", "well"), ("press", "pick minefield edge"), ("tiles", "wadi")],
    "sandstorm": [],
    "alarm": [("tiles", "wire", "apron", "gate", "road")],
    "relief": [],
    "prisoner": [("tiles", "depot"), ONLY],
    "documents": [("tiles", "radio"), ONLY],
    "stolen-truck": [("tiles", "apron"), ONLY],
    "explosion": [("press", "pick explosion shaken"), ("tiles", "road", "apron")],
    "hold-the-well": [("tiles", "well"), ONLY],
    "points-for-escapes": [ONLY],
    "ambush": [
        ("tiles", "ridge"),
        ("tiles", "knoll", "palms"),
        ("press", "pick ambush other"),
        ("counter", "fort/soldier italy rifleman"),
        ("tiles", "fort", "gate", "radio"),
    ],
    "scorched-earth": [("tiles", "well"), ("press", "pick scorched-earth closed"), ("tiles", "knoll"), ONLY],
}
GESTURES = {
    name: [("press", "show_tab rules"), ("press", f"open_rule recipe {name}"), *own, ("press", f"use_recipe {name}")]
    for name, own in _OWN.items()
}
"""Several tiles are one stroke."""


def cook(me, name):
    """Make a twist with a `Designer`, and give the scenario."""
    for kind, *where in GESTURES[name]:
        if kind in ("press", "tick"):
            me.use(*where, *[True][: kind == "tick"])
        elif me.board.mode == "paint":
            me.paint(*where)
        else:
            me.click(*where)
    return me.scenario


_IDS = {
    "mine-clearing": "cleared", "minefield": "mines", "sandstorm": "storm", "gunfire": "shot", "sighting": "seen",
    "stand-to": "awake", "sleeping-garrison": "asleep", "relief-column": "relief", "rescue": "freed",
    "documents": "codebook", "explosion": "blast", "ground-held": "ours", "ground-held-2": "theirs",
    "safely-home": "home", "impassable-ground": "cliff",
}  # fmt: skip


def _plain(value):
    if isinstance(value, dict):
        return {_IDS.get(key, key): _plain(each) for key, each in value.items() if key not in ("name", "text")}
    if isinstance(value, list):
        return [*map(_plain, value)] if any(isinstance(each, dict) for each in value) else {*map(_plain, value)}
    return _IDS.get(value, value)


def essence(scenario):
    """A scenario without its names, with the ids of `twists.yaml`, and with no order in its lists of ids."""
    events = {key: each.replace(side=event_sides(scenario, each)[0]) for key, each in scenario.events.items()}
    plain = _plain(scenario.replace(events=events).model_dump(mode="json"))
    # The recipe sends the tanks' commander in with the relief column, where the file drops his card.
    plain["sides"]["italy"]["vehicles"]["medium-tank"]["cards"].pop("tank-commander", None)
    return plain
