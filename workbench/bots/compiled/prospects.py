"""What events and modifiers are worth to one side, on the scale of `style`.

An event is worth its effects, and a share of whatever waits for it: a victory, a modifier, or another event.
"""

from typing import Final, assert_never, final

from mypy_extensions import i64

from workbench.bots.compiled import style
from workbench.bots.compiled.forecast import Forecast
from workbench.bots.compiled.routes import ALL_THE_WAY
from workbench.bots.compiled.troops import Agent, Asset, Rig, Troops, chance, faces, value_of
from workbench.engine import codes as c
from workbench.engine.combat import FACES
from workbench.engine.effects import defence_against_events
from workbench.engine.events import is_ready
from workbench.engine.goals import Goal, GoalState
from workbench.engine.layout import EffectKind
from workbench.engine.pieces import Counter, Side, Tile, among
from workbench.engine.special import Effect, Event, Modifier

LINKS: Final = 3
"""Along a chain of events, worth is passed back at least this far."""
MOST: Final = 30 * style.STEP


@final
class Slope:
    """The worth of one step up, and of one step down, for a track, a side's points, or an event that has not fired."""

    def __init__(self) -> None:
        self.up: i64 = 0
        self.down: i64 = 0

    def worth(self, steps: i64) -> i64:
        return self.up * min(steps, 4) if steps > 0 else self.down * min(-steps, 4)


@final
class Omen:
    def __init__(self, event: Event) -> None:
        self.event = event
        self.worth: i64 = 0  # of its firing, but for what befalls `it`
        self.wanted: i64 = 0  # more, as a step of a plan
        self.outlook: i64 = 0  # of all the firings that may be expected while its condition holds
        self.passing = False  # whether the side is putting an end to it, and has the time to wait for that


@final
class Prospects:
    def __init__(self, forecast: Forecast, enemy_forecast: Forecast) -> None:
        self.state = state = forecast.state
        self.side = side = forecast.side
        self.forecast = forecast
        self.enemy_forecast = enemy_forecast
        self.own = forecast.troops
        special = state.special
        self.omens = [Omen(event) for event in special.events]
        own = [omen for omen in self.omens if omen.event.side is side]
        self.on_entering = [omen for omen in own if omen.event.trigger == c.ON_ENTERING]
        self.on_action = [omen for omen in own if omen.event.trigger == c.ON_ACTION]
        self.on_use = [omen for omen in own if omen.event.trigger == c.ON_USE]
        self.firsts = [Slope() for _ in special.fired]
        self.tracks = [Slope() for _ in special.tracks]
        self.points = [Slope(), Slope()]
        self.slopes = self.firsts + self.tracks + self.points
        self.modifiers: list[i64] = [0] * len(special.modifiers)  # the worth of each one's being in force
        self.lure: i64 = 0  # the most that ending a journey anywhere could bring

    def update(self, threat: i64) -> None:
        """Bounties must have been set, and soldiers given their aims."""
        state, enemy = self.state, self.enemy_forecast
        for slope in self.slopes:
            slope.up = slope.down = 0
        self._wish_for_victory(self.forecast, style.VICTORY)
        self._wish_for_victory(enemy, -style.VICTORY * (100 + threat) // 200)
        for way in enemy.exits:
            self._wish(way.opens, -style.VICTORY // 4)
        for index, modifier in enumerate(state.special.modifiers):
            self.modifiers[index] = self._rate_modifier(modifier)
            self._wish(modifier.condition, self.modifiers[index])
        for omen in self.omens:
            omen.outlook = omen.wanted = omen.worth = 0
        for _ in range(LINKS):
            settled = True
            for index in range(len(self.omens)):
                settled = self._review(self.omens[len(self.omens) - 1 - index]) and settled
            if settled:
                break

    def _wish_for_victory(self, forecast: Forecast, amount: i64) -> None:
        for project in forecast.projects:
            goal, share = project.goal, amount * project.weight // 100
            if goal is not None:
                self._wish(goal, share)
            elif self.state.at_limit == c.MORE_POINTS:
                self.points[forecast.side.index].up += share // 3
                self.points[forecast.side.index].down -= share // 3

    def _review(self, omen: Omen) -> bool:
        """Say whether that has left the worth of others as it was."""
        event = omen.event
        if event.spent():
            return True
        worth = self.firsts[event.index].up
        for effect in event.effects:
            if not effect.on_it:
                worth += self._rate_effect(effect)
        omen.worth = worth = max(-MOST, min(MOST, worth))
        outlook = self._outlook(event, worth) * faces(event.roll) // FACES
        change, omen.outlook = outlook - omen.outlook, outlook
        return not self._wish(event.condition, change)

    def _outlook(self, event: Event, worth: i64) -> i64:
        trigger, troops = event.trigger, self._troops(event.side)
        if trigger == c.AS_SOON_AS:
            return worth
        if trigger == c.AT_ROUND_START or trigger == c.AT_ROUND_END:
            return 3 * worth if event.repeats else worth
        total: i64 = 0
        count: i64 = 0
        for agent in troops.soldiers:
            mover = agent.card.mover()
            if agent.card.on_board() and event.names(mover if trigger == c.ON_ENTERING else agent.card):
                if trigger != c.ON_ENTERING or self._will_cross(agent, event.tiles):
                    total += worth + self._rate_fate(event, troops.piece(mover.piece))
                    count += 1
        total = total // 2 if event.repeats else total // max(1, count)
        # Nobody plays a card for what harms him.
        return i64(0) if trigger == c.ON_USE and (total > 0) != (event.side is self.side) else total

    def _will_cross(self, agent: Agent, tiles: list[Tile]) -> bool:
        """Whether one of the tiles lies on his way. Of the enemy's ways nothing is known."""
        if not among(agent, self.own.soldiers):
            return True
        state, start, rig = self.state, agent.card.tile, agent.ride
        if rig is not None:  # whose way may be much longer than the range
            vehicle, gait = rig.vehicle, c.SCOUT if rig.navigates else c.MOVE
            route = self.forecast.atlas.follow(rig.route, vehicle.tile, agent.post, gait, vehicle.reach, ALL_THE_WAY)
            for tile in tiles:
                if route.place(tile) > route.here:
                    return True
        direct = state.range_between(agent.aim, start)
        for tile in tiles:
            if tile is not start and state.range_between(start, tile) + state.range_between(agent.aim, tile) == direct:
                return True
        return False

    def _wish(self, goal: Goal, amount: i64) -> bool:
        """Share the worth of a goal's holding among the steps that lead to it or from it. Say whether there are any."""
        if not amount:
            return False
        unmet: i64 = 0
        for condition in goal.conditions:
            unmet += i64(not condition.holds())
        found = False
        for condition in goal.conditions:
            state, short = condition.state, condition.need - condition.have()
            share = amount // (1 + unmet - i64(short > 0))
            slope: Slope | None = None
            if state is GoalState.MET or state is GoalState.UNMET:
                for inner in condition.goals:
                    found = self._wish(inner, share if state is GoalState.MET else -share) or found
            elif state is GoalState.FIRED and short > 0:
                found = True
                for dial in condition.dials:
                    self.firsts[dial.index].up += i64(0) if dial.value else share // short
            elif state is GoalState.RAISED:
                slope = self.tracks[condition.dials[0].index]
            elif state is GoalState.SCORED:
                slope = self.points[condition.side.index]
            if slope is not None:
                found = True
                slope.up += share // short if short > 0 else i64(0)
                slope.down -= share // (short + 1 if short > 0 else 1 - short)
        return found

    def _troops(self, side: Side) -> Troops:
        return self.own if side is self.side else self.forecast.enemy

    def _rate_effect(self, effect: Effect) -> i64:
        kind, side, track = effect.kind, effect.side, effect.track
        worth: i64 = 0
        if kind is EffectKind.POINTS:
            return self.points[side.index].worth(effect.amount)
        if kind is EffectKind.TRACK:
            assert track is not None
            return self.tracks[track.index].worth(max(effect.amount, -track.value))
        if kind is EffectKind.SUPPRESS or kind is EffectKind.RALLY or kind is EffectKind.ATTACK:
            for index, counter in enumerate(effect.counters):
                if counter.on_board() and (not effect.on_tiles or among(counter.tile, effect.tiles)):
                    owner = effect.owners[index]
                    worth += self._for(owner, self._rate_blow(effect, self._troops(owner).piece(counter.piece)))
            return worth
        if kind is EffectKind.ARRIVE:
            for counter in effect.counters:
                worth += style.ARRIVAL * i64(counter.awaits(c.ON_EVENT))
        elif kind is EffectKind.GAIN:
            for gain in effect.gains:
                card = side.cards[gain.card]
                copies = max(0, min(i64(gain.copies), i64(gain.most) - card.in_use() - card.supply - card.removed))
                if card is side.fog:
                    worth -= copies * style.FOG
                elif copies and (card.on_board() or card.status == c.COUNTERLESS):
                    worth += copies * style.NEW_CARD + style.ARRIVAL * i64(card.in_use() == 0)
        elif kind is EffectKind.FOG:
            worth = -style.FOG * min(effect.amount, side.fog.supply)
        elif kind is EffectKind.SCOUT:
            for tile in effect.tiles:
                worth += style.FOG * i64(not tile.scouted & side.bit)
        else:
            assert_never(kind)
        return self._for(side, worth)

    def _for(self, side: Side, worth: i64) -> i64:
        """Of what is worth so much to that side."""
        return worth if side is self.side else -worth

    def _rate_blow(self, effect: Effect, piece: Asset) -> i64:
        """F7, F8: to the counter's own side."""
        if effect.kind is EffectKind.ATTACK:
            total = defence_against_events(piece.counter)
            return i64(0) if total == c.NONE else -chance(total, effect.amount) * piece.bounty // 100
        suppresses = effect.kind is EffectKind.SUPPRESS
        changed: i64 = 0
        if isinstance(piece, Rig):
            for soldier in piece.vehicle.crew():
                changed += i64((soldier.status == c.READY) == suppresses)
        else:
            changed = i64((piece.counter.status == c.READY) == suppresses)
        return changed * (-style.SUPPRESS if suppresses else style.SUPPRESS)

    def _rate_fate(self, event: Event, piece: Asset) -> i64:
        """Of what the event does to `it`."""
        worth: i64 = 0
        for effect in event.effects:
            if effect.on_it:
                worth += self._rate_blow(effect, piece)
        return self._for(event.side, worth)

    def _rate_modifier(self, modifier: Modifier) -> i64:
        changes, troops = modifier.changes, self._troops(modifier.side)
        worth: i64 = 0
        for counter in modifier.counters:
            piece = troops.piece(counter.piece)
            if counter.on_board():
                worth += style.SHIELD * (5 if changes.protected else max(-5, min(5, i64(changes.defence))))
            if not isinstance(piece, Agent) or not piece.able:
                continue
            actions = piece.card.unmodified
            for verb, amount in changes.actions:
                worth += (
                    style.KNACK * max(-value_of(actions, verb), min(3, i64(amount))) * min(1, value_of(actions, verb))
                )
            for verb in changes.forbid:
                worth -= style.KNACK * value_of(actions, verb)
            if changes.max_range != c.NONE:
                worth -= style.KNACK * piece.dice // (1 + i64(changes.max_range))
            if counter.on_board() and len(changes.halt) + len(changes.closed) > 0:
                tiles = [self.state.tiles[tile] for tile in changes.halt + changes.closed]
                worth -= style.KNACK * (2 if changes.closed else 1) * i64(self._will_cross(piece, tiles))
        return self._for(modifier.side, worth if modifier.anywhere and modifier.token is None else worth // 4)

    def want(self, events: list[Event], worth: i64) -> None:
        for omen in self.omens:
            if among(omen.event, events):
                omen.wanted = max(omen.wanted, worth)

    def _rate(self, omen: Omen, piece: Asset) -> i64:
        event = omen.event
        if not is_ready(event):
            return 0
        fate = self._rate_fate(event, piece) if piece.counter.on_board() else i64(0)
        if omen.wanted:
            return max(omen.wanted // 2, omen.wanted + fate) * (faces(event.roll) + 3) // (FACES + 3)
        return (omen.worth + fate) * faces(event.roll) // FACES

    def of_entering(self, piece: Asset, tile: Tile) -> i64:
        """Of ending a journey there."""
        worth: i64 = 0
        for omen in self.on_entering:
            if among(tile, omen.event.tiles) and omen.event.names(piece.counter):
                worth += self._rate(omen, piece)
        return worth

    def is_waited_out(self, tile: Tile) -> bool:
        for omen in self.on_entering:
            if omen.passing and among(tile, omen.event.tiles) and is_ready(omen.event):
                return True
        return False

    def of_action(self, agent: Agent, verb: i64) -> i64:
        """Of what it brings up."""
        worth: i64 = 0
        for omen in self.on_action:
            if int(verb) in omen.event.verbs and omen.event.names(agent.card):
                worth += self._rate(omen, self.own.piece(agent.card.mover().piece))
        return worth

    def of_use(self, agent: Agent, index: i64) -> i64:
        for omen in self.on_use:
            if omen.event.index == index:
                return self._rate(omen, self.own.piece(agent.card.mover().piece))
        return 0

    def best_use(self, agent: Agent) -> i64:
        """Of the events that his card could be played for where he is."""
        best: i64 = 0
        card = agent.card
        for omen in self.on_use:
            event = omen.event
            if event.names(card) and (event.anywhere or (card.on_board() and among(card.tile, event.tiles))):
                best = max(best, self.of_use(agent, event.index))
        return best

    def mark_ground(self) -> None:
        """Tell each counter's route what the harmful tiles cost, and find the `lure`."""
        self.lure = 0
        for piece in self.own.pieces:
            tolls: dict[int, int] = {}
            if piece.counter.on_board():
                for omen in self.on_entering:
                    worth = self._rate(omen, piece) if omen.event.names(piece.counter) else i64(0)
                    self.lure = max(self.lure, worth)
                    if worth <= -style.STEP // 4:
                        for tile in omen.event.tiles:
                            # One who is quick may pass through without stopping.
                            stops = piece.speed <= 1 or piece.counter.influence.halts_on(tile.index)
                            toll = -worth // (style.STEP // 4) * (3 if stops else 1)
                            tolls[tile.index] = tolls.get(tile.index, 0) + min(60, toll)
            piece.route.charge(tolls)

    def peril(self, counter: Counter, tile: Tile) -> i64:
        """The hits that events which strike a tile would deal it there in a round, in hundredths."""
        total: i64 = 0
        defence = defence_against_events(counter)
        for omen in self.omens:
            event = omen.event
            for effect in event.effects:
                if effect.on_tiles and effect.kind is not EffectKind.RALLY and not event.spent():
                    if among(tile, effect.tiles) and among(counter, effect.counters):
                        hits = chance(defence, effect.amount) if effect.kind is EffectKind.ATTACK else i64(40)
                        due = event.trigger in (c.AT_ROUND_START, c.AT_ROUND_END) and is_ready(event)
                        total += hits * faces(event.roll) * (3 if due else 1) // FACES
        return total
