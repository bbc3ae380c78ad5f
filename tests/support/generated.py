"""Random scenarios for property tests and benchmarks. Each can be laid out; not each can be won."""

import random

import workbench as wb
from workbench.model.grid import neighbours


def grow(rng, cells, size, stagger):
    """Add places beside those in `cells` until there are `size`."""
    cells = list(cells)
    taken = set(cells)
    while len(cells) < size:
        cell = rng.choice(neighbours(rng.choice(cells), stagger))
        if cell not in taken:
            taken.add(cell)
            cells.append(cell)
    return cells


def grown(scenario, size, seed=0):
    """The same scenario with tiles added all round its map, up to `size`."""
    rng = random.Random(seed)
    cells = grow(rng, (tile.at for tile in scenario.tiles.values()), size, scenario.stagger)[len(scenario.tiles) :]
    terrain = list(scenario.roster.terrain)
    extra = {f"x{index}": {"at": cell, "terrain": rng.choice(terrain)} for index, cell in enumerate(cells)}
    return scenario.replace(tiles=scenario.tiles | extra)


def some(rng, items, low, high):
    items = list(items)
    return rng.sample(items, min(len(items), rng.randint(low, high)))


def _side(rng, board, name, home, options):
    army = board.army(name)
    soldiers = some(rng, (key for key, card in army.cards.items() if card.is_soldier), 2, 5)
    if "scout" not in soldiers and rng.random() < 0.7:
        soldiers.append("scout")
    leaders = some(rng, (key for key, card in army.cards.items() if not card.is_soldier), 0, 2)
    deck = {key: rng.randint(1, 3) for key in soldiers} | dict.fromkeys(leaders, 1) | {"fog": rng.randint(0, 3)}
    supply = {key: rng.randint(0, 4 - deck[key]) for key in soldiers} | {"fog": rng.randint(0, 5)}
    afoot, vehicles = list(soldiers), {}
    for key in some(rng, army.vehicles, 0, 2):
        kind = army.vehicles[key]
        ground = [tile for tile in home if board.ground(tile).admits(tracked=kind.tracked)]
        if not ground:
            continue
        crew = {}
        for seat_id, seat in kind.seats.items():
            fit = [who for who in afoot if seat.squad in (None, army.cards[who].squad)]
            if fit and rng.random() < 0.6:
                crew[seat_id] = afoot.pop(afoot.index(rng.choice(fit)))
        damage = rng.randrange(kind.integrity) if rng.random() < 0.3 else 0
        vehicles[key] = {"tile": rng.choice(ground), "crew": crew, "damage": damage}
    units = {who: {"tile": rng.choice(home)} for who in afoot}
    if options:
        for placement in [*units.values(), *vehicles.values()]:
            if rng.random() < 0.2:
                placement["enters"] = rng.randint(1, 4)
            if rng.random() < 0.15:
                placement["scouted"] = False
        for unit in units.values():
            if rng.random() < 0.15:
                unit["enters"] = "on-play"
            elif rng.random() < 0.15:
                unit["suppressed"] = True
    scouted = some(rng, board.tiles, 0, 3)
    return wb.Side(deck=deck, supply=supply, units=units, vehicles=vehicles, scouted=scouted)


def _quota(rng, listed, anyone, options):
    if anyone and rng.random() < 0.4:
        return rng.randint(1, min(2, anyone))
    chosen = some(rng, listed, 1, 3)
    if options and rng.random() < 0.5:
        return {"count": rng.randint(1, len(chosen)), "of": chosen}
    return chosen[:2]


def _goal(rng, draft, name, options):
    side, enemy = draft.sides[name], draft.sides[draft.enemy(name)]
    counters = [*side.soldiers, *side.vehicles]
    fugitives = [who for who in counters if any(way.side == name and way.names(who) for way in draft.exits)]
    points = sum(draft.objectives.values()) + sum(each.points for each in draft.structures.values())
    choices = {"eliminate": _quota(rng, [*enemy.soldiers, *enemy.vehicles], len(enemy.soldiers), options)}
    if points:
        choices["points"] = rng.randint(1, points)
    if fugitives:
        choices["escape"] = _quota(rng, fugitives, len(set(fugitives) & set(side.soldiers)), options)
    if draft.structures and draft.army(name).scores_structures_by == "demolish":
        choices["demolish"] = _quota(rng, draft.structures, 0, options)
    if rng.random() < 0.3:
        choices["survive"] = rng.randint(4, draft.round_limit)
    if options:
        starts = {each.tile for each in [*side.units.values(), *side.vehicles.values()]}
        if away := [tile for tile in draft.tiles if tile not in starts]:
            choices["occupy"] = {"tile": rng.choice(away), "count": rng.randint(1, 2)}
            if rng.random() < 0.4:
                choices["occupy"]["of"] = some(rng, counters, 2, 3)
        choices["casualties"] = rng.randint(2, 6)
    return {kind: choices[kind] for kind in some(rng, choices, 1, rng.choice([1, 1, 2]))}


def generated(seed, *, tiles=None, options=True):
    """A random scenario of up to 22 tiles. With `options`, it draws on rules S1 to S7 too."""
    rng = random.Random(seed)
    roster = wb.load_roster("north-africa")
    stagger = rng.choice(["rows", "columns"]) if options else "rows"
    cells = sorted(grow(rng, [(0, 0)], tiles or rng.randint(4, 22), stagger))
    terrain = ["desert", "desert", "scrub", *roster.terrain]
    layout = {f"t{index}": {"at": cell, "terrain": rng.choice(terrain)} for index, cell in enumerate(cells)}
    if options and rng.random() < 0.2:
        roster = roster.replace(tiles={"1A": {"terrain": "hill"}, "1B": {"cover": 1}})
        layout["t1"] = {"at": cells[1], "label": rng.choice(["1A", "1B"])}
    draft = wb.Scenario(title=f"Generated {seed}", roster=roster, stagger=stagger, tiles=layout)
    names, third = list(layout), max(1, len(layout) // 3)
    order = rng.sample(list(roster.sides), 2)
    homes = dict(zip(order, (names[:third], names[-third:]), strict=True))
    sides = {name: _side(rng, draft, name, homes[name], options) for name in order}
    structures = {
        f"s{index}": {"tile": rng.choice(names), "defence": rng.randint(4, 8), "points": rng.randint(1, 2)}
        for index in range(rng.randint(0, 3))
    }
    objectives = {tile: rng.randint(1, 2) for tile in some(rng, names, 0, 2)}
    for name in order:
        plain = [tile for tile in homes[name] if tile not in objectives]
        plain = [tile for tile in plain if all(each["tile"] != tile for each in structures.values())]
        sides[name] = sides[name].replace(controlled=some(rng, plain, 0, 1))
    exits = []
    for name in rng.choices(order, k=rng.randint(0, 3)):
        shared = options and exits and rng.random() < 0.4
        way = {"tile": exits[-1]["tile"] if shared else rng.choice(names), "side": name}
        way["units"] = some(rng, [*sides[name].soldiers, *sides[name].vehicles], 1, 4)
        if options and rng.random() < 0.4:
            way["units"] = "all"
        if options and rng.random() < 0.4:
            way["opens"] = rng.choice([{"survive": rng.randint(1, 3)}, {"casualties": 1}, {"points": 1}])
        exits.append(way)
    draft = draft.replace(
        sides=sides,
        structures=structures,
        objectives=objectives,
        exits=exits,
        initiative=rng.choice(order),
        round_limit=rng.choice([12, 20, 30]),
        at_limit=rng.choice(["draw", "draw", "points", *order]) if options else "draw",
    )
    for name in order:
        sides[name] = sides[name].replace(victory=[_goal(rng, draft, name, options) for _ in range(rng.randint(1, 2))])
    if options and rng.random() < 0.4:
        # Every side keeps an entry that set-up cannot have lost, so that denial is never met at the start.
        denier, other = rng.sample(order, 2)
        sides[denier] = sides[denier].replace(victory=[*sides[denier].victory, {"deny": True}])
        target = rng.choice(list(sides[other].soldiers))
        starts = {each.tile for each in sides[other].soldiers.values()}
        far = [tile for tile in homes[denier] if tile not in starts]
        entry = {"occupy": {"tile": rng.choice(far), "of": [target]}}
        sides[other] = sides[other].replace(victory=[*sides[other].victory[:1], entry])
    return draft.replace(sides=sides)


def crowded(scenario, times):
    """The same scenario with each card, soldier and vehicle there so many times, and goals that count as many more."""
    data = scenario.model_dump(exclude_defaults=True)

    def copies(entries, change=lambda entry, _: entry):
        own = {name: entry for name, entry in entries.items() if name != "fog"}
        return entries | {f"{name}-{n}": change(entry, n) for n in range(1, times) for name, entry in own.items()}

    def crewed(vehicle, n):
        return vehicle | {"crew": {seat: f"{soldier}-{n}" for seat, soldier in vehicle.get("crew", {}).items()}}

    for army in data["roster"]["sides"].values():
        army |= {kind: copies(army.get(kind, {})) for kind in ("cards", "vehicles")}
    for side in data["sides"].values():
        side |= {kind: copies(side.get(kind, {})) for kind in ("deck", "supply", "units")}
        side["victory"] = [
            goal | {kind: goal[kind] * times for kind in ("eliminate", "escape") if isinstance(goal.get(kind), int)}
            for goal in side["victory"]
        ]
        side["vehicles"] = copies(side.get("vehicles", {}), crewed)
    return wb.Scenario(**data)
