"""What any hot-seat game needs, free of Textual and of any one game."""
