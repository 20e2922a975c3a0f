"""Simulation and review, with their one pool of processes."""
