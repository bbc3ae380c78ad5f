"""The play-test table."""
