"""The catalogues, problems worded from them, and the cleaning of text from outside."""
