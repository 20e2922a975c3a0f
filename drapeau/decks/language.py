"""The card language in a deck file: its grammar, its parser, and the powers that would spoil a game.

Where a word may be left out, the first one that the grammar lists is meant.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Literal, TypeAlias, cast, get_args

from msgspec import Struct

from drapeau.cards import PARTS
from drapeau.decks.fields import Faults, as_id, as_key, as_number, hint, read_answer, read_number, read_word, shown
from drapeau.decks.shorthand import NAMED_EFFECTS
from drapeau.powers import Do, Fight, Per, Pick, Role, Stunt, Threat, What, When, Who

Slot: TypeAlias = Literal["effect", "pirate", "permanent", "fight"]
"""Where powers are written: a special's `effect`, a pirate's or a permanent's `power`, or a card's `fight`."""


class Usage(Struct, frozen=True):
    """What a verb takes."""

    what: tuple[What, ...]
    who: tuple[Who, ...]
    pick: tuple[Pick, ...] = ()
    counts: bool = False


_RIVALS: Final[tuple[Who, ...]] = ("a-pirate", "enemy", "flag", "left", "right", "others", "enemy-allies")
_ANYONE: Final[tuple[Who, ...]] = ("you", *_RIVALS, "everyone")
_HIDDEN: Final[tuple[What, ...]] = ("card", "treasure")

USAGES: Final[Mapping[Do, Usage]] = {
    "draw": Usage(_HIDDEN, _ANYONE, counts=True),
    "salvage": Usage(_HIDDEN, _ANYONE, counts=True),
    "take": Usage((*_HIDDEN, "permanent"), _RIVALS, ("random", "you", "owner"), counts=True),
    "give": Usage(_HIDDEN, _RIVALS, ("owner", "random"), counts=True),
    "discard": Usage((*_HIDDEN, "permanent"), _ANYONE, ("owner", "random", "you"), counts=True),
    "swap": Usage(_HIDDEN, _RIVALS, counts=True),
    "look": Usage((*_HIDDEN, "island"), _RIVALS),
    "pass-left": Usage(_HIDDEN, ("everyone",), ("owner", "random"), counts=True),
    "pass-right": Usage(_HIDDEN, ("everyone",), ("owner", "random"), counts=True),
    "stall": Usage((), (*_RIVALS, "you", "everyone")),
    "seize-flag": Usage((), ("you",)),
    "duel": Usage((), _RIVALS, ("random", "you")),
    "board": Usage((), _RIVALS),
    "act-again": Usage((), ("you",), counts=True),
}
PERMANENT_PICKS: Final[Mapping[Do, tuple[Pick, ...]]] = {"take": ("you", "owner"), "discard": ("owner", "you")}
"""Permanents lie face up, so none is picked at random."""

_SHIP: Final[tuple[When, ...]] = (
    "each-turn", "you-pass", "you-attack", "you-are-attacked", "you-flee", "enemy-flees", "you-stay-out",
    "you-win", "you-lose",
)  # fmt: skip
MOMENTS: Final[Mapping[Slot, tuple[When, ...]]] = {
    "effect": ("played",),
    "pirate": _SHIP,
    "permanent": ("laid", *_SHIP),
    "fight": ("turned", "you-win", "you-lose"),
}
"""A ship's effects must name their moment."""
AFTER_FIGHT: Final[tuple[When, ...]] = ("turned", "you-win", "you-lose")
"""The moments that `in` and `as` can narrow."""
BEFORE_FIGHT: Final[tuple[When, ...]] = ("you-attack", "you-are-attacked")
"""Those that `in` alone can narrow."""

COUNTS: Final = range(1, 10)
AMOUNTS: Final = range(-99, 100)
WORTHS: Final = range(100)
LIMITS: Final[Mapping[str, range]] = {"hold": range(1, 7), "permanents": range(1, 6)}
POWER_LIMIT: Final = 8
"""In one list."""


def reachable(who: Who, when: When) -> bool:
    """Whether a word stands for anyone at a moment: only a special names a target, and only a fight has an enemy."""
    if who == "a-pirate":
        return when == "played"
    if who == "enemy":
        return when in (*BEFORE_FIGHT, *AFTER_FIGHT, "you-flee", "enemy-flees")
    return who != "enemy-allies" or when in AFTER_FIGHT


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
    if do == "act-again" and when in ("you-are-attacked", "you-flee", "you-stay-out"):
        faults.add("not-your-turn", where, when=when)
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


_HEADS: Final[Mapping[Slot, tuple[str, ...]]] = {
    "effect": ("do",),
    "pirate": ("do", "add", "prevent", "hold", "permanents"),
    "permanent": ("do", "add", "prevent", "hold", "permanents"),
    "fight": ("do", "add", "worth"),
}
"""The keys that say which kind of power a table is."""
_WHO: Final = {"from": "who", "to": "who", "of": "who", "for": "who"}
POWER_KEYS: Final = (
    "when", "in", "as", "do", "count", "what", "who", "pick", "prize", "no_flight",
    "add", "worth", "per", "prevent", "discard", "hold", "permanents", *_WHO,
)  # fmt: skip
COPY: Final = "highest-enemy-card"

Table = dict[str, Any]


def read_powers(slot: Slot, typed: object, where: str, faults: Faults) -> list[Table | str]:
    """One table or a list of them, as a list. Among a special's, a named effect stays a name."""
    if not isinstance(typed, list):
        typed, places = [typed], [where]
    elif len(typed) > POWER_LIMIT:
        faults.add("too-many-powers", where, limit=POWER_LIMIT)
        return []
    else:
        places = [f"{where}[{number}]" for number in range(1, len(typed) + 1)]
    powers = [_read_power(slot, each, place, faults) for each, place in zip(typed, places, strict=True)]
    return [power for power in powers if power]


def _read_power(slot: Slot, typed: object, where: str, faults: Faults) -> Table | str | None:
    if slot == "effect" and isinstance(typed, str):
        if as_id(typed) in NAMED_EFFECTS:
            return as_id(typed)
        faults.add("unknown-effect", where, found=shown(typed), **hint(as_id(typed), list(NAMED_EFFECTS)))
        return None
    if not isinstance(typed, dict):
        faults.add("not-a-table", where)
        return None
    before = len(faults)
    reader = _Reader(slot, typed, where, faults)
    head = next((key for key in _HEADS[slot] if key in reader.typed), None)
    if head is None:
        faults.add("no-verb", where, choices=", ".join(_HEADS[slot]))
        return None
    if head == "do":
        understood = reader.verb()
    elif head == "prevent":
        understood = reader.guard()
    else:
        understood = reader.limit(head) if head in LIMITS else reader.bonus(head)
    if understood:
        reader.refuse_the_rest()
    if len(faults) == before:
        check_power(reader.table, where, faults)
    return {key: reader.table[key] for key in POWER_KEYS if key in reader.table} if len(faults) == before else None


class _Reader:
    """Reads the keys of one power into `table`. Each kind's method says whether the keys left over can be judged."""

    def __init__(self, slot: Slot, typed: dict[Any, Any], where: str, faults: Faults) -> None:
        self.slot, self.where, self.faults = slot, where, faults
        self.typed: Table = {}
        self.table: Table = {}
        self._asked: list[str] = []
        for spelled, content in typed.items():
            key = as_key(str(spelled))
            key = _WHO.get(key, key)
            if key in self.typed:
                faults.add("key-twice", where, key=key)
            self.typed[key] = content

    def verb(self) -> bool:
        verbs, stunts = get_args(Do), get_args(Stunt)
        do = self._word("do", verbs + stunts if self.slot == "fight" else verbs, verbs + stunts)
        if do in stunts:
            self._word("when", ("turned",), get_args(When), optional=True)
            self.table.pop("when", None)
            self._stance(("duel",) if do == "reverse" else ("boarding",))
            if do != "reverse":
                self._count()
            return True
        when = self._word("when", MOMENTS[self.slot], get_args(When), self.slot in ("effect", "fight"))
        if do is None or when is None:
            return False
        if when == "played":
            del self.table["when"]
        self._objects(cast("Do", do), cast("When", when))
        if when in AFTER_FIGHT:
            self._stance(get_args(Fight))
        elif when in BEFORE_FIGHT and self._word("in", get_args(Fight), (), optional=True) == "any":
            del self.table["in"]
        return True

    def bonus(self, head: str) -> bool:
        self._asked.append(head)
        typed, where = self.typed[head], f"{self.where}.{head}"
        if head == "worth" and isinstance(typed, str) and as_number(typed) is None:
            self.table[head] = read_word(typed, (COPY,), (), where, self.faults)
            self._stance(("boarding",))
            return True
        self.table[head] = read_number(typed, AMOUNTS if head == "add" else WORTHS, where, self.faults)
        per = self._word("per", get_args(Per), (), optional=True)
        if "per" not in self.typed:
            per = None
            del self.table["per"]
        if self.slot != "fight" and self._word("who", ("you", "enemy"), get_args(Who), optional=True) == "you":
            del self.table["who"]
        self._stance(("boarding",) if per in ("ally", "enemy-ally") else get_args(Fight))
        return True

    def guard(self) -> bool:
        threat = self._word("prevent", get_args(Threat), ())
        if self.slot == "permanent" and threat != "ally-loot":
            self._flag("discard")
        return True

    def limit(self, head: str) -> bool:
        self._asked.append(head)
        self.table[head] = read_number(self.typed[head], LIMITS[head], f"{self.where}.{head}", self.faults)
        return True

    def refuse_the_rest(self) -> None:
        for key in self.typed:
            if key not in self._asked:
                guess = hint(key, self._asked) | ({"choices": ", ".join(self._asked)} if key in POWER_KEYS else {})
                self.faults.add("unknown-key", self.where, key=shown(key), **guess)

    def _objects(self, do: Do, when: When) -> None:
        usage = USAGES[do]
        what = self._word("what", usage.what, get_args(What)) if usage.what else None
        if usage.counts:
            self._count()
        for_flag = do == "duel" and self._word("prize", ("treasure", "flag"), (), optional=True) == "flag"
        if not for_flag:
            self.table.pop("prize", None)
        whom: list[Who] = [who for who in usage.who if reachable(who, when)]
        whom = ["flag"] if for_flag else ["you"] if what == "island" else whom
        self._word("who", whom, get_args(Who), for_flag or whom[0] in ("you", "a-pirate", "enemy", "everyone"))
        picks = () if for_flag else PERMANENT_PICKS[do] if what == "permanent" else usage.pick
        if picks and (do == "give" or self.table.get("who") == "you") and as_id(shown(self.typed.get("pick"))) == "you":
            self.typed["pick"] = "owner"  # The card is one's own.
        if picks:
            self._word("pick", picks, get_args(Pick), optional=True)
        if do == "board":
            self._flag("no_flight")

    def _stance(self, fights: Sequence[str]) -> None:
        """`in` and `as`, each left out of the table when it is `any`."""
        if isinstance(typed := self.typed.get("in"), str) and as_id(typed) == "any":
            del self.typed["in"]
        role = self._word("as", get_args(Role), (), optional=True)
        in_boardings = role in IN_BOARDINGS_ONLY or self.table.get("who") in IN_BOARDINGS_ONLY
        if in_boardings and "in" not in self.typed and "boarding" in fights:
            fights = ("boarding",)
        self._word("in", fights, get_args(Fight), optional=True)
        for key in ("in", "as"):
            if self.table.get(key) == "any":
                del self.table[key]

    def _word(self, key: str, allowed: Sequence[str], known: Sequence[str], optional: bool = False) -> str | None:
        self._asked.append(key)
        if key in self.typed:
            self.table[key] = read_word(self.typed[key], allowed, known, f"{self.where}.{key}", self.faults)
        elif optional:
            self.table[key] = allowed[0]
        else:
            self.faults.add("missing-key", self.where, key=key, choices=", ".join(allowed))
        return self.table.get(key)

    def _count(self) -> None:
        self._asked.append("count")
        self.table["count"] = read_number(self.typed.get("count", 1), COUNTS, f"{self.where}.count", self.faults)

    def _flag(self, key: str) -> None:
        self._asked.append(key)
        if read_answer(self.typed.get(key, False), f"{self.where}.{key}", self.faults):
            self.table[key] = True
