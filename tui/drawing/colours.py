"""Every colour, by name. Each has a true colour and its own pick among the 256 of an xterm."""

from typing import Final, TypeAlias

Pigment: TypeAlias = tuple[str, int]

THEMED: Final[dict[str, tuple[Pigment, Pigment]]] = {
    # For text, in the dark theme and the light. Each stays distinct in 16 colours, and legible as a grey.
    "paper":     (("#17151c", 233), ("#fffdf6", 231)),
    "ink":       (("#eee9dd", 255), ("#1a1a1a", 234)),
    "dim":       (("#b0aca8", 249), ("#504c4a", 239)),
    "faint":     (("#77747a", 243), ("#858080", 244)),
    "gold":      (("#ffd24a", 221), ("#844c00", 94)),
    "good":      (("#62e06a", 77), ("#0a6e14", 22)),
    "bad":       (("#ff7868", 210), ("#b01414", 124)),
    "coach":     (("#4fe3e3", 80), ("#00696d", 23)),
    "sea":       (("#58b4ff", 75), ("#1040b8", 25)),
    "seat0":     (("#ff7464", 210), ("#b01414", 124)),
    "seat1":     (("#6aa6ff", 75), ("#1428c0", 20)),
    "seat2":     (("#58dd5e", 77), ("#0a6e14", 22)),
    "seat3":     (("#f5d94e", 220), ("#805600", 94)),
    "seat4":     (("#f26ef2", 213), ("#9a149a", 90)),
    "seat5":     (("#4fe0e0", 80), ("#00696d", 23)),
    # Surfaces, on which that text can be read.
    "panel":     (("#24202d", 235), ("#f3ecdc", 255)),
    "cloth":     (("#30213a", 236), ("#ebdfc6", 254)),
    "weave":     (("#3d2b49", 237), ("#dfd0b0", 253)),
    "rail":      (("#7a5524", 94), ("#a9793a", 137)),
    "shadow":    (("#07060a", 16), ("#6b5a48", 242)),
    "highlight": (("#ffee55", 227), ("#1c1620", 16)),
}  # fmt: skip

PAINTS: Final[dict[str, Pigment]] = {
    "black": ("#1f181c", 233),      "slate": ("#4b4b5a", 239),
    "iron": ("#838e9e", 245),       "steel": ("#cbd3de", 252),
    "white": ("#ffffff", 231),      "sepia": ("#463725", 237),
    "yellow": ("#ffd04a", 221),     "brass": ("#c98a1b", 172),
    "wood": ("#a06a34", 130),       "bark": ("#633c1c", 94),
    "parchment": ("#f1e4c3", 230),  "tan": ("#c8b083", 180),
    "red": ("#e5392f", 196),        "blood": ("#961c24", 124),
    "green": ("#6ccb4e", 113),      "moss": ("#2f8236", 28),
    "blue": ("#62b8f0", 75),        "navy": ("#2a62b0", 25),
    "violet": ("#bb7aea", 141),     "plum": ("#70389c", 55),
    "skin": ("#f3be92", 223),       "umber": ("#bd7c52", 173),
    "ember": ("#f7862a", 208),      "pink": ("#f59ab4", 218),
}  # fmt: skip
"""What sprites are painted with, the same in both themes."""

TONES: Final = ("light", "body", "dark", "deep", "ink")
LIVERIES: Final[dict[str, tuple[Pigment, ...]]] = {
    "seat0":  (("#ee7468", 210), ("#c9362e", 160), ("#902420", 88), ("#44191f", 52), ("#ffffff", 231)),
    "seat1":  (("#76a6ee", 111), ("#2f6cd0", 26), ("#214a94", 19), ("#172548", 17), ("#ffffff", 231)),
    "seat2":  (("#6cc483", 114), ("#238443", 28), ("#1a6031", 22), ("#132f20", 234), ("#ffffff", 231)),
    "seat3":  (("#eebf5e", 221), ("#d08f14", 172), ("#92620e", 94), ("#3f2d12", 235), ("#1f181c", 16)),
    "seat4":  (("#d287dd", 177), ("#a03fb4", 127), ("#712b82", 90), ("#341a40", 53), ("#ffffff", 231)),
    "seat5":  (("#7fdcd8", 116), ("#25aaa8", 37), ("#187474", 23), ("#113236", 234), ("#1f181c", 16)),
    "nobody": (("#c9a36e", 180), ("#8a6236", 94), ("#5f4224", 238), ("#2b2426", 235), ("#ffffff", 231)),
    "faded":  (("#8e8c94", 245), ("#626069", 241), ("#48464f", 238), ("#2c2a32", 235), ("#ffffff", 231)),
}  # fmt: skip
"""An owner's colours, in the order of `TONES`: `seat2-dark` is one. `ink` can be read on `body`."""

FIXED: Final = PAINTS | {
    f"{owner}-{tone}": pigment
    for owner, pigments in LIVERIES.items()
    for tone, pigment in zip(TONES, pigments, strict=True)
}
