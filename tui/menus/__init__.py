"""The menus and lists as plain data, and the navigation between them and the tables."""
