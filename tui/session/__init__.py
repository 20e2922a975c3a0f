"""Passing the device: whose turn it is, what is being told, and who may look."""
