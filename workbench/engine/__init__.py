"""The rules, under their numbers in `docs/rules.md`. Compiled by mypyc, so it knows no Pydantic and no ids.

Read `pieces`, then `legal` and `playing`, then `rounds` and `turns` (R), `movement` and `support` (A), `combat` (C),
`vehicles` (V), and `goals` and `fleeing` (O). It hides nothing: P6 is in `game.views` and `bots.compiled.secrets`.
"""
