"""The built-in bots, and the protocol for a user's own."""
