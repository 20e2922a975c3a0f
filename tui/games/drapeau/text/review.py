"""Drapeau Noir in a review or a hint: this module fits the commentator protocol."""

from drapeau.bots.judge import SHARPNESS, WEIGHTS, bluffer, chances, trials

__all__ = ["SHARPNESS", "WEIGHTS", "bluffer", "chances", "trials"]
