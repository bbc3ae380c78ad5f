"""Drawings: the SVG board, charts, HTML reports and PDF sheets."""
