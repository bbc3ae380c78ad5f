"""The way back for a panel whose kernel is gone: a button that has JupyterLab run its cell again."""

from workbench.render.buttons import command_button
from workbench.render.markup import h
from workbench.text.language import LANGUAGES
from workbench.text.messages import msg

_STOPPED = msg("The kernel has stopped, so this no longer answers. Your drafts and games were kept.")
_ASLEEP = msg("This was shown in an earlier session. Your drafts and games were kept.")
_BUTTON = msg("Bring it back")
_HOW = msg("The button runs the notebook's cells again, down to this one.")
_COMMANDS = ["notebook:run-all-above", "notebook:run-cell"]

# JupyterLab gives an output the second class only when it holds an error, such as "model not found".
_LOST = ".jp-OutputArea-output.jupyter-widgets"
_STYLE = f"""
.jp-OutputArea-child:has({_LOST}):has(+ * .wb-asleep),
.jp-OutputArea-child:not(:has({_LOST})) + :has(.wb-asleep) {{ display: none }}
.jp-OutputArea-child:has({_LOST}) + * .wb-asleep {{ display: block !important }}
"""


def stopped_html() -> str:
    """What covers a panel once its kernel has stopped. It is sent beforehand."""
    return str(h("div", h("p", _STOPPED), command_button(_BUTTON, _COMMANDS), h("small", _HOW)))


def asleep_html() -> str:
    """Saved in the notebook after a panel, and seen only in place of one that JupyterLab can no longer find."""
    words = (h("p", _ASLEEP.text(each), " ", _HOW.text(each), lang=each) for each in LANGUAGES)
    button = command_button(" · ".join(map(_BUTTON.text, LANGUAGES)), _COMMANDS)
    return f"<style>{_STYLE}</style>{h('div.wb-asleep', words, button, style='display: none')}"
