"""The umpire's form: one field for each word of an umpire's move (S8)."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from workbench.game.log import PILE_NAMES
from workbench.game.move import UMPIRE, UMPIRE_FORMS, Move, blanks_of
from workbench.game.tables import Tables
from workbench.model.event import IT
from workbench.model.names import (
    event_name,
    piece_name,
    seat_name,
    side_name,
    structure_name,
    tile_name,
    token_name,
    track_name,
)
from workbench.model.scenario import event_sides
from workbench.render.twins import told_apart
from workbench.text.messages import Message, msg, tr, word
from workbench.ui.board.gesture import BoardSpot
from workbench.ui.common.markup import Act, Html, act, h, join
from workbench.ui.table import controls

VERBS = {
    "place": msg("Place a counter"),
    "seat": msg("Seat a soldier"),
    "remove": msg("Remove a counter"),
    "card": msg("Move a card"),
    "mark": msg("Set a marker"),
    "damage": msg("Set damage"),
    "suppress": msg("Suppress a soldier"),
    "rally": msg("Rally a soldier"),
    "destroy": msg("Destroy a structure"),
    "rebuild": msg("Rebuild a structure"),
    "points": msg("Award points"),
    "fire": msg("Fire an event"),
    "track": msg("Set a track"),
    "lay": msg("Lay a token on a tile"),
    "give": msg("Give a token to a soldier"),
    "recover": msg("Count a token as recovered"),
    "winner": msg("Name the winner"),
}
_REMOVAL, _MARKER, _WINNER = (UMPIRE_FORMS[verb].split()[-1] for verb in ("remove", "mark", "winner"))
_LABELS = {
    "SIDE": msg("Side"),
    "COUNTER": msg("Counter"),
    "SOLDIER": msg("Soldier"),
    "VEHICLE": msg("Vehicle"),
    "SEAT": msg("Seat"),
    "TILE": msg("Tile"),
    "CARD": msg("Card"),
    "STRUCTURE": msg("Structure"),
    "EVENT": msg("Event"),
    "TRACK": msg("Track"),
    "TOKEN": msg("Token"),
    "FROM-PILE": msg("From the pile"),
    "TO-PILE": msg("To the pile"),
    "N": msg("Number"),
    _REMOVAL: msg("Status"),
    _MARKER: msg("Marker"),
    _WINNER: msg("Winner"),
}
_FIXED: dict[str, Mapping[str, object]] = {
    "FROM-PILE": PILE_NAMES,
    "TO-PILE": PILE_NAMES,
    _REMOVAL: {"eliminated": msg("Eliminated"), "escaped": msg("Escaped"), "waiting": msg("Off the board for now")},
    _MARKER: {"scouted": msg("Scouted"), "controlled": msg("Controlled"), "none": msg("No marker")},
}
_SPECIAL = {"EVENT": ("events", event_name), "TRACK": ("tracks", track_name), "TOKEN": ("tokens", token_name)}


def _verbs(tables: Tables) -> dict[str, Message]:
    """Those for special rules are left out where the scenario has none of their kind."""
    lacking = {blank for blank, (kind, _) in _SPECIAL.items() if not getattr(tables, kind)}
    return {verb: words for verb, words in VERBS.items() if lacking.isdisjoint(blanks_of(verb))}


def _choices(tables: Tables, blank: str, filled: Mapping[str, str]) -> Mapping[str, object]:
    scenario = told_apart(tables.scenario)
    if blank in _FIXED:
        return _FIXED[blank]
    if blank in _SPECIAL:
        kind, name_of = _SPECIAL[blank]
        return {each: name_of(scenario, each) for each in getattr(tables, kind)}
    if blank in ("SIDE", _WINNER):
        fitting = event_sides(scenario, scenario.events[filled["EVENT"]]) if "EVENT" in filled else tables.sides
        sides: dict[str, object] = {side: side_name(scenario, side) for side in fitting}
        return sides if blank == "SIDE" else sides | {"draw": msg("Drawn game")}
    if blank == "TILE":
        return {tile: tile_name(scenario, tile) for tile in tables.tiles}
    if blank == "STRUCTURE":
        return {each: structure_name(scenario, each) for each in tables.structures}
    side = filled["SIDE"]
    army, index = scenario.army(side), tables.side_numbers[side]
    if blank == "SEAT":
        vehicle = filled["VEHICLE"]
        return {
            seat: seat_name(scenario, side, vehicle, seat) for seat in (army.vehicles[vehicle].seats if vehicle else ())
        }
    cards, vehicles = tables.cards[index], tables.vehicles[index]
    soldiers = [card for card in cards if card in army.cards and army.cards[card].is_soldier]
    names = {"CARD": cards, "SOLDIER": soldiers, "VEHICLE": vehicles, "COUNTER": soldiers + vehicles}[blank]
    return {name: piece_name(scenario, side, name) for name in names}


@dataclass
class Ruling:
    verb: str = "place"
    wanted: dict[str, str] = field(default_factory=lambda: {"N": "1", "FROM-PILE": "supply", "TO-PILE": "discard"})
    """The last value given to each blank. Where that does not fit, the first that does is used."""

    def _filled(self, tables: Tables) -> dict[str, str]:
        filled: dict[str, str] = {}
        self.verb = self.verb if self.verb in _verbs(tables) else "place"
        for blank in blanks_of(self.verb):
            event = tables.scenario.events.get(filled.get("EVENT", ""))
            if blank == "COUNTER" and event and all(effect.who != IT for effect in event.do):
                break
            wanted = self.wanted.get(blank, "")
            fitting = [wanted.strip()] if blank == "N" else list(_choices(tables, blank, filled))
            filled[blank] = wanted if wanted in fitting else next(iter(fitting), "")
        return filled

    def move(self, tables: Tables) -> Move | None:
        """None while a blank has nothing to fill it."""
        words = list(self._filled(tables).values())
        return Move(" ".join([UMPIRE, self.verb, *words])) if all(words) else None

    def point_at(self, spot: BoardSpot) -> None:
        """Fill in what was clicked on the board."""
        piece = spot.piece
        if piece and piece.kind in ("structure", "token"):
            self.wanted[piece.kind.upper()] = piece.id
        if piece and piece.side and self.verb not in ("mark", "lay"):
            self.wanted |= {"SIDE": piece.side, "COUNTER": piece.id, piece.kind.upper(): piece.id, "CARD": piece.id}
        elif spot.tile:
            self.wanted["TILE"] = spot.tile

    def _ruling(self, verb: str) -> None:
        self.verb = verb

    def _blank(self, blank: str, value: object) -> None:
        self.wanted[blank] = word(value)

    def html(self, tables: Tables, rule: Act, enabled: bool) -> Html:
        filled, fields = self._filled(tables), []
        for blank, value in filled.items():
            if blank == "N":
                control = h("input", type="number", value=value, does=act(self._blank, blank), data_live=True)
            else:
                control = controls.select(act(self._blank, blank), _choices(tables, blank, filled), value)
            fields.append(controls.field(_LABELS[blank], control))
        ready = enabled and all(filled.values())
        return join(
            h(
                "div.wb-ruling",
                controls.select(act(self._ruling), _verbs(tables), self.verb, aria_label=tr("Umpire")),
                controls.button(rule, tr("Apply"), main=True, enabled=ready),
                fields,
            ),
            h(
                "p.wb-help",
                tr("Drag a counter to place it, or click the board to fill in this form."),
            ),
        )
