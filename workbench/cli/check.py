"""`workbench check`."""

from dataclasses import replace
from typing import Annotated, Any

from workbench.checks import report
from workbench.cli.output import FAULTY, FINE, UNUSABLE, JsonFlag, about, complain, print_json, say
from workbench.files.documents import load
from workbench.text.errors import InputError, Problem, refusal
from workbench.text.messages import msg


def check(
    *files: Annotated[str, about("Scenario files, or the names of bundled scenarios.")], json: JsonFlag = False
) -> int:
    """Look for mistakes in scenarios."""
    if not files:
        raise refusal(msg("Name a scenario file to check, or a bundled scenario."))
    code = FINE
    listed: list[dict[str, Any]] = []
    for file in files:
        try:
            result = report.check(load(file))
        except InputError as error:
            code = UNUSABLE
            complain(error)
            listed += [_unreadable(problem, file) for problem in error.problems]
            continue
        code = max(code, FINE if result.ok else FAULTY)
        listed += [finding.to_dict() for finding in result.findings]
        if not json:
            for finding in result.findings:
                say(finding)
            say(msg("{file}: {summary}", file=file, summary=result.summary))
    if json:
        print_json({"ok": code == FINE, "findings": listed})
    return code


def _unreadable(problem: Problem, file: str) -> dict[str, Any]:
    """A mistake of shape, in the form of a finding."""
    words = {"message": str(replace(problem, file=None, line=None)), "mend": ""}
    place = {"file": problem.file or file, "line": problem.line}
    return {"code": "unreadable", "severity": "error", **words, **place, "tiles": []}
