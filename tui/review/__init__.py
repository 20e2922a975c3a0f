"""What each decision of a game was worth, and how each player's chance of winning went."""
