"""The scenario editor. A `Desk` holds its state; each view is a function from the desk to HTML."""
