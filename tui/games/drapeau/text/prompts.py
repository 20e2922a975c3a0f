"""Drapeau Noir's questions, one for each step of the rules. Those of fights are apart."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Final, assert_never

from drapeau import events, triggers
from drapeau.actions import aim_of, aimed_effect
from drapeau.moves import Move, Verb
from drapeau.preview import masked_state, winning_moves
from drapeau.state import CardTransfer, Transfer
from drapeau.strength import Stance
from drapeau.turn import DRAWS
from drapeau.views import View
from tui.games.drapeau.text import beginner_tips, boardings, fight_prompts, previews
from tui.games.drapeau.text.cards import card_text
from tui.games.drapeau.text.descriptions import describe, explained, parts_held
from tui.games.drapeau.text.fight_prompts import with_cards
from tui.games.drapeau.text.lookups import (
    THREATS,
    DrapeauPerspective,
    ask,
    button,
    by_treasure,
    by_value,
    card_name,
    hand_key,
    is_first,
    offer,
    part_key,
    part_name,
    refusal,
    seen_key,
    ship_key,
    source_name,
    valued,
)
from tui.games.drapeau.text.strength import powers_at, sentences
from tui.table.prompts import Choice, Prompt


def which_action(perspective: DrapeauPerspective, view: View) -> Prompt:
    words, table = perspective.words, view.table
    steps: dict[Verb, Callable[[], Prompt]] = {
        "play": partial(_which_card, perspective, view, "play"),
        "lay": partial(_which_card, perspective, view, "lay"),
        "duel": partial(_which_ship, perspective, Move("duel")),
        "board": partial(_which_ship, perspective, Move("board")),
    }
    choices = [
        Choice(
            f"act:{verb}",
            words(f"drapeau-do-{verb}"),
            _about_action(perspective, verb),
            "" if any(move.verb == verb for move in view.legal) else _why_none(perspective, view, verb),
            then=then,
        )
        for verb, then in steps.items()
    ]
    complete = previews.is_complete(perspective)
    final, holder = complete and table.flag != view.seat, perspective.name(table.flag)
    detail = words("drapeau-preview-final", name=holder) if final else words("drapeau-do-pass-detail")
    choices.append(button(perspective, "pass", sentences(detail, powers_at(perspective, view.seat, "you-pass"))))
    if complete:
        return Prompt(ask(perspective, "act-final" if final else "act-complete", other=holder), choices, "pass")
    if table.extra_actions is None:
        return Prompt(ask(perspective, "act"), choices)
    return Prompt(ask(perspective, "act-again", count=table.extra_actions + 1), choices)


_FIRST_SIGN: Final[Mapping[Verb, type[events.Event]]] = {
    "play": events.SpecialPlayed, "lay": events.PermanentLaid, "duel": events.DuelBegan, "board": events.BoardingBegan,
}  # fmt: skip


def _about_action(perspective: DrapeauPerspective, verb: Verb) -> str:
    seat = perspective.table.seat
    ship, first = perspective.table.abilities(seat), int(is_first(perspective, _FIRST_SIGN[verb]))
    said = perspective.words(f"drapeau-do-{verb}-detail", count=ship.perks["permanents"], first=first)
    if verb not in ("duel", "board"):
        return said
    return sentences(
        said, powers_at(perspective, seat, "you-attack", "attacker" if verb == "board" else "duel-attacker")
    )


def _why_none(perspective: DrapeauPerspective, view: View, verb: Verb) -> str:
    """Why no move of a kind is legal: the rules' reason, if it is the same for each."""
    if verb == "duel" and not view.hand:
        return refusal(perspective, Move(verb, seat=_rivals(perspective)[0]))
    if verb in ("duel", "board"):
        return perspective.words(f"drapeau-cannot-{verb}")
    kind = "permanent" if verb == "lay" else "special"
    cards = [card for card in view.hand if view.table.deck.cards[card].kind == kind]
    reasons = {_why_not_card(perspective, view, verb, card) for card in cards}
    return reasons.pop() if len(reasons) == 1 else perspective.words(f"drapeau-cannot-{verb}")


def _why_not_card(perspective: DrapeauPerspective, view: View, verb: Verb, card: str) -> str:
    if any(move.verb == verb and move.card == card for move in view.legal):
        return ""
    return refusal(perspective, Move(verb, card))


def _which_card(perspective: DrapeauPerspective, view: View, verb: Verb) -> Prompt:
    choices = []
    for card in by_value(perspective, view.hand):
        move, printed = Move(verb, card), view.table.deck.cards[card]
        choice = Choice(hand_key(card), valued(perspective, card), explained(perspective, card))
        if why_not := _why_not_card(perspective, view, verb, card):
            choices.append(replace(choice, why_not=why_not))
        elif aim_of(printed) != "nothing":
            choices.append(replace(choice, then=partial(_which_ship, perspective, move)))
        else:
            detail = sentences(choice.detail, previews.overflow_by_special(perspective, card))
            choice = replace(choice, detail=detail, move=move)
            choices.append(_with_boarding_cards(perspective, choice, move))
    return Prompt(perspective.words(f"drapeau-ask-{verb}"), choices)


def _which_ship(perspective: DrapeauPerspective, action: Move) -> Prompt:
    card = card_name(perspective, action.card) if action.card else ""
    question = perspective.words(f"drapeau-ask-{'aim' if card else action.verb}", card=card)
    return Prompt(question, [_aim(perspective, action.verb, action.card, seat) for seat in _rivals(perspective)])


def _aim(perspective: DrapeauPerspective, verb: Verb, card: str, target: int) -> Choice:
    table, key, name = perspective.table, ship_key(target), perspective.name(target)
    move, permanents = Move(verb, card, target), table.ships[target].permanents
    if card and aim_of(table.deck.cards[card]) == "permanent" and permanents:
        if why_not := refusal(perspective, Move(verb, card, target, permanents[0])):
            return Choice(key, name, why_not=why_not)
        detail = sentences(describe(perspective, key), previews.blocking(perspective, target, "special"))
        return Choice(key, name, detail, then=partial(_which_permanent, perspective, move, permanents))
    choice = offer(perspective, move, key, name, partial(_preview, perspective, verb, card, target))
    return _with_boarding_cards(perspective, choice, move)


def _preview(perspective: DrapeauPerspective, verb: Verb, card: str, target: int) -> str:
    """A special that is aimed at a pirate to fight them is previewed as that fight."""
    effect = aimed_effect(perspective.table.deck.cards[card]) if card else None
    deed = effect.do if effect else verb
    if deed == "duel":
        said = previews.challenging(perspective, target, chosen=bool(effect and effect.pick == "you"))
    elif deed == "board":
        said = boardings.declaring(perspective, target, surprise=bool(effect and effect.no_flight))
    else:
        said = previews.aiming(perspective, card, target)
    threats = [THREATS[each] for each in (verb, deed) if each in THREATS]
    return sentences(said, previews.blocking(perspective, target, *threats))


def _with_boarding_cards(perspective: DrapeauPerspective, choice: Choice, move: Move) -> Choice:
    """A move that boards at once goes on to the cards. If something comes first, such as a draw, they wait for it."""
    table = perspective.table
    state, first = masked_state(table), table.deck.cards[move.card].effects[:1] if move.verb == "play" else ()
    if move.verb != "board" and not any(effect.do == "board" for effect in first):
        return choice
    targets = triggers.reached(state, first[0].who if first else "a-pirate", table.turn, move.seat)
    if not targets or triggers.of_attack(state, table.turn, targets[0], "boarding"):
        return choice
    return with_cards(perspective, choice, Stance(table.turn, "attacker", targets[0]))


def _which_permanent(perspective: DrapeauPerspective, move: Move, permanents: Sequence[str]) -> Prompt:
    choices = [
        Choice(
            f"permanent:{card}",
            card_name(perspective, card),
            explained(perspective, card),
            move=Move("play", move.card, move.seat, card),
        )
        for card in dict.fromkeys(permanents)
    ]
    return Prompt(perspective.words("drapeau-ask-permanent", card=card_name(perspective, move.card)), choices)


def _rivals(perspective: DrapeauPerspective) -> list[int]:
    return [seat for seat in range(len(perspective.table.ships)) if seat != perspective.table.turn]


_BY_THE_RULES = ("overflow", "flight", "loot", "duel")
"""Why a card moves when no card or pirate has made it."""


def treasure_card(perspective: DrapeauPerspective, view: View) -> Prompt:
    """The cursor starts on the best part to take, or on the least useful one to part with."""
    transfer, verb = view.table.transfer, view.legal[0].verb
    assert transfer is not None
    cards = [card for group in by_treasure(move.card for move in view.legal).values() for card in group]
    choices = [
        Choice(part_key(c), part_name(perspective, c), previews.moving(perspective, Move(verb, c)), move=Move(verb, c))
        for c in cards
    ]
    if verb == "jettison":
        key = f"jettison-{transfer.cause}"
    else:
        key = "sink" if transfer.cause == "sunk" else "search" if transfer.source == "island" else verb
    first = max(cards, key=partial(parts_held, perspective)) if verb == "take" else cards[-1]
    return Prompt(_question(perspective, key, transfer), choices, part_key(first))


def adventure_card(perspective: DrapeauPerspective, view: View) -> Prompt:
    """From the decider's own hand, or from one that they are looking at."""
    transfer, verb = _card_transfer(perspective), view.legal[0].verb
    own = transfer.source == view.seat
    choices = _cards(perspective, view.legal, hand_key if own else seen_key)
    key = f"card-{verb}{'-seen' * (verb == 'discard' and not own)}"
    return Prompt(_question(perspective, key, transfer), choices, choices[0 if own else -1].key)


def discarded_card(perspective: DrapeauPerspective) -> Prompt:
    choices = _cards(perspective, perspective.table.legal, lambda card: f"discarded:{card}")
    return Prompt(_question(perspective, "salvage", _card_transfer(perspective)), choices[::-1])


def permanent(perspective: DrapeauPerspective) -> Prompt:
    table, transfer = perspective.table, _card_transfer(perspective)
    verb = table.legal[0].verb
    if transfer.cause == "overflow":
        key = "permanent-overflow"
    else:
        key = "permanent-destroy" if verb == "discard" and transfer.source != table.seat else f"permanent-{verb}"
    choices = [
        Choice(
            f"permanent:{move.card}", card_name(perspective, move.card), explained(perspective, move.card), move=move
        )
        for move in table.legal
    ]
    return Prompt(_question(perspective, key, transfer), choices)


def guard(perspective: DrapeauPerspective) -> Prompt:
    words, table = perspective.words, perspective.table
    special = table.tasks[0].source if table.threat == "special" else ""
    name, text = (card_name(perspective, special), card_text(words, table.deck, special)) if special else ("", "")
    threat = words("drapeau-quoted", card=name, text=text) if special else ""
    choices = [
        Choice(
            f"block:{move.card}",
            words("drapeau-do-block", card=card_name(perspective, move.card)),
            sentences(words("drapeau-preview-block", card=card_name(perspective, move.card)), threat),
            move=move,
        )
        for move in table.legal
        if move.card
    ]
    allow = button(perspective, "allow", sentences(words("drapeau-preview-allow"), threat))
    question = ask(perspective, f"guard-{table.threat}", other=perspective.name(table.turn), card=name)
    return Prompt(question, [*choices, allow])


def _cards(perspective: DrapeauPerspective, moves: tuple[Move, ...], key: Callable[[str], str]) -> list[Choice]:
    return [
        Choice(key(card), valued(perspective, card), explained(perspective, card), move=Move(moves[0].verb, card))
        for card in by_value(perspective, [move.card for move in moves])
    ]


def _card_transfer(perspective: DrapeauPerspective) -> CardTransfer:
    assert perspective.table.card_transfer is not None
    return perspective.table.card_transfer


def _question(perspective: DrapeauPerspective, key: str, transfer: Transfer | CardTransfer) -> str:
    """It names the other pirate concerned, and starts with the card or power that has brought it about."""
    others = [place for place in (transfer.source, transfer.destination) if place != perspective.table.seat]
    other = next((perspective.name(place) for place in others if isinstance(place, int)), "")
    question = ask(perspective, key, other=other)
    source = "" if transfer.cause in _BY_THE_RULES else _acting_source(perspective)
    if not source:
        return question
    return perspective.words("drapeau-ask-because", source=source_name(perspective, source), question=question)


def _acting_source(perspective: DrapeauPerspective) -> str:
    """The card or pirate whose effect is being carried out; none during the turn's draw."""
    for event in reversed(perspective.events):
        match event:
            case events.SpecialPlayed(card=source) | events.PowerUsed(source=source):
                return source
            case events.TurnBegan():
                break
    return ""


def prompt(perspective: DrapeauPerspective) -> Prompt:
    asked = _of_step(perspective)
    asked = replace(asked, question=beginner_tips.after_forced_draw(perspective, asked.question))
    winning = winning_moves(perspective.view) if perspective.view and perspective.shows_wins else []
    return _with_wins(perspective, asked, winning) if winning else asked


def _with_wins(perspective: DrapeauPerspective, asked: Prompt, winning: Sequence[Move]) -> Prompt:
    """The same prompt, in which each choice that wins says so and one of them is suggested."""
    words, choices = perspective.words, []
    for choice in asked.choices:
        if choice.key == "act:play" and choice.then and any(move.verb == "play" for move in winning):
            step = partial(_with_wins, perspective, choice.then(), winning)
            choice = replace(choice, label=words("drapeau-do-wins", label=choice.label), wins=True, then=step)
        elif choice.move in winning and choice.key == "pass":
            choice = replace(
                choice, label=words("drapeau-do-pass-wins"), detail=words("drapeau-preview-win"), wins=True
            )
        elif choice.move in winning:
            choice = replace(choice, detail=sentences(words("drapeau-preview-wins"), choice.detail), wins=True)
        choices.append(choice)
    return replace(asked, choices=choices, first=next((c.key for c in reversed(choices) if c.wins), asked.first))


def _of_step(perspective: DrapeauPerspective) -> Prompt:
    step = perspective.table.step
    match step:
        case "draw":
            return _draw(perspective)
        case "act":
            return which_action(perspective, _own(perspective))
        case "take" | "give" | "jettison":
            return treasure_card(perspective, _own(perspective))
        case "pick-card":
            return adventure_card(perspective, _own(perspective))
        case "salvage":
            return discarded_card(perspective)
        case "pick-permanent":
            return permanent(perspective)
        case "guard":
            return guard(perspective)
        case "commit":
            return fight_prompts.commit(perspective, _own(perspective))
        case "claim":
            return fight_prompts.claim(perspective)
        case "call":
            return fight_prompts.call(perspective)
        case "flight":
            return fight_prompts.flight(perspective)
        case "rally":
            return fight_prompts.rally(perspective)
        case "muster":
            return fight_prompts.muster(perspective, _own(perspective))
        case "combat":
            return fight_prompts.combat(perspective)
        case "loot":
            return fight_prompts.loot(perspective)
        case "luck-card" | "luck-treasure" | "luck-hand" | "busy" | "over":
            raise ValueError(f"nobody decides at the step {step}")
        case _:
            assert_never(step)


def _own(perspective: DrapeauPerspective) -> View:
    assert perspective.view is not None
    return perspective.view


def _draw(perspective: DrapeauPerspective) -> Prompt:
    table, choices = perspective.table, []
    for move in DRAWS:
        source = move.verb.split()[1]
        label = perspective.words(f"drapeau-do-draw-{source}")
        choices.append(offer(perspective, move, f"draw:{source}", label, partial(previews.drawing, perspective, move)))
    if not perspective.words.spoken and (pirate := beginner_tips.own_pirate(perspective, rounds=1)):
        choices = [replace(each, detail=sentences(each.detail, pirate)) for each in choices]
    return Prompt(ask(perspective, "draw-stalled" if table.seat in table.stalled else "draw"), choices)
