"""What to tell the user when a handler or a job fails. Jupyter itself would show nothing."""

import logging

from workbench.text.messages import Message, msg


def own_fault(error: Exception) -> Message:
    """Log an error that is no refusal of ours, and word it."""
    logging.getLogger("workbench").error("A panel failed", exc_info=error)
    reason = f"{type(error).__name__}: {error}"
    return msg("That failed because of a fault in the workbench: {reason}", reason=reason)
