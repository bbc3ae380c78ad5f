"""Fields whose tiles or counters are picked on the board. At most one is armed, and it takes the board's clicks."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from workbench.model.scenario import Scenario
from workbench.render.overlay import Mark, Overlay, Tint
from workbench.render.pieces import Piece, piece_of
from workbench.text.errors import WorkbenchError
from workbench.text.messages import Message, msg
from workbench.ui.board.gesture import BoardSpot, Gesture
from workbench.ui.board.widget import Mode
from workbench.ui.common.markup import Act


@dataclass(frozen=True)
class Choice:
    """Some of a list of options. `choose` is given all that are to be chosen."""

    key: str
    label: object
    chosen: tuple[str, ...]
    options: Mapping[str, object]
    choose: Callable[[tuple[str, ...]], object]
    among: Literal["tiles", "counters"] | None = None
    """What the options are, if the board shows them."""
    sides: tuple[str, ...] = ()
    """Whose counters."""
    many: bool = True
    eager: bool = False
    """Whether it is armed as soon as it appears."""
    suggested: bool = False
    """Whether what is chosen is only our suggestion, which the first pick replaces."""

    @property
    def mode(self) -> Mode:
        return "paint" if self.many and self.among == "tiles" else "pan"

    @property
    def hint(self) -> Message:
        how = msg("click a counter.") if self.among == "counters" else msg("click a tile.")
        if self.mode == "paint":
            how = (
                msg("click or drag over tiles, in place of those suggested.")
                if self.suggested and self.chosen
                else msg("click or drag over tiles, to add or remove them.")
            )
        return msg("{field}: {reason}", field=self.label, reason=how)

    def _counters(self, scenario: Scenario) -> dict[Piece, str]:
        """Those on the board that can be picked, and their tiles."""
        return {
            piece_of(scenario, side, name): placed.home
            for side, ours in scenario.sides.items()
            for name, placed in (ours.soldiers | ours.vehicles).items()
            if side in self.sides and name in self.options
        }

    def _counter_at(self, scenario: Scenario, at: BoardSpot) -> str:
        """The one under the pointer, or else the only one on its tile."""
        counters = self._counters(scenario)
        there = [piece for piece, tile in counters.items() if tile == at.tile]
        if at.piece and at.piece in counters:
            return at.piece.id
        if len(there) != 1:
            raise WorkbenchError(msg("Click one of the outlined counters, or choose from the list."))
        return there[0].id

    def take(self, scenario: Scenario, gesture: Gesture) -> None:
        """A stroke that starts on what is chosen takes away, and any other adds."""
        names = [spot.tile for spot in gesture.spots or [gesture.at] if spot.tile]
        if not names:
            return
        if self.among == "counters":
            names = [self._counter_at(scenario, gesture.at)]
        if not self.many or self.suggested:
            self.choose(tuple(names if self.many else names[:1]))
        elif names[0] in self.chosen:
            self.choose(tuple(each for each in self.chosen if each not in names))
        else:
            self.choose(tuple(dict.fromkeys([*self.chosen, *names])))

    def overlay(self, scenario: Scenario) -> Overlay:
        if self.among == "tiles":
            return Overlay(tints=dict.fromkeys(self.chosen, Tint("select")), tiles=dict.fromkeys(self.chosen, Mark()))
        chosen, free = Mark("select", "✓"), Mark("info")
        return Overlay(pieces={each: chosen if each.id in self.chosen else free for each in self._counters(scenario)})


@dataclass(frozen=True)
class Arming(Act):
    """The act of the button that arms a field. By it, a page tells which fields it holds."""

    choice: Choice


class Picking:
    def __init__(self) -> None:
        self._shown: dict[str, Choice] = {}
        self._key = ""

    @property
    def armed(self) -> Choice | None:
        return self._shown.get(self._key)

    def is_armed(self, choice: Choice) -> bool:
        return choice.key == self._key

    def arm(self, key: str = "") -> None:
        self._key = key

    def follow(self, acts: Iterable[Act]) -> bool:
        """Take note of the fields that have been drawn, and say whether they must be drawn again."""
        shown, before = {each.choice.key: each.choice for each in acts if isinstance(each, Arming)}, self._key
        fresh = (key for key, choice in shown.items() if choice.eager and key not in self._shown)
        self._key, self._shown = next(fresh, before if before in shown else ""), shown
        return bool(self._key) and self._key != before
