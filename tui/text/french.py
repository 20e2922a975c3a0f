"""The French grammar that depends on a player's name, which no catalogue can foresee."""

import re

from tui.text.sanitize import fold

_ELIDES = re.compile(
    r"[aeiou]|y[^aeiou]"  # Yves, but not Yann, whose Y is a consonant.
    # Only spelling tells a mute H. These are the usual French names; "de" is never wrong before the others.
    r"|h(?:adri|ect|el[eio]|enri|erc|erm[ei]|erv|ila|ipp|omer|onor|ora|ort|ub|ug|umb|y[ap])"
)


def of(name: str) -> str:
    """`de Léa`, but `d'Anne`."""
    return f"d'{name}" if name[:1].isalpha() and _ELIDES.match(fold(name)) else f"de {name}"
