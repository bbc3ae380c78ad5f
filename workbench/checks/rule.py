"""The form of a rule: the preconditions of one way to a fact. `rules` and `special_rules` give them."""

from dataclasses import dataclass
from typing import NamedTuple

from workbench.checks.facts import Fact
from workbench.checks.forces import Actor, Law, Machine, Placed
from workbench.checks.geography import ANYWHERE
from workbench.engine import codes as c
from workbench.model.action import Action

SeatOf = tuple[Machine, str]


@dataclass(eq=False, slots=True)
class Rule:
    """The fact, and those of its needs that are on tiles, share one tile."""

    needs: tuple[Fact, ...]
    verb: int = c.NONE
    """What is played, if anything, by the card that the first need comes from."""
    subject: object = None
    """Who or what is moved, boarded, taken, mended, used or shot at."""
    pins: tuple[Placed, ...] = ()
    """The counters that must stay where they are until then."""
    seat: SeatOf | None = None
    on: int = ANYWHERE
    """The tiles on which it applies."""
    before: Fact | None = None
    """What must hold on a neighbouring tile, as before a step of a journey."""
    rough: tuple[Fact, ...] | None = None
    """What the checker asks in place of `needs`, so as to have a plain reason for each error. It is never more."""


class Use(NamedTuple):
    """A card that has an action, of its own or from a seat."""

    actor: Actor
    action: Action
    seat: SeatOf | None = None
    bars: tuple[Law, ...] = ()
    """The modifiers that take it away while they touch the card."""

    @property
    def needs(self) -> tuple[Fact, ...]:
        actor = self.actor
        needs: tuple[Fact, ...] = (("acts", actor), ("seated", actor, self.seat)) if self.seat else (("acts", actor),)
        return (*needs, *spared(self.bars, actor)) if self.bars else needs


def spared(laws: tuple[Law, ...], piece: Actor | Placed) -> tuple[Fact, ...]:
    return tuple(("spared", law, piece) for law in laws)


def clear(laws: tuple[Law, ...], piece: Actor | Placed) -> tuple[Fact, ...]:
    """As `spared`, on the rule's own tile."""
    return tuple(("clear", law, piece) for law in laws)
