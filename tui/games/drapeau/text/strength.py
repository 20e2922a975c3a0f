"""What each side of a fight is known to be worth, the powers that make it so, and what is at stake."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from drapeau import strength
from drapeau.cards import Deck
from drapeau.powers import Bonus, Power, When
from drapeau.preview import masked_state
from drapeau.state import Boarding, Share
from drapeau.views import PublicView
from tui.games.drapeau.text.cards import common_powers, is_rally_rule, pirate_combat, power_text, rule_text, signed
from tui.games.drapeau.text.lookups import SIDES, DrapeauPerspective, source_list, source_name


def sentences(*said: str) -> str:
    return " ".join(filter(None, said))


def beyond_combat(perspective: DrapeauPerspective, shares: Iterable[Share]) -> list[Share]:
    """A boarding's shares without the pirates' plain combat values, which need no explaining."""
    deck = perspective.table.deck
    return [
        replace(share, amount=amount)
        for share in _added_up(shares)
        if (amount := share.amount - (_is_pirates_own(perspective, share) and pirate_combat(deck, share.source)))
    ]


def shares_text(perspective: DrapeauPerspective, shares: Iterable[Share]) -> str:
    """`+1 for Léa (Sabre)`."""
    words = perspective.words
    return ", ".join(
        words(
            "drapeau-share-enemy" if share.to_enemy else "drapeau-share",
            source=source_name(perspective, share.source),
            amount=signed(words, share.amount),
            name=perspective.name(share.seat),
        )
        for share in _added_up(shares)
    )


def by_source(perspective: DrapeauPerspective, shares: Iterable[Share], named: bool = False) -> str:
    """`Cannons +4, Netting +4`, whoever has them, then what the rule on allies gives; if `named`, to which captain."""
    words, deck, ruled = perspective.words, perspective.table.deck, []
    each_ally = sum(power.amount for power in common_powers(deck) if is_rally_rule(power))
    amounts: Counter[str] = Counter()
    for share in shares:
        allies = _allies_counted(deck, share, each_ally)
        if allies:
            said = words("drapeau-share-rally", amount=signed(words, share.amount), count=allies)
            ruled.append(f"{perspective.name(share.seat)} {said}" if named else said)
        else:
            amounts[_cause(perspective, share)] += share.amount
    return ", ".join([*(f"{cause} {signed(words, amount)}" for cause, amount in amounts.items()), *ruled])


def _allies_counted(deck: Deck, share: Share, each_ally: int) -> int:
    """How many allies make up a share that comes from the rule on allies alone; 0 for any other share."""
    if not (each_ally and share.source in deck.pirates and share.per == "enemy-ally" and not share.to_enemy):
        return 0
    own = [power for power in deck.pirates[share.source].powers if isinstance(power, Bonus) and power.per == share.per]
    return share.amount // each_ally if len(own) == 1 else 0


def _cause(perspective: DrapeauPerspective, share: Share) -> str:
    """A bonus that every pirate has is named after what it counts, since it is no pirate's own."""
    deck = perspective.table.deck
    if share.per and share.source in deck.pirates:
        common = [power.per for power in common_powers(deck) if isinstance(power, Bonus)]
        if share.per in common:
            return perspective.words("drapeau-share-for", per=share.per)
    return source_name(perspective, share.source)


def totals(perspective: DrapeauPerspective, table: PublicView, joined: bool = False) -> str:
    """Both totals of the boarding on a table, real or foreseen, each with the powers that count in it."""
    words, boarding = perspective.words, table.boarding
    assert boarding is not None
    assert table.totals is not None
    shares, said = beyond_combat(perspective, strength.boarding_shares(masked_state(table), boarding)), {}
    for side, total in zip(SIDES, table.totals, strict=True):
        powers = by_source(
            perspective, [each for each in shares if (boarding.side_of(each.seat) == side) != each.to_enemy]
        )
        said[str(side)] = words("drapeau-total-with", total=total, powers=powers) if powers else str(total)
    return words(f"drapeau-preview-totals{'-joined' * joined}", **said)


def powers_of_rally(perspective: DrapeauPerspective, table: PublicView) -> str:
    """The captains' bonuses that will grow as allies join."""
    assert table.boarding is not None
    words, common = perspective.words, common_powers(table.deck)
    own = [
        words(
            "drapeau-preview-per-ally",
            source=source_name(perspective, source),
            name=perspective.name(stance.enemy if bonus.to_enemy else stance.seat),
            amount=signed(words, bonus.amount * copies),
            other=perspective.name(stance.seat if bonus.per == "ally" else stance.enemy),
        )
        for stance in strength.stances(table.boarding)[:2]
        for (source, bonus), copies in Counter(table.abilities(stance.seat).bonuses[stance.post]).items()
        if _counts_allies(bonus) and not (source in table.deck.pirates and bonus in common)
    ]
    return sentences(rule_of_rally(perspective), *own) if len(table.ships) > 2 else ""


def rule_of_rally(perspective: DrapeauPerspective) -> str:
    """Such bonuses, if every pirate has them."""
    return rule_text(perspective.words, list(filter(_counts_allies, common_powers(perspective.table.deck))))


def _counts_allies(power: Power) -> bool:
    return isinstance(power, Bonus) and power.per in ("ally", "enemy-ally")


def powers_at(perspective: DrapeauPerspective, seat: int, when: When) -> str:
    """The powers of a ship that a moment sets off, each with its name."""
    effects = perspective.table.abilities(seat).effects.get(when, ())
    return " ".join(
        quoted(perspective, seat, source, power_text(perspective.words, effect), copies)
        for (source, effect), copies in Counter(effects).items()
    )


def quoted(perspective: DrapeauPerspective, seat: int, source: str, text: str, copies: int = 1) -> str:
    """A power's wording, which says "you" to its owner, with whose it is."""
    return perspective.words(
        "drapeau-power", name=perspective.name(seat), source=source_list(perspective, [source] * copies), text=text
    )


def goods(perspective: DrapeauPerspective, seat: int) -> str:
    """What could be looted from a ship."""
    words, ship = perspective.words, perspective.table.ships[seat]
    counts = {"treasure": ship.hold_size, "permanent": len(ship.permanents)}
    found = [words(f"drapeau-cards-{what}", count=count) for what, count in counts.items() if count]
    return words.join(found) or words("drapeau-nothing")


def boarding_stakes(perspective: DrapeauPerspective, boarding: Boarding, seat: int) -> str:
    """What one captain stands to win and to lose."""
    enemy = boarding.defender if seat == boarding.attacker else boarding.attacker
    return perspective.words(
        "drapeau-preview-stakes",
        name=perspective.name(enemy),
        theirs=goods(perspective, enemy),
        yours=goods(perspective, seat),
    )


def _added_up(shares: Iterable[Share]) -> list[Share]:
    amounts: Counter[Share] = Counter()
    for share in shares:
        amounts[replace(share, amount=0)] += share.amount
    return [replace(share, amount=amount) for share, amount in amounts.items()]


def _is_pirates_own(perspective: DrapeauPerspective, share: Share) -> bool:
    return share.source in perspective.table.deck.pirates and not (share.to_enemy or share.per)
