"""Our own small pictures: one for each action, role and kind of vehicle. Each is 24 units high, centred on 0."""

from workbench.model.roster import FOG, Army, Card, Vehicle
from workbench.render.svg import group, shape, stroke


def disc(x: float, y: float, radius: float) -> str:
    """A circle, as part of a path."""
    half = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{half} {2 * radius:g} 0{half} {-2 * radius:g} 0z"


_WHEELS = disc(-12, 7, 4.4) + disc(-12, 7, 1.5) + disc(12, 7, 4.4) + disc(12, 7, 1.5)
_CHASSIS = "H18a6 6 0 0 0-12 0H-6a6 6 0 0 0-12 0h-3z"

# The lines of each, then its solid parts.
_GLYPHS = {
    "move": ("M-10 0H6", "M2-8L12 0 2 8z"),
    "scout": (disc(-6.5, 4, 5) + disc(6.5, 4, 5), "M-11 1l3-10h5l1 4h4l1-4h5l3 10-4-2-5 2h-4l-5-2z"),
    "stalk": (disc(0, 0, 7.5) + "M0-11.5v6M0 11.5v-6M-11.5 0h6M11.5 0h-6", disc(0, 0, 1.7)),
    "maneuver": ("M-9 10V3q0-7 7-7h6", "M3-11l9 7-9 7z"),
    "drive": (disc(0, 0, 10) + "M-10-1H10M0 0v10", disc(0, 0, 3.4)),
    "navigate": (disc(0, 0, 10), "M6-6L2.5 2.5-6 6-2.5-2.5z"),
    "control": ("M-7 11V-11", "M-7-11H11L6-5l5 6H-7z"),
    "bolster": ("M-9-10H9v20H-9zM0-5V5M-5 0H5", ""),
    "command": ("", "M0-12L3.1-3.7 12-3.3 5 2.3 7.4 11 0 6-7.4 11-5 2.3-12-3.3-3.1-3.7z"),
    "inspire": ("", "M-10-12L0-7l10-5v4L0-3-10-8zM-10-5L0 0l10-5v4L0 4-10-1zM-10 2L0 7l10-5v4L0 11-10 6z"),
    "recon": ("M-11 0Q0-13 11 0 0 13-11 0z", disc(0, 0, 3.8)),
    "conceal": ("", "M-7 8a5.5 5.5 0 0 1-1-10.8 7.5 7.5 0 0 1 14.5-1A6 6 0 0 1 7 8z"),
    "repair": ("", "M-11 7L0-3A7 7 0 0 1 8-11L4-6l3 3 5-4A7 7 0 0 1 4 1L-7 11z"),
    "attack": ("M-5 4L11-10M5 4L-11-10", "M-12 7l4 5L-1 1-2-1zM12 7l-4 5L1 1 2-1z"),
    "suppress": ("", "M-11 11V-3q0-5 3-8 3 3 3 8v14zM-3 11V-3q0-5 3-8 3 3 3 8v14zM5 11V-3q0-5 3-8 3 3 3 8v14z"),
    "strafe": ("", "M0-12q2 1 2 7l11 4v3L2 1 1.5 7 5 9v2H-5V9l3.5-2L-2 1-13 2v-3l11-4q0-6 2-7z"),
    "antitank": ("M-11 10L0-10l11 20z", disc(0, 3.5, 3.2)),
    "demolish": ("M2-2l4-5M9-9l2-2M10-5h2M5-10v-2", disc(-3, 4, 8)),
    "charge": ("M0-3q0-7 7-6M10-11l1-1M11-7h1", "M-10-3h5.5v15H-10zM-2.8-3h5.6v15H-2.8zM4.5-3H10v15H4.5z"),
    "helmet": ("M-12 5H12", "M-9 4C-9-11 9-11 9 4z"),
    "unknown": ("M-5-5c0-8 11-7 10 0C4-1 0-1 0 4", disc(0, 10, 1.8)),
    "clock": (disc(0, 0, 10) + "M0-6V0l5 3", ""),
    "card": ("M-8-11H8v22H-8z", "M-3-5L5 0-3 5z"),
    "pinned": ("", "M3-12L-8 2h6l-2 10L8-3H2z"),
    "lock": ("M-5-1v-4a5 5 0 0 1 10 0v4", "M-9-1H9v12H-9z"),
    "cross": ("M-9-9L9 9M9-9L-9 9", ""),
    "token": ("M-4-5v-5h8v5", "M-11-5H11V0H3v-2h-6v2h-8zM-11 2h8v3h6V2h8v9h-22z"),
    "event": ("", "M-3.4-11h6.8L2 4h-4z" + disc(0, 9, 2.8)),
    "mine": ("M0-11v22M-11 0h22M-7.8-7.8L7.8 7.8M7.8-7.8L-7.8 7.8", disc(0, 0, 7.5)),
    "blast": ("", "M0-12l2.5 7L9-9 6-2.5 12 0 6 3l3 7-6.5-4L0 12-3 6l-6 3 3-6.5L-12 0l6.5-3L-9-10l6.5 4.5z"),
    "hand": ("M-5.5 2V-7M-1.8 0V-10M1.9 0V-9.5M5.6 2V-6M-6 7l-4-6", "M-6.7 0H6.8V5q0 6-6.5 6T-6.7 6z"),
    "wheel": (disc(0, 0, 8.5), disc(0, 0, 3.4)),
    "tracks": ("M-7-6H7A6 6 0 0 1 7 6H-7A6 6 0 0 1-7-6z", disc(-6, 0, 2.2) + disc(0, 0, 2.2) + disc(6, 0, 2.2)),
    "structure": ("", "M-13 11V-2l8-5v5l8-5v5h3v-10h5v23zM-9 3v4h4V3zM-1 3v4h4V3z"),
    "tank": (
        "M4-7H20",
        "M-9-4l2-6H4l2 6zM-18 1l3-4H14l5 4zM-16 2H16a4.5 4.5 0 0 1 0 9H-16a4.5 4.5 0 0 1 0-9z"
        + "".join(disc(x, 6.5, 2.2) for x in (-15, -7.5, 0, 7.5, 15)),
    ),
    "truck": ("", f"M-21-8H1v7h2v-9h8l3 8 7 1V7{_CHASSIS}M5.5-8v5H11L9.5-8z{_WHEELS}"),
    "car": ("M7-2L4-9", f"M-21-3h12l2 3H3l2-3 16 1V7{_CHASSIS}{_WHEELS}"),
    "gun": ("M-17-6L3-11M-10-2v-5M9-2L8-6", f"M-21-2H21V7{_CHASSIS}{_WHEELS}"),
}

_ROLES = ("strafe", "demolish", "antitank", "suppress", "scout", "stalk", "command", "inspire", "repair")


def glyph(name: str, x: float, y: float, size: float, colour: str) -> str:
    """The picture of an action, or of what `role_of` or `silhouette_of` names, centred on (x, y)."""
    lines, solid = _GLYPHS[name]
    drawn = (stroke(lines, colour, 2.4) if lines else "") + (shape(solid, colour, fill_rule="evenodd") if solid else "")
    return group(drawn, x, y, size / 24)


def role_of(card: Card | None) -> str:
    """What a card is for, judged by its actions, so that an invented card gets a fitting picture too."""
    if card is None:
        return "unknown"
    actions = {action.name for action in card.actions}
    if {"demolish", "stalk"} <= actions:
        return "charge"
    role = next((name for name in _ROLES if name in actions), None)
    return role or ("inspire" if actions & {"maneuver", "bolster"} else "attack" if "control" in actions else "helmet")


def card_picture(army: Army, key: str) -> str:
    """The picture for one of a side's cards, or for Fog of War."""
    return "conceal" if key == FOG else role_of(army.cards.get(key))


def silhouette_of(vehicle: Vehicle | None) -> str:
    if vehicle is None:
        return "unknown"
    if vehicle.tracked:
        return "tank"
    if any(action.name == "antitank" for seat in vehicle.seats.values() for action in seat.actions):
        return "gun"
    return "truck" if len(vehicle.seats) > 2 else "car"
