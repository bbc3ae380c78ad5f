"""Counting widgets, to show that none is left behind."""

import ipywidgets


def live_widgets():
    return len(ipywidgets.widgets.widget._instances)
