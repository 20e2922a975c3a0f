"""Oriflamme's table, drawn."""
