"""What each card does. A new card is a class in its box's module, and a case here."""

from collections.abc import Mapping
from typing import Any, Final, assert_never

from oriflamme.abilities import ablaze, alliance, base
from oriflamme.abilities.ability import Ability, Attack, Snare
from oriflamme.cards import ALL_CARDS, Card


def _ability(card: Card) -> type[Ability[Any]]:
    match card:
        case "archer":
            return base.Archer
        case "soldier":
            return Attack
        case "spy":
            return base.Spy
        case "heir":
            return base.Heir
        case "lord":
            return base.Lord
        case "shapeshifter":
            return base.Shapeshifter
        case "assassination":
            return base.Assassination
        case "decree":
            return base.Decree
        case "conspiracy":
            return base.Conspiracy
        case "ambush" | "trap" | "extortion":
            return Snare
        case "apothecary":
            return ablaze.Apothecary
        case "cutthroat":
            return ablaze.Cutthroat
        case "felon":
            return ablaze.Felon
        case "prince":
            return ablaze.Prince
        case "twin":
            return ablaze.Twin
        case "queen":
            return ablaze.Queen
        case "schemer":
            return ablaze.Schemer
        case "bribery":
            return ablaze.Bribery
        case "impersonation":
            return ablaze.Impersonation
        case "plot":
            return ablaze.Plotting
        case "deserter":
            return alliance.Deserter
        case "judge":
            return alliance.Judge
        case "diplomat":
            return alliance.Diplomat
        case "empress":
            return alliance.Empress
        case "fanatic":
            return alliance.Fanatic
        case "informer":
            return alliance.Informer
        case "infiltration":
            return alliance.Infiltration
        case "rebellion":
            return alliance.Rebellion
        case "deal":
            return alliance.Deal
        case _:
            assert_never(card)


ABILITIES: Final[Mapping[Card, Ability[Any]]] = {card: _ability(card)(card) for card in ALL_CARDS}
