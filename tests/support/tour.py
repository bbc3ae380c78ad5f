"""Takes a table through all that it can show, from inside its kernel."""

import random
from itertools import chain

import workbench as wb
from tests.support.table import Screen
from workbench.game.move import UMPIRE_FORMS


def crowded(across, down):
    """All of the bundled roster on a small map, with a crew in each seat: the longest names and the fullest cards."""
    roster, sides = wb.load_roster("north-africa"), {}
    tiles = {
        f"t{column}-{row}": {"at": (column, row), "terrain": "desert", "name": f"Piste de Bir Hakeim {column}{row}"}
        for column in range(across)
        for row in range(down)
    }
    for (side, army), home in zip(roster.sides.items(), tiles, strict=False):
        afoot = sorted((key for key, card in army.cards.items() if card.is_soldier), key=lambda key: key != "engineer")
        vehicles = {key: {"tile": home, "crew": {}} for key in army.vehicles}
        for key, vehicle in army.vehicles.items():
            for name, seat in vehicle.seats.items():
                fits = (each for each in afoot[:-1] if seat.squad in (None, army.cards[each].squad))
                if seat.actions and (who := next(fits, None)):
                    vehicles[key]["crew"][name] = who
                    afoot.remove(who)
        sides[side] = {
            "deck": dict.fromkeys([*army.cards, "fog"], 1),
            "supply": dict.fromkeys([*army.cards, "fog"], 2),
            "units": dict.fromkeys(afoot, home),
            "vehicles": vehicles,
            "victory": [{"points": 3, "eliminate": 4}, {"survive": 30}],
        }
    sides["lrdg"]["name"] = "Long Range Desert Group"
    sides["italy"]["name"] = {"en": "Italian garrison", "fr": "Garnison italienne"}
    return wb.Scenario(
        title="Le dépôt de carburant de Bir Tamezlan, à l'aube du troisième jour",
        briefing="The patrol crossed the sand sea by night. " * 5,
        special_rules="Night lasts two rounds.",
        tiles=tiles,
        structures={"fuel": {"tile": "t0-0", "name": "Dépôt de carburant", "defence": 6}},
        exits=[{"tile": "t0-0", "side": "lrdg", "units": "all"}],
        sides=sides,
    )


def _looks(screen):
    """What sets this state apart: the question, each kind of card, and the kinds of news."""
    state, hand = screen.table._state, screen.elements("hand")
    cards = sum("data-card" in each for each in hand)
    actions = sum("wb-action" in each.get("class", "") for each in hand)
    news = frozenset(each["data-kind"] for each in screen.elements("latest") if "data-kind" in each)
    return {(screen.prompt, state.aim and state.aim.verb), ("hand", cards, actions // 6), news}


def playing(screen, presses):
    """Random presses, with a stop at each state that is unlike all before it."""
    seen, chance = set(), random.Random(1)
    for _ in range(presses):
        if screen.prompt == "over":
            return
        if new := _looks(screen) - seen:
            seen |= new
            yield str(min(map(str, new)))
        offered = [each for each in screen.commands("hand", "prompt") if each not in ("hint", "forecast", "back")]
        rare = [each for each in offered if each.startswith("pick") or not each.endswith(("end", "hunker", "flee"))]
        picks = [each for each in rare if each.startswith("pick")]
        screen.press(chance.choice(picks or rare or offered))


def the_rest(screen):
    """The sheets, the umpire, the questions, the bots and the end."""
    screen.press("sheet game", "new", "sheet game")
    screen.set("name lrdg", "Marie-Christine de la Tour")
    yield "settings"
    screen.press("sheet piles")
    yield "piles"
    screen.key("escape")
    while screen.prompt == "bid":
        screen.press(screen.commands("hand")[0])
    screen.set("pin", "Le camion est bien trop exposé sur cette piste : à revoir avec un tireur d'élite de plus. " * 2)
    screen.press("hint", "forecast")
    screen.wait()
    yield "hint, forecast and note"
    screen.press("umpire on")
    for verb in UMPIRE_FORMS:
        screen.set("ruling", verb)
        yield f"umpire {verb}"
    screen.press("umpire off", "step -1")
    yield "looking back"
    screen.press("step 1", "sheet game")
    screen.set("hands", False)
    screen.press("sheet journal")
    yield "journal"
    screen.press("open 0 replay")
    yield "question"
    screen.press("back", "back")
    yield "curtain"
    screen.force("pause")
    for side, bot in (("lrdg", "tactician"), ("italy", "search")):
        screen.set(f"seat {side}", bot)
        screen.force("unveil")
    yield "bots"
    screen.press("umpire on")
    screen.set("ruling", "winner")
    screen.press("rule", "umpire off")
    yield "over"
    screen.press("review")
    yield "replay"


def with_the_box(screen):
    """The offer to resume, then table mode up to its first die."""
    screen.press("sheet game", "new")
    for side in ("lrdg", "italy"):
        screen.set(f"seat {side}", "person")
    screen.table._state.offer = wb.journal(screen.table.game.scenario).entries[-1]
    screen.press("sheet game")
    screen.set("hands", True)
    screen.set("box", True)
    yield "offer and deal"
    while screen.prompt != "die":
        offered = screen.commands("prompt", "hand")
        wanted = [each for each in offered if each.startswith(("answer", "pick")) or each.endswith("attack")]
        screen.press((wanted or [each for each in offered if each.startswith("play")])[0])
    yield "dice"


def tour(table):
    """Yields a name, and the kind of prompt, at each state."""
    screen = Screen(table)
    for name in chain(playing(screen, 120), the_rest(screen), with_the_box(screen)):
        yield name, screen.prompt
