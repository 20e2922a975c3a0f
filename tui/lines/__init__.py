"""The line mode: the same scenes and forms as text that is only ever added to, for the ear and for pipes."""
