"""What is wrong with a scenario, and how to mend it."""
