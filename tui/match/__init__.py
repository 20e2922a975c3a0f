"""A game in progress, for any game: its record, its players, undo, and the moves that no human makes."""
