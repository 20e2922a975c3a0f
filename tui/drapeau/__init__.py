"""Drapeau Noir for players: its table, its narration, its deck files and its rules reference."""
