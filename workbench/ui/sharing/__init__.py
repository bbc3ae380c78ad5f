"""Building the one file in which anyone can play a scenario."""
