"""Oriflamme in words: this module fits the presenter protocol."""

from oriflamme.cards import ROUNDS
from tui.games.oriflamme.text.cards import OriflammePerspective
from tui.games.oriflamme.text.descriptions import cards, describe, landmarks, memory
from tui.games.oriflamme.text.narration import tell
from tui.games.oriflamme.text.prompts import prompt
from tui.games.oriflamme.text.recap import last_turn, recap
from tui.table.presenter import letter

__all__ = [
    "cards",
    "describe",
    "has_overview",
    "landmarks",
    "last_turn",
    "memory",
    "planning",
    "prompt",
    "recap",
    "status",
    "tell",
    "verdict",
]


def status(perspective: OriflammePerspective) -> str:
    step = perspective.table.step
    phase = step if step in ("place", "over") else "resolve"
    return perspective.words(f"oriflamme-status-{phase}", round=perspective.table.round, rounds=ROUNDS)


def has_overview(perspective: OriflammePerspective) -> bool:
    return False


def planning(perspective: OriflammePerspective) -> None:
    return None


def verdict(perspective: OriflammePerspective) -> list[str]:
    words, table, winners = perspective.words, perspective.table, perspective.table.winners
    best = table.influence[winners[0]]
    names = words.join([perspective.name(seat) for seat in winners])
    said = [words("oriflamme-results-winner", names=names, count=len(winners), influence=best)]
    tied = [seat for seat, influence in enumerate(table.influence) if influence == best]
    if len(tied) > 1:
        mark = perspective.name if words.spoken else letter
        counts = ", ".join(f"{mark(seat)} {table.cards_in_line[seat]}" for seat in tied)
        said.append(words("oriflamme-results-tie" if len(winners) == 1 else "oriflamme-results-shared", counts=counts))
    return said
