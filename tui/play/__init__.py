"""A game on screen, for any game and free of Textual: scenes, prompts, the cursor, and what each key does."""
