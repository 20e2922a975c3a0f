"""Carries out tasks: what each verb of the card language does."""

from typing import Literal, assert_never

from msgspec.structs import replace

from drapeau import actions, boarding, duel, permanents, supply, triggers
from drapeau.events import FlagMoved, HandSeen, Log, Looked, PowerUsed, Stalled
from drapeau.state import CardTransfer, Duel, Place, State, Task, clear_fight, schedule


def run_next(state: State, log: Log) -> None:
    """Carry out the first task. One that can do nothing is skipped."""
    task, state.tasks = state.tasks[0], state.tasks[1:]
    effect, seat = task.effect, task.seat
    clear_fight(state)
    if task.announce:
        log(PowerUsed(seat, task.source, effect))
    if task.delivers:
        supply.deliver(state, effect.do == "pass-left", effect.what == "treasure", log)
    elif not (
        actions.why_not_use(state, effect, seat, task.source) or actions.why_not_reach(state, effect, seat, task.target)
    ):
        _run(state, task, log)


def _run(state: State, task: Task, log: Log) -> None:
    effect, seat, target = task.effect, task.seat, task.target
    treasure = effect.what == "treasure"
    match effect.do:
        case "draw":
            (supply.draw_treasures if treasure else supply.draw_cards)(state, target, effect.count, log)
        case "salvage" if treasure:
            supply.take_by_choice(state, "island", target, "search", log)
        case "salvage":
            supply.await_pick(state, CardTransfer("discard", target, "salvage", task.source), target, log)
        case "take":
            _hand_over(state, task, target, seat, log)
        case "give":
            _hand_over(state, task, seat, target, log)
        case "pass-left" | "pass-right":
            _hand_over(state, task, target, supply.neighbour(state, target, effect.do == "pass-left"), log)
        case "discard":
            _discard(state, task, log)
        case "swap" if treasure:
            state.agenda = (("give", target), *state.agenda)
            supply.take_by_choice(state, target, seat, "swap", log)
        case "swap":
            state.agenda = (("give-card", target), *state.agenda)
            supply.await_pick(state, CardTransfer(target, seat, "swap"), seat, log)
        case "look" if effect.what == "card":
            log(HandSeen(seat, target, state.hands[target]))
        case "look":
            place: Place = target if treasure else "island"
            log(Looked(seat, place, supply.treasures_at(state, place), picks=False))
        case "stall":
            state.stalled = tuple(sorted((*state.stalled, target)))
            log(Stalled(target, task.source))
        case "seize-flag":
            holder, state.flag = state.flag, seat
            log(FlagMoved(holder, seat, True))
        case "duel" | "board":
            _fight(state, task, log)
        case "act-again":
            state.extra_actions = effect.count
        case _:
            assert_never(effect.do)


def _picker(task: Task, owner: int) -> int | None:
    """Who picks a card of `owner`; `None` for chance."""
    match task.effect.pick:
        case "you":
            return task.seat
        case "owner":
            return owner
        case "random":
            return None
        case _:
            assert_never(task.effect.pick)


def _hand_over(state: State, task: Task, owner: int, receiver: int, log: Log) -> None:
    """One card goes from ship to ship."""
    effect, picker = task.effect, _picker(task, owner)
    cause: Literal["stolen", "gift", "pass"]
    cause = "stolen" if effect.do == "take" else "gift" if effect.do == "give" else "pass"
    if effect.what == "permanent":
        _move_permanent(state, task, CardTransfer(owner, receiver, cause), log)
    elif effect.what == "card":
        supply.await_pick(state, CardTransfer(owner, receiver, cause), picker, log)
    elif picker is None:
        supply.take_at_random(state, owner, receiver, cause)
    elif picker == owner:
        supply.give_by_choice(state, owner, receiver, cause)
    else:
        supply.take_by_choice(state, owner, receiver, cause, log)


def _discard(state: State, task: Task, log: Log) -> None:
    """One card goes to the discards, or into the sea."""
    owner, picker = task.target, _picker(task, task.target)
    if task.effect.what == "permanent":
        _move_permanent(state, task, CardTransfer(owner, "discard", "discard"), log)
    elif task.effect.what == "card":
        supply.await_pick(state, CardTransfer(owner, "discard", "discard"), picker, log)
    elif picker is None:
        supply.take_at_random(state, owner, "island", "sunk")
    elif picker == owner:
        supply.await_jettison(state, owner, "thrown")
    else:
        supply.sink_by_choice(state, owner, picker, log)


def _move_permanent(state: State, task: Task, transfer: CardTransfer, log: Log) -> None:
    if task.permanent in state.permanents[task.target]:
        how: Literal["destroyed", "stolen"] = "destroyed" if transfer.destination == "discard" else "stolen"
        permanents.lose(state, task.seat, task.target, task.permanent, how, log)
    else:
        permanents.await_pick(state, transfer, task.seat if task.effect.pick == "you" else task.target)


def _fight(state: State, task: Task, log: Log) -> None:
    """First the target may block, then the powers of its start act. After each of those, the task comes back."""
    effect, target = task.effect, task.target
    fight: Literal["duel", "boarding"] = "duel" if effect.do == "duel" else "boarding"
    if not task.allowed and permanents.offer(state, target, fight):
        schedule(state, (replace(task, allowed=True),))
    elif not task.heralded and (powers := triggers.of_attack(state, task.seat, target, fight)):
        schedule(state, (*powers, replace(task, allowed=True, heralded=True)))
    elif fight == "duel":
        duel.begin(
            state,
            Duel(task.seat, target, None, chooses_prize=effect.pick == "you", for_flag=effect.prize == "flag"),
            log,
        )
    else:
        boarding.begin(state, target, log, surprise=effect.no_flight)
