"""What has happened since a player last looked: one line for each card's step that mattered.

The routine of a round (placing, waiting, plain gains) is gathered into a line or two of each kind. No line gives a
slot's number, which may have changed since.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Final, TypeAlias, TypeVar

from oriflamme import events as ev
from oriflamme.cards import Card
from oriflamme.score import net_changes
from tui.games.oriflamme.text.cards import OriflammePerspective, card_arguments, card_list, named, subject
from tui.games.oriflamme.text.narration import is_first_twin, tell
from tui.table.presenter import EventText, Weight

_E = TypeVar("_E")
_Step: TypeAlias = Sequence[ev.Event]
_Routine: TypeAlias = dict[str, list[tuple[int, int, _Step]]]
"""By kind, each step's place, its family and its events."""

_WIDTH: Final = 76
_OPENERS: Final = (ev.RoundBegan, ev.ResolutionBegan, ev.Ended, ev.Placed, ev.Waited, ev.Revealed, ev.Activated)
_SPRUNG: Final = (ev.Ambushed, ev.Trapped, ev.Extorted)
_USUAL: Final = {"robs": [-1, 1], "eliminates": [1], "itself": [1]}
"""The changes of Influence that go without saying, aloud."""


def recap(perspective: OriflammePerspective, since: int) -> Sequence[EventText]:
    """The events from the index `since` on, oldest first. A gathered line stands where its last item happened."""
    lines: list[tuple[int, EventText]] = []
    routine: _Routine = {}
    for place, step in enumerate(_steps(perspective.events[since:])):
        if isinstance(step[0], ev.RoundBegan | ev.ResolutionBegan):
            lines += _gathered(perspective, routine)
            routine = {}
        elif found := _routine(step, perspective.words.spoken):
            routine.setdefault(found[0], []).append((place, found[1], step))
        else:
            if _strikes_any(step, routine):
                lines += _gathered(perspective, routine)
                routine = {}
            lines += [(place, line) for line in _lines(perspective, step)]
    return [line for _, line in sorted([*lines, *_gathered(perspective, routine)], key=lambda pair: pair[0])]


def last_turn(perspective: OriflammePerspective, seat: int) -> int:
    events = enumerate(perspective.events, 1)
    return max((index for index, event in events if isinstance(event, ev.Placed) and event.seat == seat), default=0)


def _strikes_any(step: _Step, routine: _Routine) -> bool:
    """Whether a victim's family is in the routine so far, which must then be told before its card falls."""
    seats = {seat for entries in routine.values() for _, seat, _ in entries}
    return any(blow.victim in seats for blow in _all(step, ev.Eliminated))


def _steps(events: Iterable[ev.Event]) -> list[list[ev.Event]]:
    """The events, split wherever another card starts to act."""
    steps: list[list[ev.Event]] = []
    acting = None
    for event in events:
        actor = _actor(event)
        if isinstance(event, _OPENERS) or acting is None or actor not in (None, acting):
            steps.append([])
            acting = actor
        steps[-1].append(event)
    return steps


def _actor(event: ev.Event) -> tuple[int, Card] | None:
    """The family and card that act, for an event that can open a step."""
    match event:
        case ev.Copied():
            return event.seat, "shapeshifter"
        case ev.Discarded(cause="schemer"):
            return event.seat, event.card
        case (
            ev.Revealed() | ev.Activated() | ev.Paid() | ev.Stole() | ev.Drained() | ev.Eliminated() | ev.Idled()
            | ev.Swapped() | ev.Collected()
        ):  # fmt: skip
            return event.seat, event.card
    return None


def _all(step: _Step, kind: type[_E]) -> list[_E]:
    return [event for event in step if isinstance(event, kind)]


def _routine(step: _Step, spoken: bool) -> tuple[str, int] | None:
    """The kind of routine that a step is, and whose. A point given to a rival is routine only aloud."""
    if isinstance(first := step[0], ev.Placed | ev.Waited):
        return "placed" if isinstance(first, ev.Placed) else "waited", first.seat
    is_plain = all(isinstance(event, ev.Paid | ev.Copied | ev.Activated | ev.Collected | ev.Gave) for event in step)
    is_plain &= spoken or all(gift.owner == gift.seat for gift in _all(step, ev.Gave))
    return ("gained", actor[0]) if is_plain and (actor := _actor(first)) and net_changes(step)[actor[0]] else None


def _item(perspective: OriflammePerspective, seat: int, steps: Sequence[_Step]) -> str:
    """A family's part of a gathered line. Its gains are added up."""
    words, name, first = perspective.words, perspective.name(seat), steps[0][0]
    if isinstance(first, ev.Placed):
        return words(f"oriflamme-recap-{first.where}", name=name)
    if isinstance(first, ev.Waited):
        return name
    cards = card_list(words, dict.fromkeys(actor[1] for step in steps if (actor := _actor(step[0]))))
    return words("oriflamme-recap-gain", name=name, card=cards, amount=sum(net_changes(step)[seat] for step in steps))


def _alone(perspective: OriflammePerspective, kind: str, step: _Step) -> EventText:
    """The line of a routine step that has no other of its kind."""
    if kind == "gained":
        return _line(perspective, step, "earns", quiet=True, amount=net_changes(step).total())
    told, first = tell(step[0], perspective), step[0]
    if isinstance(first, ev.Waited):
        text = perspective.words("oriflamme-recap-waits", name=perspective.name(first.seat), points=first.points)
    elif isinstance(first, ev.Placed) and first.where == "stack":
        text = perspective.words("oriflamme-recap-stacks", name=perspective.name(first.seat))
    else:
        return told
    return replace(told, text=text)


def _gathered(perspective: OriflammePerspective, routine: _Routine) -> Iterator[tuple[int, EventText]]:
    """A line for each kind, or on a screen as many as it takes for each to fit a row."""
    words = perspective.words
    for kind, entries in routine.items():
        while entries:
            for count in range(len(entries), 0, -1):
                families: dict[int, list[_Step]] = {}
                for _, seat, step in entries[:count]:
                    families.setdefault(seat, []).append(step)
                items = [_item(perspective, seat, steps) for seat, steps in families.items()]
                text = words(
                    f"oriflamme-recap-{kind}", items=", ".join(items), names=words.join(items), count=len(items)
                )
                if words.spoken or len(text) <= _WIDTH:
                    break
            place, _, step = entries[count - 1]
            if count == 1 and (kind == "placed" or not words.spoken):
                yield place, _alone(perspective, kind, step)
            else:
                yield place, EventText(text, weight="plain" if kind == "gained" else "brief")
            entries = entries[count:]


def _lines(perspective: OriflammePerspective, step: _Step) -> Iterator[EventText]:
    """What a step that is no routine comes to. One that changed nothing has no line."""
    words, name = perspective.words, perspective.name
    if _all(step, ev.Eliminated):
        yield from _blows(perspective, step)
    elif thefts := [theft for theft in _all(step, ev.Stole) if theft.amount]:
        yield _line(perspective, step, "robs", victim=name(thefts[0].victim))
    elif victims := [name(drain.victim) for drain in _all(step, ev.Drained) if drain.amount]:
        yield _line(perspective, step, "drains", victim=words.join([*dict.fromkeys(victims)]))
    else:
        for event in step:
            if line := _deed(perspective, step, event):
                yield line
                return
        if isinstance(step[0], ev.Revealed) and (copies := _all(step, ev.Copied)):
            yield _line(perspective, step, "copies", model=card_list(words, [copies[0].ability]))
        elif isinstance(step[0], ev.Revealed):
            yield _line(perspective, step, "reveals")


def _deed(perspective: OriflammePerspective, step: _Step, event: ev.Event) -> EventText | None:
    """The line of a step, if this event is what it comes to."""
    match event:
        case ev.Shifted():
            moved = named(perspective, event.owner, event.card)
            return _line(perspective, step, "moves", (event.seat, "decree"), "grand", victim=moved)
        case ev.Bribed() if event.victim != event.seat:
            bribed = named(perspective, event.victim, event.victim_card)
            return _line(perspective, step, "bribes", (event.seat, "bribery"), "grand", victim=bribed)
        case ev.Marked():
            victim = perspective.name(event.owner)
            return _line(perspective, step, "marks", (event.seat, event.card), victim=victim)
        case ev.Gave() if event.owner != event.seat and not perspective.words.spoken:
            victim = perspective.name(event.owner)
            return _line(perspective, step, "gives", (event.seat, event.card), victim=victim, points=event.amount)
        case ev.TwinPlaced() if is_first_twin(perspective, event):
            return _line(perspective, step, "first-twin", (event.seat, "prince"), "grand")
        case ev.TwinPlaced():
            return _line(perspective, step, "twin", (event.seat, "prince"))
        case ev.Withdrew():
            return _line(perspective, step, "reserves", (event.seat, event.card), points=event.points)
        case ev.Swapped():
            return _line(perspective, step, "swaps", (event.seat, event.card))
        case ev.Discarded(cause="schemer" | "diplomat" | "deserter"):
            return _line(perspective, step, "leaves", (event.seat, event.card))
        case ev.Ended():
            return tell(event, perspective)
        case ev.Ambushed() | ev.Trapped() | ev.Extorted() | ev.Rewarded():  # `since` fell after the blow.
            return tell(event, perspective)
    return None


def _blows(perspective: OriflammePerspective, step: _Step) -> list[EventText]:
    """A line for the victims, and one for each snare that they hid. The last line has the figures."""
    words, blows = perspective.words, _all(step, ev.Eliminated)
    sprung = {event.slot for event in step if isinstance(event, _SPRUNG)}
    fallen = [(blow.victim, blow.victim_card) for blow in blows if blow.target not in sprung]
    fallen += [(kin.seat, kin.card) for kin in _all(step, ev.Discarded) if kin.cause in ("prince", "twin")]
    snares = [blow for blow in blows if blow.target in sprung]
    lines, has_fled = [], any(each.cause == "deserter" for each in _all(step, ev.Discarded))
    if fallen:
        told = blows[:1] if snares else step
        victims = words.join([named(perspective, *victim) for victim in fallen])
        is_itself = [(blow.slot, len(fallen)) for blow in blows] == [(blows[0].target, 1)]
        key = "itself" if is_itself else "replaces" if _all(step, ev.Replaced) else "eliminates"
        key = "deserts" if key == "eliminates" and has_fled and not snares else key
        lines.append(_line(perspective, told, key, weight="grand", quiet=bool(snares), victim=victims))
    for blow in snares:
        snare, is_last = named(perspective, blow.victim, blow.victim_card), blow is snares[-1]
        key = "springs" if blow.victim_card == "extortion" else "caught"
        lines.append(_line(perspective, step, key, weight="grand", quiet=not is_last, victim=snare))
    return lines


def _line(
    perspective: OriflammePerspective,
    step: _Step,
    key: str,
    actor: tuple[int, Card] | None = None,
    weight: Weight = "plain",
    quiet: bool = False,
    **details: str | int,
) -> EventText:
    """One of the `oriflamme-recap-` messages. Unless `quiet`, it ends with what the step did to Influence."""
    words, found = perspective.words, actor or _actor(step[0])
    assert found
    seat, card = found
    is_usual = card not in ("cutthroat", "rebellion") and sorted(
        filter(None, net_changes(step).values())
    ) == _USUAL.get(key)
    changes = [
        words(f"oriflamme-recap-{'up' if amount > 0 else 'down'}", name=perspective.name(whose), amount=abs(amount))
        for whose, amount in net_changes(step).items()
        if amount and not quiet and not (words.spoken and is_usual)
    ]
    deed = words(
        f"oriflamme-recap-{key}",
        name=perspective.name(seat),
        actor=subject(perspective, seat, card),
        revealed=int(isinstance(step[0], ev.Revealed)),
        **card_arguments(perspective, card),
        **details,
    )
    text = words("oriflamme-recap-line", deed=deed, changes=len(changes), figures=", ".join(changes))
    return EventText(text, seat=seat, weight=weight)
