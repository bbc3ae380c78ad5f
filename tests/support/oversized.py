"""A file past each limit, with words from its refusal."""

from workbench.model import limits


def _laughs():
    return "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))


def _tiles(count, body="{at: [0, 0]}"):
    return "tiles:\n" + "".join(f"  t{n}: {body}\n" for n in range(count))


def _card(action):
    return f"roster: {{sides: {{a: {{cards: {{b: {{initiative: 1, actions: [{action}]}}}}}}}}}}"


OVERSIZED = {
    "file size": (lambda: "#" * (limits.FILE_BYTES + 1), "too large"),
    "nesting": (lambda: "[" * 1_000_000, "nested too deeply"),
    "nesting by aliases": (
        lambda: "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(2_000)),
        "nested too deeply",
    ),
    "alias expansion": (_laughs, "aliases written out"),
    "text by aliases": (lambda: f"a: &a {'x' * 20_000}\nb: [{'*a, ' * 10_000}]", "aliases written out"),
    "values": (lambda: "tiles: [" + "a," * 2_000_000 + "]", "holds too much"),
    "tiles": (lambda: _tiles(limits.TILES + 1), "limit is 5000"),
    "mistakes": (lambda: _tiles(limits.TILES, "{att: 1, covr: 2}"), "more mistakes"),
    "cards": (lambda: "sides: {a: {deck: {" + "".join(f"c{n}: 1, " for n in range(201)) + "}}}", "limit is 200"),
    "copies": (lambda: "sides: {a: {deck: {fog: 1000}}}", "limit is 999"),
    "digits": (lambda: "round_limit: " + "9" * 1_000_000, "whole number"),
    "action value": (lambda: _card("attack 21"), "from 1 to 20"),
    "route": (lambda: _card("scout 5"), "from 1 to 4"),
    "rounds": (lambda: "round_limit: 1001", "limit is 1000"),
    "text": (lambda: "title: " + "x" * (limits.TEXT_LENGTH + 1), "at most 20000"),
    "moves": (lambda: "scenario: {}\nmoves:\n" + "- lrdg end\n" * (limits.MOVES + 1), "limit is 50000"),
}
