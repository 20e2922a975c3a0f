"""The registry of games, and each game's words and board."""
