"""The table in words: things for the cursor to inspect, the memory aid, and the cards in play."""

from collections.abc import Sequence

from oriflamme.boxes import with_twin
from oriflamme.cards import ALL_CARDS, CHARACTERS
from oriflamme.score import by_card
from oriflamme.views import SeenPiece, could_be, known_in_hand, unseen
from tui.games.oriflamme.text.cards import (
    OriflammePerspective,
    card_arguments,
    card_list,
    card_name,
    explained,
    family_key,
    hand_key,
    hidden_cards,
    slot_key,
    stack_at,
    with_card,
)
from tui.table.presenter import Paragraph


def landmarks(perspective: OriflammePerspective) -> Sequence[str]:
    table = perspective.table
    return [
        *(slot_key(slot) for slot in range(1, len(table.line) + 1)),
        *(hand_key(card) for card in (perspective.view.hand if perspective.view else ())),
        *(family_key(seat) for seat in range(len(table.influence))),
        *(f"score:{seat}" for seat in range(len(table.influence)) if table.winners),
    ]


def describe(perspective: OriflammePerspective, key: str) -> str:
    kind, _, which = key.partition(":")
    if kind == "slot":
        return _slot(perspective, int(which))
    if kind == "family":
        return _family(perspective, int(which))
    if kind == "score":
        return score_by_card(perspective, int(which))
    return next(explained(perspective, card) for card in ALL_CARDS if card == which)


def score_by_card(perspective: OriflammePerspective, seat: int) -> str:
    """What each of a family's cards has brought it, and what it has lost to which cards, the largest first."""
    words = perspective.words
    gained, lost = (
        ", ".join(f"{card_name(words, card)} {sign}{amount}" for card, amount in counter.most_common())
        for counter, sign in zip(by_card(perspective.events, seat), "+-", strict=True)
    )
    said = words("oriflamme-score-gained", cards=gained) if gained else words("oriflamme-score-nothing")
    return f"{said} {words('oriflamme-score-lost', cards=lost)}" if lost else said


def _slot(perspective: OriflammePerspective, slot: int) -> str:
    words, table = perspective.words, perspective.table
    *covered, top = stack_at(perspective, slot)
    side = "up" if top.up else "known" if top.known else "down"
    said = [words("oriflamme-slot", slot=slot, name=perspective.name(top.seat), side=side, points=top.points)]
    if top.verdict:
        said.append(words("oriflamme-bears-verdict"))
    if top.owner is not None:
        said.append(words("oriflamme-bribed-from", name=perspective.name(top.owner)))
    if top.acts_from > table.round:
        said.append(words("oriflamme-resting"))
    if covered:
        said.append(words("oriflamme-covers", cards=", ".join(_covered(perspective, each) for each in covered[::-1])))
    if top.card is None and perspective.memory_aid:
        said.append(words("oriflamme-could-be", cards=card_list(perspective.words, could_be(table, top))))
    return with_card(perspective, said, top.card, explained(perspective, top.card) if top.card else "")


def _covered(perspective: OriflammePerspective, piece: SeenPiece) -> str:
    name = card_name(perspective.words, piece.card) if piece.card else perspective.words("oriflamme-hidden")
    name = perspective.words("oriflamme-covered-points", card=name, count=piece.points) if piece.points else name
    return perspective.words("oriflamme-with-verdict", card=name) if piece.verdict else name


def _family(perspective: OriflammePerspective, seat: int) -> str:
    words, table = perspective.words, perspective.table
    said = [
        words(
            "oriflamme-family",
            name=perspective.label(seat),
            influence=table.influence[seat],
            hand=table.hand_sizes[seat],
            line=sum(len(stack) for stack in table.line if stack[0].seat == seat),
            out=card_list(perspective.words, table.out[seat]),
        )
    ]
    said += [words(f"oriflamme-reserve-{kept.card}", points=kept.points) for kept in table.reserve if kept.seat == seat]
    if seat in table.waiting_twins:
        said.append(words("oriflamme-twin-waits"))
    if view := perspective.views.get(seat):
        said.append(words("oriflamme-aside", cards=card_list(perspective.words, view.aside)))
    return " ".join(said)


def memory(perspective: OriflammePerspective) -> list[Paragraph]:
    """Which cards each family can still have, and what everyone has learnt of where they are."""
    notes = [Paragraph(perspective.words("oriflamme-memory"), quiet=True)]
    return notes + [Paragraph(_remembered(perspective, seat), seat) for seat in range(len(perspective.table.influence))]


def cards(perspective: OriflammePerspective) -> list[Paragraph]:
    """What each of the ten cards does."""
    notes = []
    for kind in ("characters", "intrigues"):
        notes.append(Paragraph(perspective.words(f"oriflamme-cards-{kind}"), quiet=True))
        in_play = (
            card for card in with_twin(perspective.table.cards) if (card in CHARACTERS) == (kind == "characters")
        )
        notes += [Paragraph(explained(perspective, card)) for card in in_play]
    return notes


def _remembered(perspective: OriflammePerspective, seat: int) -> str:
    words, table = perspective.words, perspective.table
    if view := perspective.views.get(seat):
        return hidden_cards(perspective, view)
    hidden, in_hand = unseen(table, seat), known_in_hand(table, seat)
    facts = [
        words("oriflamme-memory-known", slot=slot, **card_arguments(perspective, piece.card))
        for slot, stack in enumerate(table.line, 1)
        for piece in stack
        if piece.known and piece.seat == seat
    ]
    if in_hand:
        facts.append(words("oriflamme-memory-in-hand", cards=card_list(perspective.words, in_hand)))
    if dealt := [card for card in hidden if (seat, card) in table.not_aside and card not in in_hand]:
        facts.append(words("oriflamme-memory-not-aside", cards=card_list(perspective.words, dealt)))
    listed = card_list(perspective.words, [card for card in hidden if (seat, card) not in table.not_aside])
    return words("oriflamme-memory-with", cards=listed, facts=" ".join(facts)) if facts else listed
