"""The public surface, one promise a line. `python -m tests.support.surface` prints it."""

import dataclasses
import inspect
import re
from importlib import import_module

import pydantic

import workbench as wb
from workbench.checks.finding import SEVERITIES
from workbench.cli.frame import COMMANDS, application

# What public functions return, and what that holds.
RESULTS = {
    "balance.assessment": ["Assessment"],
    "balance.lessons": ["Lesson"],
    "bots.veteran": ["Veteran"],
    "balance.comparison": ["Comparison"],
    "balance.report": ["BalanceReport"],
    "balance.simulation": ["Simulation"],
    "balance.statistics": ["Estimate", "Rate"],
    "balance.tuning": ["Suggestion", "Tuning"],
    "checks.analysis": ["MapAnalysis"],
    "checks.finding": ["Fix"],
    "checks.report": ["Report"],
    "game.journal": ["Entry", "Journal"],
    "model.action": ["Action"],
    "model.record": ["Note"],
    "model.tile": ["Ground"],
    "proofs.proof": ["Proof", "Proofs"],
    "text.errors": ["Problem"],
    "ui.editor.widget": ["Editor"],
    "ui.table.widget": ["Table"],
}


def _function(name, function):
    yield f"{name}()"
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, each in enumerate(parameters):
        how = "keyword" if each.kind is each.KEYWORD_ONLY else f"position {place}"
        default = "" if each.default is each.empty else f" = {each.default!r}"
        yield f"{name}({each.name}{default}), {how}"


def _members(name, cls):
    yield name
    if issubclass(cls, pydantic.BaseModel):
        yield from (f"{name}.{key}{', required' * field.is_required()}" for key, field in cls.model_fields.items())
    ours = [base for base in cls.__mro__ if base.__module__.startswith("workbench.")]
    # Widgets inherit much that is ipywidgets' promise or our own plumbing.
    for base in ours[:1] if cls.__module__.startswith("workbench.ui.") else ours:
        fields = [field.name for field in dataclasses.fields(base)] if dataclasses.is_dataclass(base) else []
        assigned = re.findall(r"^ +self\.(\w+)(?::.+)? = ", inspect.getsource(base), re.MULTILINE)
        for key in [*vars(base), *fields, *inspect.get_annotations(base), *assigned]:
            if key.startswith(("_", "model_")) or key in getattr(cls, "model_fields", ()):
                continue
            member = inspect.getattr_static(cls, key, None)
            yield from _function(f"{name}.{key}", member) if inspect.isfunction(member) else [f"{name}.{key}"]


def surface():
    lines = [*_function("wb.Game", wb.Game), *_function("wb.Move", wb.Move)]
    for name in wb.__all__:
        value = getattr(wb, name)
        if inspect.isclass(value):
            lines += _members(f"wb.{name}", value)
        else:
            lines += _function(f"wb.{name}", value) if callable(value) else [f"wb.{name}"]
    for module, names in RESULTS.items():
        for name in names:
            lines += _members(name, getattr(import_module(f"workbench.{module}"), name))
    app = application()
    for command in COMMANDS:
        for argument in app[command].assemble_argument_collection(default_parameter=app.default_parameter):
            # `*` is no flag: it stands for a group of options, each of which is listed too.
            lines += [f"workbench {command} {name}" for name in argument.names if argument.parse and name != "*"]
    lines += [f"finding {code}" for code in SEVERITIES]
    return sorted(set(lines))


if __name__ == "__main__":
    print(*surface(), sep="\n")
