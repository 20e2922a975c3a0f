"""What is on screen, as plain data and words: no cell and no colour."""
