"""The panel system, which the editor, the table and the meter are all built on."""
