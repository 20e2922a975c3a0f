"""Bots against bots: runs, workers, tallies and the report."""
