"""A button that has JupyterLab run some of its commands. It needs no kernel, so it works in a saved notebook."""

import json
from collections.abc import Sequence

from workbench.render.markup import Markup, h

_STYLE = (
    "font: inherit; font-weight: 600; padding: 8px 18px; border: 0; border-radius: 4px; cursor: pointer;"
    " color: #fff; background: #1565c0"
)
# The commands move the page, and the second click of a double click would land on some other cell.
_ONCE = (
    "for (const name of ['mousedown', 'click', 'dblclick']) window.addEventListener(name, (event) => {"
    " if (event.detail > 1) { event.preventDefault(); event.stopImmediatePropagation(); } },"
    " { capture: true, signal: AbortSignal.timeout(1500) })"
)


def command_button(label: object, commands: Sequence[str]) -> Markup:
    return h(
        "button",
        label,
        data_commandlinker_command="apputils:run-all-enabled",
        data_commandlinker_args=json.dumps({"commands": commands}),
        style=_STYLE,
        onclick=_ONCE,
    )
