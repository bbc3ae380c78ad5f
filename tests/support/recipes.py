"""How a designer makes each of the twelve twists on the raid: every gesture, from the Map tab to the finished rule."""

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
