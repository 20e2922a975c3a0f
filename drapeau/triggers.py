"""Turns effects into tasks: whom each one reaches, and which ones a moment of the game sets off."""

from collections.abc import Sequence
from typing import assert_never

from drapeau.powers import Effect, Fight, When, Who, applies
from drapeau.state import State, Task, abilities
from drapeau.strength import Stance

ONE_RIVAL: tuple[Who, ...] = ("a-pirate", "flag", "left", "right")
"""A special that names one of these is aimed at that pirate."""


def reached(state: State, who: Who, seat: int, target: int | None, enemy_allies: Sequence[int] = ()) -> Sequence[int]:
    """The seats that a word stands for, from the left of `seat`. `target` is the pirate aimed at, or the enemy."""
    seats = len(state.pirates)
    match who:
        case "you":
            return (seat,)
        case "a-pirate" | "enemy":
            return () if target is None else (target,)
        case "flag":
            return () if state.flag == seat else (state.flag,)
        case "left":
            return ((seat + 1) % seats,)
        case "right":
            return ((seat - 1) % seats,)
        case "others":
            return [(seat + step) % seats for step in range(1, seats)]
        case "everyone":
            return [(seat + step) % seats for step in range(seats)]
        case "enemy-allies":
            return enemy_allies
        case _:
            assert_never(who)


def tasks_for(effect: Effect, seat: int, source: str, targets: Sequence[int], permanent: str = "") -> list[Task]:
    """One task for each pirate and each card. Draws and extra actions are one task; looks go in seat order."""
    times = 1 if effect.do in ("draw", "act-again") else effect.count
    order = [target for target in (sorted(targets) if effect.do == "look" else targets) for _ in range(times)]
    announced = effect.when != "played"
    tasks = [
        Task(effect, seat, source, target, "" if index else permanent, announced and not index)
        for index, target in enumerate(order)
    ]
    if effect.do in ("pass-left", "pass-right"):
        tasks.append(Task(effect, seat, source, seat, delivers=True))
    return tasks


def of_ship(state: State, seat: int, when: When, enemy: int | None = None) -> tuple[Task, ...]:
    """The tasks of a ship's powers, for a moment that is not the end of a fight."""
    return tuple([
        task
        for source, effect in abilities(state, seat).effects.get(when, ())
        for task in tasks_for(effect, seat, source, reached(state, effect.who, seat, enemy))
    ])  # fmt: skip


def of_attack(state: State, attacker: int, defender: int, fight: Fight) -> tuple[Task, ...]:
    """The tasks of both ships' powers as a fight starts, the attacker's first."""
    tasks = of_ship(state, attacker, "you-attack", defender) + of_ship(state, defender, "you-are-attacked", attacker)
    return tuple([task for task in tasks if task.effect.fight in ("any", fight)])


def of_laying(state: State, seat: int, card: str) -> tuple[Task, ...]:
    """The tasks of a permanent that has just been laid from a hand."""
    effects = [power for power in state.deck.cards[card].powers if type(power) is Effect and power.when == "laid"]
    return tuple([
        task for effect in effects for task in tasks_for(effect, seat, card, reached(state, effect.who, seat, None))
    ])  # fmt: skip


def of_fight(state: State, stance: Stance, won: bool | None) -> tuple[Task, ...]:
    """One fighter's tasks once a fight is decided: those of the cards turned, then the ship's. `None` is a tie."""
    seat = stance.seat
    outcome: When | None = None if won is None else "you-win" if won else "you-lose"
    sourced = [
        (laid.card, power)
        for laid in state.laid[seat]
        if laid.up
        for power in state.deck.cards[laid.card].fight
        if type(power) is Effect and power.when in ("turned", outcome)
    ]
    sourced += abilities(state, seat).effects.get(outcome, ()) if outcome else ()
    return tuple([
        task
        for source, effect in sourced
        if applies(effect, stance.post)
        for task in tasks_for(effect, seat, source, reached(state, effect.who, seat, stance.enemy, stance.enemy_allies))
    ])  # fmt: skip
