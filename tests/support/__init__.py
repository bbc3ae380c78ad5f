"""What several test files share."""

from pathlib import Path

CASES = Path(__file__).parents[1] / "cases"
ROOT = Path(__file__).parents[2]
