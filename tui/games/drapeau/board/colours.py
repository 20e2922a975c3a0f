"""The colours of the sea and of the cards. The dark theme has a sunset, and the light one a fine day."""

from collections.abc import Sequence
from typing import Final

from drapeau.cards import Kind
from tui.drawing.colours import LIVERIES, THEMED, TONES, Pigment
from tui.drawing.palette import define


def _themed(name: str, dark: Pigment, light: Pigment) -> str:
    THEMED[name] = dark, light
    return name


def _livery(name: str, pigments: Sequence[Pigment]) -> str:
    for tone, pigment in zip(TONES, pigments, strict=True):
        define(f"{name}-{tone}", *pigment)
    return name


SKY: Final = [
    _themed(f"sky-{place}", *pigments)
    for place, pigments in enumerate([
        (("#2a3270", 18), ("#4f9fe0", 74)),  (("#363679", 18), ("#59a6e3", 74)),
        (("#453a80", 54), ("#63ade6", 74)),  (("#583e83", 54), ("#6db4e8", 75)),
        (("#6e4283", 90), ("#77bbea", 75)),  (("#87477f", 90), ("#82c2ec", 75)),
        (("#a14f78", 131), ("#8dc8ee", 117)), (("#bc5a6d", 131), ("#98cef0", 117)),
        (("#d56c5f", 167), ("#a3d4f2", 117)), (("#e98553", 209), ("#aedaf3", 153)),
        (("#f5a352", 215), ("#b9e0f4", 153)),
    ])
]  # fmt: skip
WATER: Final = _themed("water", ("#10233c", 17), ("#e2f2f8", 195))
"""The nearest of the sea, on which text can be read."""
WAVES: Final = [
    _themed("water-far", ("#2a5c94", 25), ("#3a94d0", 32)),
    _themed("water-middle", ("#204a7c", 25), ("#50aad8", 38)),
    _themed("water-near", ("#183860", 24), ("#74c2e0", 74)),
]
SLOT: Final = _themed("slot", ("#0b1a2e", 233), ("#cde5f0", 153))
"""On the water, where a card may come."""
FOAM: Final = _themed("foam", ("#4f8fc8", 68), ("#d4f0fa", 195))
CLOUD: Final = _themed("cloud", ("#c9789a", 175), ("#f4fbff", 231))
STAR: Final = _themed("star", ("#a9a8d8", 146), ("#59a6e3", 74))
DECK: Final = _themed("deck", ("#271b17", 234), ("#e2dfda", 254))
"""The boards under the hand and the hold."""

KEEL: Final = define("keel", "#633c1c", 236)
"""Behind the marks of a hold, on a hull."""

VELVET: Final = (define("velvet", "#4a2f78", 54), define("velvet-dark", "#3d2666", 53))
"""Behind the parts of a treasure that are held; `HOLLOW` is where the others would go."""
HOLLOW: Final = (
    _themed("hollow", ("#17100f", 232), ("#cfcac2", 251)),
    _themed("hollow-dark", ("#1d1513", 233), ("#d6d2ca", 252)),
)

KIND_LIVERIES: Final[dict[Kind, str]] = {
    "crew": _livery("crew", [("#d9b27c", 180), ("#a9743c", 137), ("#6b4724", 94), ("#33262a", 235), ("#1f181c", 16)]),
    "permanent": _livery(
        "permanent", [("#a8ccb4", 151), ("#6c9c82", 72), ("#3c6250", 65), ("#16332f", 23), ("#1f181c", 16)]
    ),
    "special": _livery(
        "special", [("#b4bcf0", 147), ("#7d86d0", 104), ("#484f94", 60), ("#1e2350", 17), ("#1f181c", 16)]
    ),
}
PORTRAIT_LIVERIES: Final = [
    _livery(f"portrait{seat}", [*LIVERIES[f"seat{seat}"][:3], *LIVERIES[f"seat{seat}"][2::2]]) for seat in range(6)
]
"""A seat's colours on a lighter ground, against which a black hat shows."""
