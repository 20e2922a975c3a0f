"""Drapeau Noir's questions, one for each step of the rules."""

from dataclasses import replace
from functools import partial
from typing import assert_never

from drapeau.turn import DRAWS
from drapeau.views import View
from tui.games.drapeau.text import fight_prompts, newcomers, picks, previews
from tui.games.drapeau.text.actions import which_action
from tui.games.drapeau.text.choices import ask, offer
from tui.games.drapeau.text.lookups import DrapeauPerspective
from tui.games.drapeau.text.strength import sentences
from tui.scenes.prompts import Prompt


def prompt(perspective: DrapeauPerspective) -> Prompt:
    asked = _of_step(perspective)
    return replace(asked, question=newcomers.after_forced_draw(perspective, asked.question))


def _of_step(perspective: DrapeauPerspective) -> Prompt:
    step = perspective.table.step
    match step:
        case "draw":
            return _draw(perspective)
        case "act":
            return which_action(perspective, _own(perspective))
        case "take" | "give" | "jettison":
            return picks.treasure_card(perspective, _own(perspective))
        case "pick-card":
            return picks.adventure_card(perspective, _own(perspective))
        case "salvage":
            return picks.discarded_card(perspective)
        case "pick-permanent":
            return picks.permanent(perspective)
        case "guard":
            return picks.guard(perspective)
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
    if not perspective.words.spoken and (pirate := newcomers.own_pirate(perspective, rounds=2)):
        choices = [replace(each, detail=sentences(each.detail, pirate)) for each in choices]
    return Prompt(ask(perspective, "draw-stalled" if table.seat in table.stalled else "draw"), choices)
