"""Drawing on a grid of cells, free of Textual: the table is painted here and shown by one widget."""
