"""Saved games: reading, writing, locks and summaries."""
