"""Refusals worded for someone who sees fields and columns, and not the keys of the file."""

from workbench.text.errors import InputError, WorkbenchError
from workbench.text.messages import msg
from workbench.ui.common.markup import Act

_ON_SCREEN = {
    msg("low_cover needs low_cover_from: same-terrain or same-tile."): msg(
        "A low cover must apply from somewhere. Empty the low cover first."
    ),
}


def without_keys(error: WorkbenchError) -> WorkbenchError:
    """A mistake in a file keeps its line and its keys, by which it is found."""
    if isinstance(error, InputError) and not any(each.file or each.line for each in error.problems):
        return WorkbenchError(_ON_SCREEN.get(error.problems[0].message, error.message))
    return error


def naming(does: Act | None, label: object) -> Act | None:
    """The act of a field, whose refusals start with the field's name."""
    if does is None:
        return None

    def run(*value: object) -> None:
        try:
            does.run(*value)
        except WorkbenchError as error:
            raise WorkbenchError(msg("{field}: {reason}", field=label, reason=without_keys(error).message)) from None

    return Act(does.key, run)
