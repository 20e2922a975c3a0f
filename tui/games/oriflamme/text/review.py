"""Oriflamme in a review or a hint: this module fits the commentator protocol."""

from oriflamme.bots.judge import SHARPNESS, WEIGHTS, bluffer, chances, trials

__all__ = ["SHARPNESS", "WEIGHTS", "bluffer", "chances", "trials"]
