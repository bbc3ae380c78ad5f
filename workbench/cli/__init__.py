"""The `workbench` command. Each subcommand is one function in a file of its own, imported only when it is run."""

from workbench.cli.frame import main

__all__ = ["main"]
