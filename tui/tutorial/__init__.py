"""The tutorial: one runner for every game. The lessons are data, in `courses/`."""
