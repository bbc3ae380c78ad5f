"""The rules, under their numbers in `docs/rules.md`. Compiled by mypyc, so it knows no Pydantic and no ids.

Read `pieces`, then `legal` and `playing`, then `rounds` and `turns` (R), `movement` and `support` (A), `combat` (C),
`vehicles` (V), and `goals` and `fleeing` (O, G). Special rules are laid out in `special`, and played by `arrivals` (D),
`tokens` (T), `events` (E), `effects` (F), `modifiers` and `influence` (M). It hides nothing: P6 is in `game.views` and
`bots.compiled.secrets`.
"""
