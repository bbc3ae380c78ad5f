"""Reading and writing scenarios, rosters and records."""
