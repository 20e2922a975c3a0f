"""Reads powers as a deck file spells them, checks them against the grammar, and gives their canonical tables."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, cast, get_args

from drapeau.cards import EFFECTS
from drapeau.decks import grammar, soundness
from drapeau.decks.faults import Faults
from drapeau.decks.fields import read_answer, read_number, read_word
from drapeau.decks.grammar import Slot as Slot
from drapeau.decks.spelling import as_id, as_key, as_number, hint, shown
from drapeau.powers import Do, Fight, Per, Pick, Role, Stunt, Threat, What, When, Who

_HEADS: Final[Mapping[Slot, tuple[str, ...]]] = {
    "effect": ("do",),
    "pirate": ("do", "add", "prevent", "hold", "permanents"),
    "permanent": ("do", "add", "prevent", "hold", "permanents"),
    "fight": ("do", "add", "worth"),
}
"""The keys that say which kind of power a table is."""
_WHO: Final = {"from": "who", "to": "who", "of": "who", "for": "who"}
POWER_KEYS: Final = (
    "when", "in", "as", "do", "count", "what", "who", "pick", "no_flight",
    "add", "worth", "per", "prevent", "discard", "hold", "permanents", *_WHO,
)  # fmt: skip
COPY: Final = "highest-enemy-card"

Table = dict[str, Any]


def read_powers(slot: Slot, typed: object, where: str, faults: Faults) -> list[Table | str]:
    """One table or a list of them, as a list. Among a special's, a named effect stays a name."""
    if not isinstance(typed, list):
        typed, places = [typed], [where]
    elif len(typed) > grammar.POWER_LIMIT:
        faults.add("too-many-powers", where, limit=grammar.POWER_LIMIT)
        return []
    else:
        places = [f"{where}[{number}]" for number in range(1, len(typed) + 1)]
    powers = [_read_power(slot, each, place, faults) for each, place in zip(typed, places, strict=True)]
    return [power for power in powers if power]


def _read_power(slot: Slot, typed: object, where: str, faults: Faults) -> Table | str | None:
    if slot == "effect" and isinstance(typed, str):
        if as_id(typed) in EFFECTS:
            return as_id(typed)
        faults.add("unknown-effect", where, found=shown(typed), **hint(as_id(typed), EFFECTS))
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
        understood = reader.limit(head) if head in grammar.LIMITS else reader.bonus(head)
    if understood:
        reader.refuse_the_rest()
    if len(faults) == before:
        soundness.check_power(reader.table, where, faults)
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
        when = self._word("when", grammar.MOMENTS[self.slot], get_args(When), self.slot in ("effect", "fight"))
        if do is None or when is None:
            return False
        if when == "played":
            del self.table["when"]
        self._objects(cast("Do", do), cast("When", when))
        if when in grammar.AFTER_FIGHT:
            self._stance(get_args(Fight))
        return True

    def bonus(self, head: str) -> bool:
        self._asked.append(head)
        typed, where = self.typed[head], f"{self.where}.{head}"
        if head == "worth" and isinstance(typed, str) and as_number(typed) is None:
            self.table[head] = read_word(typed, (COPY,), (), where, self.faults)
            self._stance(("boarding",))
            return True
        self.table[head] = read_number(typed, grammar.AMOUNTS if head == "add" else grammar.WORTHS, where, self.faults)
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
        self.table[head] = read_number(self.typed[head], grammar.LIMITS[head], f"{self.where}.{head}", self.faults)
        return True

    def refuse_the_rest(self) -> None:
        for key in self.typed:
            if key not in self._asked:
                guess = hint(key, self._asked) | ({"choices": ", ".join(self._asked)} if key in POWER_KEYS else {})
                self.faults.add("unknown-key", self.where, key=shown(key), **guess)

    def _objects(self, do: Do, when: When) -> None:
        usage = grammar.USAGES[do]
        what = self._word("what", usage.what, get_args(What)) if usage.what else None
        if usage.counts:
            self._count()
        reachable = [who for who in usage.who if grammar.reachable(who, when)]
        self._word("who", reachable, get_args(Who), reachable[0] in ("you", "a-pirate", "enemy", "everyone"))
        picks = grammar.PERMANENT_PICKS[do] if what == "permanent" else usage.pick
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
        in_boardings = role in soundness.IN_BOARDINGS_ONLY or self.table.get("who") in soundness.IN_BOARDINGS_ONLY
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
        self.table["count"] = read_number(
            self.typed.get("count", 1), grammar.COUNTS, f"{self.where}.count", self.faults
        )

    def _flag(self, key: str) -> None:
        self._asked.append(key)
        if read_answer(self.typed.get(key, False), f"{self.where}.{key}", self.faults):
            self.table[key] = True
