"""The `workbench` command. Each subcommand is one function, imported only when it is run."""

from workbench.cli.frame import main

__all__ = ["main"]
