"""The engine with names, text and history: Game, Move, views and records."""
