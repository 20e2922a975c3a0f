"""The menu, the set-up, the settings and the lists, as plain data that any front end can show."""
