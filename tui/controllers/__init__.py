"""What each action does to a game or a replay, for any renderer."""
