"""Real games that show that a goal can be met."""
