"""The table, its viewers, and what they show as scenes: data and words, with no cell and no colour."""
