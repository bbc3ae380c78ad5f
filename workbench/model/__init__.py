"""The Pydantic schemas of scenarios, rosters and records. Frozen values, and no I/O."""
