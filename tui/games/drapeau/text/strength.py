"""What each side of a fight is known to be worth, the powers that make it so, and what is at stake."""

from collections import Counter
from collections.abc import Container, Iterable

from msgspec.structs import replace

from drapeau import strength
from drapeau.powers import Bonus, Post, When, applies
from drapeau.state import Share
from drapeau.views import PublicView
from tui.games.drapeau.text.cards import effect_clause, is_figure, signed
from tui.games.drapeau.text.lookups import DrapeauPerspective, source_list, source_name


def sentences(*said: str) -> str:
    return " ".join(filter(None, said))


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


def bonuses(perspective: DrapeauPerspective, shares: Iterable[Share]) -> str:
    """`Cannons +4, Netting +4`: what a boarding's totals owe to anything but the pirates' own figures."""
    pirates, amounts = perspective.table.deck.pirates, Counter[str]()
    for share in shares:
        powers = pirates[share.source].powers if share.source in pirates else None
        if powers is None or share.per or not all(is_figure(p) for p in powers if type(p) is Bonus and not p.per):
            amounts[source_name(perspective, share.source)] += share.amount
    return ", ".join(f"{source} {signed(perspective.words, amount)}" for source, amount in amounts.items())


def totals(perspective: DrapeauPerspective, table: PublicView) -> str:
    """Both totals of the boarding on a table, real or foreseen."""
    assert table.totals is not None
    return perspective.words("drapeau-preview-totals", attack=table.totals[0], defence=table.totals[1])


def powers_of_rally(perspective: DrapeauPerspective, table: PublicView) -> str:
    """The captains' bonuses that will grow as allies join."""
    assert table.boarding is not None
    said = [
        perspective.words(
            "drapeau-preview-per-ally",
            name=perspective.name(stance.enemy if bonus.to_enemy else stance.seat),
            amount=signed(perspective.words, bonus.amount * copies),
            other=perspective.name(stance.seat if bonus.per == "ally" else stance.enemy),
        )
        for stance in strength.stances(table.boarding)[:2]
        for (_, bonus), copies in Counter(table.abilities(stance.seat).bonuses[stance.post]).items()
        if bonus.per in ("ally", "enemy-ally")
    ]
    return sentences(*said) if len(table.ships) > 2 else ""


def powers_at(
    perspective: DrapeauPerspective, seat: int, when: When, post: Post | None = None, but: Container[str] = ()
) -> str:
    """What a ship's powers would do at a moment, each with its name. A rival's are quoted, since they say "you"."""
    words, effects = perspective.words, perspective.table.abilities(seat).effects.get(when, ())
    key = "drapeau-preview-power" if seat == perspective.table.seat else "drapeau-preview-their-power"
    return " ".join(
        words(
            key,
            when=when,
            name=perspective.name(seat),
            source=source_list(perspective, [source] * copies),
            effect=effect_clause(words, effect),
        )
        for (source, effect), copies in Counter(effects).items()
        if source not in but and (post is None or applies(effect, post))
    )


def goods(perspective: DrapeauPerspective, seat: int) -> str:
    """What could be looted from a ship."""
    words, ship = perspective.words, perspective.table.ships[seat]
    counts = {"treasure": ship.hold_size, "permanent": len(ship.permanents)}
    found = [words(f"drapeau-cards-{what}", count=count) for what, count in counts.items() if count]
    return words.join(found) or words("drapeau-empty-ship")


def _added_up(shares: Iterable[Share]) -> list[Share]:
    amounts: Counter[Share] = Counter()
    for share in shares:
        amounts[replace(share, amount=0)] += share.amount
    return [replace(share, amount=amount) for share, amount in amounts.items()]
