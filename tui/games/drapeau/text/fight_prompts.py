"""The questions of a duel and of a boarding."""

from dataclasses import replace
from functools import partial

from drapeau.boarding import card_limit
from drapeau.combat import losing_captain
from drapeau.masked_state import sketch
from drapeau.moves import BARE, Move
from drapeau.views import View
from tui.games.drapeau.text import boardings, duels
from tui.games.drapeau.text.choices import ask, button, offer
from tui.games.drapeau.text.descriptions import explained
from tui.games.drapeau.text.laying import with_cards
from tui.games.drapeau.text.lookups import DrapeauPerspective, by_value, card_name, hand_key, laid_cards, valued_in_duel
from tui.games.drapeau.text.strength import sentences
from tui.scenes.prompts import Choice, Prompt


def commit(perspective: DrapeauPerspective, view: View) -> Prompt:
    assert view.table.duel is not None
    duel = view.table.duel
    choices = [
        Choice(
            hand_key(card),
            valued_in_duel(perspective, view.seat, card),
            duels.own_card(perspective, card),
            move=Move("commit", card),
        )
        for card in by_value(perspective, view.hand)
    ]
    key = "commit" if view.seat == duel.attacker else "commit-defending"
    return Prompt(ask(perspective, key, other=perspective.name(duel.attacker)), choices)


def claim(perspective: DrapeauPerspective) -> Prompt:
    assert perspective.table.duel is not None
    attacker = perspective.name(perspective.table.duel.attacker)
    detail = sentences(perspective.words("drapeau-preview-claim", name=attacker), duels.own_card(perspective))
    choices = [button(perspective, each, detail) for each in ("claim higher", "claim lower")]
    return Prompt(ask(perspective, "claim"), choices)


def call(perspective: DrapeauPerspective) -> Prompt:
    duel = perspective.table.duel
    assert duel is not None
    defender, choices = perspective.name(duel.defender), []
    for notation, true in (("call true", True), ("call false", False)):
        key = "drapeau-preview-call-higher" if true == duel.claims_higher else "drapeau-preview-call-lower"
        detail = sentences(perspective.words(key, name=defender), duels.own_card(perspective))
        choices.append(button(perspective, notation, detail))
    return Prompt(ask(perspective, "call-higher" if duel.claims_higher else "call-lower", other=defender), choices)


def flight(perspective: DrapeauPerspective) -> Prompt:
    fight = button(perspective, "fight", boardings.fighting(perspective))
    flee = button(perspective, "flee", boardings.fleeing(perspective))
    question = ask(perspective, "flight", other=perspective.name(perspective.table.turn))
    return Prompt(question, [with_cards(perspective, fight, captain=True), flee])


def rally(perspective: DrapeauPerspective) -> Prompt:
    boarding = perspective.table.boarding
    assert boarding is not None
    captains = {"attacker": perspective.name(boarding.attacker), "defender": perspective.name(boarding.defender)}
    choices = [
        button(perspective, move.verb, boardings.rallying(perspective, move), **captains)
        for move in perspective.table.legal
    ]
    choices = [each if each.key == "abstain" else with_cards(perspective, each, captain=False) for each in choices]
    return Prompt(ask(perspective, "rally"), choices)


def muster(perspective: DrapeauPerspective, view: View) -> Prompt:
    boarding, cards = view.table.boarding, by_value(perspective, view.hand)
    assert boarding is not None
    choices = [
        Choice(
            hand_key(c),
            boardings.at_its_worth(perspective, c),
            boardings.mustering(perspective, c),
            move=Move("commit", c),
        )
        for c in cards
    ]
    label = perspective.words("drapeau-do-ready" if view.laid else "drapeau-do-ready-none")
    choices.append(Choice("ready", label, boardings.mustering(perspective, None), move=BARE["ready"]))
    limit = card_limit(sketch(view), view.seat, view.seat in (boarding.attacker, boarding.defender))
    question = ask(perspective, "muster-more" if view.laid else "muster", count=limit - len(view.laid))
    return Prompt(question, choices, hand_key(max(cards[::-1], key=partial(boardings.worth, perspective))))


def combat(perspective: DrapeauPerspective) -> Prompt:
    table, choices = perspective.table, []
    for move in table.legal:
        if move.number:
            card, _ = laid_cards(perspective, table.seat)[move.number - 1]
            key, name = ("flip-seen", boardings.at_its_worth(perspective, card)) if card else ("flip", "")
            label = perspective.words(f"drapeau-do-{key}", number=move.number, card=name)
            choices.append(Choice(f"flip:{move.number}", label, boardings.turning(perspective, move.number), move=move))
    keep = button(perspective, "keep", boardings.keeping(perspective))
    return Prompt(ask(perspective, "combat", count=boardings.shortfall(perspective)), [*choices, keep])


def loot(perspective: DrapeauPerspective) -> Prompt:
    words, table = perspective.words, perspective.table
    assert table.boarding is not None
    loser, move = losing_captain(table.boarding), BARE["loot treasure"]
    label = words("drapeau-do-loot-treasure")
    treasure = offer(perspective, move, move.verb, label, partial(boardings.looting, perspective))
    permanents = [
        offer(
            perspective,
            Move("loot permanent", card),
            f"permanent:{card}",
            card_name(perspective, card),
            partial(explained, perspective, card),
        )
        for card in dict.fromkeys(table.ships[loser].permanents)
    ]
    nothing = button(perspective, "loot nothing", words("drapeau-preview-loot-nothing"))
    choices = [replace(treasure, why_not=boardings.why_no_hold(perspective) or treasure.why_not), *permanents, nothing]
    return Prompt(ask(perspective, "loot", other=perspective.name(loser)), choices)
