"""Learning the bots' weights by self-play. Playing needs none of this, nor NumPy."""
