"""The board as a widget: it shows what `workbench.render` draws, and reports gestures."""
