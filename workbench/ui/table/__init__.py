"""The play-test table. Only `widget` and `bots` know of widgets or threads, so the rest can run in a plain page."""
