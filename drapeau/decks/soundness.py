"""Powers that are well spelt but would spoil a game: they never apply, could loop, or keep a pirate from winning."""

from collections.abc import Mapping, Sequence
from typing import Any

from drapeau.cards import PARTS
from drapeau.decks.faults import Faults

IN_BOARDINGS_ONLY = ("captain", "ally", "attacking-side", "defending-side", "enemy-allies")
_MOST_REGAINED = 1
"""The Treasure cards that any pirate's action can bring in, after what happens each turn."""


def check_power(power: Mapping[str, Any], where: str, faults: Faults) -> None:
    """Check one power, given as its canonical table."""
    do, when = power.get("do"), power.get("when")
    for word in (power.get("as"), power.get("who")):
        if power.get("in") == "duel" and word in IN_BOARDINGS_ONLY:
            faults.add("never-applies", where, found=word)
    # A fight that a power starts could set that power off again. An action lost on every turn is never played.
    if (do in ("duel", "board") and when) or (do == "stall" and when in ("each-turn", "you-pass")):
        faults.add("could-loop", where, do=do, when=when)
    if power.get("hold", PARTS) < PARTS:
        faults.add("hold-too-small", where, found=power["hold"], needed=PARTS)


def check_pirate(powers: Sequence[Mapping[str, Any]], where: str, faults: Faults) -> None:
    """A pirate must be able to end a turn with a complete treasure. A permanent, by contrast, need not be laid."""
    lost = 0
    for power in powers:
        if power.get("when") == "each-turn" and power.get("what") == "treasure":
            do, own = power["do"], power["who"] in ("you", "everyone")
            if do == "give" or (do == "discard" and own):
                lost += power["count"]
            elif do == "take" or (do in ("draw", "salvage") and own):
                lost = max(0, lost - power["count"])
    if lost > _MOST_REGAINED:
        faults.add("hold-drained", where, count=lost)
