"""Oriflamme for players: its table, its narration and its rules reference."""
