"""A game in progress, for any game, and what is kept on disk: saves, settings and standings."""
