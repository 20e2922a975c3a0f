"""Drapeau Noir for players."""
