"""The full-screen table, free of Textual: keys, the cursor, and the painting of a scene."""
