"""Deck files: reading and exporting them."""
