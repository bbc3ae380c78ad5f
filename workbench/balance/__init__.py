"""Batches of bot games, their statistics, comparison and tuning."""
