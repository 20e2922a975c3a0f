"""Where files are kept, and how text, JSON and settings are read and written."""
