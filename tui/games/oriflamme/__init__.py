"""Oriflamme for players."""
