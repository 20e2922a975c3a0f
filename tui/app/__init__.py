"""The Textual app: its routes, screens and widgets."""
