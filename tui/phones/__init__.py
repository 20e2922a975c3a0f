"""Hands on the players' phones: who holds which seat, the server, and its pages. Imported only when asked for."""
