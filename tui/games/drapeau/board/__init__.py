"""Drapeau Noir's table, drawn."""
