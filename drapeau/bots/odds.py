"""The odds of a duel, given the cards that cannot be in a rival's hand."""

from collections.abc import Iterable

from drapeau.bots.duel_model import Face
from drapeau.bots.profile import Profile
from drapeau.duel import tie_winner
from drapeau.state import State
from drapeau.strength import duel_stances, margin


class Odds:
    """One pirate's count of the cards. Each table is worked out when it is first needed."""

    def __init__(self, profile: Profile, gone: Iterable[str] = ()) -> None:
        self._profile, self._gone = profile, gone
        self._unseen: dict[Face, float] | None = None
        self._tables: dict[tuple[int, int], dict[Face, tuple[float, float]]] = {}

    def sides(self, state: State, defender: int, cards: Iterable[str]) -> list[tuple[float, float]]:
        """For each card of the pirate whose turn it is, the chances that the defender's counts as lower, and higher."""
        profile, key = self._profile, terms(state, defender)
        if self._unseen is None:
            copies = {name: float(card.copies) for name, card in profile.cards.items()}
            for name in self._gone:
                copies[name] -= 1
            self._unseen = profile.by_face(profile.defence_faces, copies)
        if key not in self._tables:
            self._tables[key] = profile.duel_odds(self._unseen, *key)
        table = self._tables[key]
        return [table[profile.attack_faces[card]] for card in cards]

    def outcomes(self, state: State, defender: int, cards: Iterable[str]) -> list[tuple[float, float]]:
        """For each card, the chances that an attacker who calls the likelier side wins, and loses."""
        favoured = tie_winner(state, state.turn, defender)
        return [
            (1 - min(sides), min(sides))
            if favoured == state.turn
            else (max(sides), min(sides) if favoured is None else 1 - max(sides))
            for sides in self.sides(state, defender, cards)
        ]


def terms(state: State, defender: int) -> tuple[int, int]:
    """What the ships give the attacker in a duel, and how many cards the defender chooses among, up to four."""
    attack, defence = duel_stances(state.turn, defender)
    choice = len(state.hands[defender]) + len(state.laid[defender])
    return margin(state, attack) - margin(state, defence), min(choice, 4)
