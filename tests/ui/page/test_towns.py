"""A game between two pages, by codes alone."""

import random

import pytest

import workbench as wb
from tests.support.page import Tab
from tests.support.twists import TWISTS, twisted
from workbench.game.move import Move
from workbench.game.tables import Tables
from workbench.text.envelope import unwrap, wrap
from workbench.ui.page.games import TownsGame
from workbench.ui.page.turns import code_to_send, take_code

pytestmark = pytest.mark.usefixtures("seeded")


def correspond(scenario, seed):
    """Random moves. Returns both pages' games, and the codes."""
    tables, chance, codes = Tables(scenario), random.Random(seed), []
    inviter = tables.sides[seed % 2]
    here, there = TownsGame(tables, seed, inviter, inviter), None
    while True:
        while here.asked == here.side:
            here.submit(here.side, chance.choice(here.choices))
        if not (code := code_to_send(here, "abcdef")):
            return here, there, codes
        codes.append(code)
        here, there = take_code(code, tables, "abcdef", {seed: there}.get)[0], here


@pytest.mark.parametrize(("seed", "twist"), list(enumerate(TWISTS)))
def test_both_pages_end_with_one_game_that_replays(seed, twist):
    one, other, codes = correspond(twisted(twist).replace(round_limit=3), seed)
    assert one.over and one.record().moves == other.record().moves and wb.replay(one.returned()).over
    assert max(map(len, codes)) < 100


def test_a_round_takes_two_codes_or_three_if_the_initiative_changes_hands(short):
    for seed in range(6):
        game, _, codes = correspond(short, seed)
        won = [event.side for step in game.timeline.steps for event in step.events if event.kind == "initiative"]
        assert len(won) == 3 and not any(move.verb == "assign" for move in game.decisions)
        # In round 1 the second to bid is the guest. Later, it is whoever played first in the round before.
        second_to_bid = [short.enemy(game.inviter), *won]
        changes = sum(side != winner for side, winner in zip(second_to_bid, won, strict=False))
        assert len(codes) == 2 * len(won) + changes + 1


def test_what_a_screen_shows_does_not_depend_on_the_others_bid(short):
    """The control is the bidder's own screen, which does."""
    for inviter in short.sides:
        host = Tab(short).press(f"begin towns {inviter}")
        guests, hosts = [], []
        for bid in [key for key in host.acts("hand") if " bid " in key]:
            bidder = Tab(short, dict(host.storage), game=host.showing["game"]).press(bid)
            guest = Tab(short).paste(bidder.code)
            guests.append((guest.html(), guest.traits["board"]))
            hosts.append(bidder.html("hand"))
            assert "Your bid" in bidder.text("hand") and len(bidder.code) == 47
        assert len(guests) > 1 and guests.count(guests[0]) == len(guests) == len(set(hosts))


def test_no_screen_holds_the_others_hand(short):
    chance, here, there = random.Random(1), Tab(short).press("begin towns italy"), Tab(short, {})
    while code := here.play_on(chance).code:
        for tab in (here, there.paste(code).settle()):
            enemy = short.enemy(tab.game.side)
            hands = [traits["panel"]["hand"] for _, traits in tab.talk if "hand" in traits.get("panel", ())]
            assert not any(f'data-key="{enemy} ' in hand for hand in hands)
            assert tab.game.over or any(f'data-key="{tab.game.side} ' in hand for hand in hands)
        here, there = there, here.reloaded()
        if here.game.over:
            break
    assert here.game.over and there.game.over and "last code" in there.text("sheet") and not here.code
    assert here.game.returned().moves == there.game.returned().moves


@pytest.fixture
def under_way(short):
    """The guest waits for the third code, which is the last one here."""
    chance, host, guest = random.Random(1), Tab(short).press("begin towns lrdg"), Tab(short)
    codes = [host.play_on(chance).code]
    codes.append(guest.paste(codes[0]).play_on(chance).code)
    codes.append(host.paste(codes[1]).play_on(chance).code)
    return host, guest, codes


def test_a_wrong_code_is_told_and_harms_nothing(short, under_way):
    host, guest, (first, own, right) = under_way
    ahead = Tab(short, dict(guest.storage)).paste(right).play_on(random.Random(1))
    later = Tab(short, dict(host.storage)).paste(ahead.code).play_on(random.Random(1)).code
    data = unwrap("TURN", right)
    wrong = {
        first: "used already",
        own: "your own code",
        later: "later in the game",
        right[:-3]: "cut short",
        "Hello": "no code here",
        wrap("GAME", b""): "whole game",
        Tab(short.replace(round_limit=4)).press("begin towns lrdg").play_on(random.Random(1)).code: "another version",
        wrap("TURN", data[:3] + b"abcd" + data[7:]): "not begun in this browser",
        wrap("TURN", data[:11] + b"ab" + data[13:]): "does not follow",
        wrap("TURN", data[:-1]): "does not follow",
        wrap("TURN", data + b"\0"): "does not follow",
        wrap("TURN", data[:13] + b"\xfe"): "does not follow",
        wrap("TURN", data[:13] + b"\xffitaly resign\n"): "does not follow",
        wrap("TURN", data[:5]): "does not follow",
    }
    kept, moves = dict(guest.storage), guest.game.decisions
    for code, why in wrong.items():
        assert why in guest.paste(code).text("prompt"), code
        assert (guest.storage, guest.game.decisions, guest.code) == (kept, moves, own)
    guest.paste(f"Your turn!\n{right}\nGood luck")
    assert guest.game.decisions == host.game.decisions != moves
    guest.send("lobby", act="paste", value={"code": right})
    assert "used already" in guest.text("html")


def test_a_move_whose_code_is_shown_cannot_be_taken_back(under_way):
    host, _, codes = under_way
    host.send("link", shortcut="ctrl+z")
    assert "undo" not in host.acts() and host.code == codes[-1]


def test_resigning_travels_too(under_way):
    host, guest, codes = under_way
    guest.paste(codes[-1]).press("sheet settings").press("sheet resign").press("play italy resign")
    assert host.paste(guest.code).game.record().moves[-1] == Move("italy resign")
    assert "wins, in round" in host.text("sheet")
