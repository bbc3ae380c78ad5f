"""Saving a roster as a file, and what that means for the scenarios that were read with the file's old values."""

import contextlib
import dataclasses
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from workbench.files import bundle
from workbench.files.documents import Saved, load_roster, parse_scenario, save_draft
from workbench.model.base import origin_of, with_origin
from workbench.model.origin import Origin
from workbench.model.roster import Roster
from workbench.model.scenario import DEFAULT_ROSTER, Scenario
from workbench.text.errors import InputError

_OPENING_COMMENTS = re.compile(r"(?:#.*\n)*")


def save_roster(roster: Roster, path: Path, *, overwrite: bool) -> Saved[Roster]:
    """Raises `FileChangedError`. Printed values do not go out under the bundled roster's warning of stand-ins."""
    origin = origin_of(roster)
    bundled = origin_of(load_roster(bundle.ROSTERS / f"{DEFAULT_ROSTER}.yaml")).text or ""
    warning = _OPENING_COMMENTS.findall(bundled)[0]
    if origin.text and not roster.stand_in and warning in origin.text:
        roster = with_origin(roster, dataclasses.replace(origin, text=origin.text.replace(warning, "")))
    return save_draft(roster, path, overwrite=overwrite)


def _reads(roster: Roster | None, path: Path) -> bool:
    if roster is None:
        return False
    origin = origin_of(roster)
    return (origin.text is not None and origin.path == path) or _reads(origin.base, path)


def rereading(path: Path) -> Callable[[Scenario], Scenario]:
    """Once a roster's file has been written: gives a scenario the same values, but knowing what the file now holds.

    Saving the scenario then writes just what differs from that.
    """

    @cache
    def of_roster(origin: Origin) -> Origin:
        if origin.text is None or origin.path is None:
            base = of_roster(origin_of(origin.base))
            return dataclasses.replace(origin, base=with_origin(base.read, base))
        return dataclasses.replace(origin_of(load_roster(origin.path)), reference=origin.reference)

    @cache
    def of_scenario(origin: Origin) -> Origin:
        again = origin_of(parse_scenario(origin.text or "", origin.path))
        return dataclasses.replace(origin, read=again.read)

    def reread(scenario: Scenario) -> Scenario:
        roster, origin = scenario.roster, origin_of(scenario)
        # Another file of the chain may have gone, which saving will deal with.
        with contextlib.suppress(InputError):
            if _reads(roster, path):
                now = of_roster(origin_of(roster))
                # Overrides that the file now holds itself are needless.
                now = origin_of(now.base) if now.text is None and roster == now.base else now
                scenario = scenario.replace(roster=with_origin(roster, now))
            if origin.text is not None and _reads(origin.read.roster, path):
                scenario = with_origin(scenario, of_scenario(origin))
        return scenario

    return reread
