"""The scene after a game: the results, the score of the evening or of the match, and what to do next."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tui.match import seats
from tui.match.match import Match
from tui.table.build_scene import button, pages, shortcut
from tui.table.presenter import AnyPerspective
from tui.table.prompts import Choice, Command, Prompt, Request
from tui.table.scene import Scene


@dataclass(frozen=True)
class Aftermath:
    """What the results say of things beyond the game."""

    tally: Mapping[str, float] = field(default_factory=dict)
    """The evening's wins, by name."""
    other_game: str | None = None
    """A game that this table could play next."""
    ratings: str = ""
    """What the game did to them."""
    counts: bool = False
    """It is a real game, from which one can go to the standings and change the table."""


def after_the_game(scene: Scene, match: Match, aftermath: Aftermath) -> Scene:
    """Enter alone takes none of the ways on."""
    perspective, words, stopped = scene.perspective, scene.perspective.words, match.record.notes.stopped
    cards_shown = len(perspective.views) > 1
    again = "next" if seats.goes_on(match) else "rematch"
    keyed: dict[str, tuple[str, object]] = {"rematch": (again, Request.REMATCH), "review": ("review", Request.REVIEW)}
    keyed["view"] = "replay", Request.REPLAY
    if aftermath.other_game and again == "rematch":
        keyed["other"] = f"other-{aftermath.other_game}", Request.OTHER_GAME
    if aftermath.counts:
        keyed["table"] = "change-table", Request.CHANGE_TABLE
    keyed["leave"] = "leave", Request.LEAVE
    choices = [_button(perspective, name, action) for name, action in keyed.values()]
    choices[-1:-1] = [_button(perspective, "standings", Request.STANDINGS)] * aftermath.counts
    shortcuts = [shortcut(words, key, action, name) for key, (name, action) in keyed.items()]
    if cards_shown:
        choices.insert(1, _button(perspective, "results", Command.SHOW_RESULTS))
        shortcuts.insert(0, shortcut(words, "back", Command.SHOW_RESULTS))
    else:
        choices.insert(1, _button(perspective, "cards", Command.SHOW_CARDS))
    said = (
        [_standing(perspective, match)] if stopped and not seats.winners(match) else _resignations(perspective, match)
    )
    question = " ".join(
        [*said, _score(perspective, match, aftermath.tally)] if match.record.notes.series or not stopped else said
    )
    prompt = Prompt(question, choices, "end:results" if cards_shown else None, deliberate=not cards_shown)
    scene = replace(scene, prompt=prompt, aside=aftermath.ratings, shortcuts=[*shortcuts, *pages(perspective)])
    results = not (cards_shown or stopped)
    return replace(
        scene, results=results, landmarks=[key for key in scene.landmarks if key.startswith("score:") == results]
    )


def _button(perspective: AnyPerspective, name: str, action: object) -> Choice:
    return button(perspective.words, f"end:{name}", f"table-end-{name}", action)


def _resignations(perspective: AnyPerspective, match: Match) -> list[str]:
    """Who resigned, and who takes the win if the rules would not give it to them."""
    words, names = perspective.words, [change.before.name for change in seats.resigned(match.record)]
    said = [words("table-resigned", names=words.join(names), count=len(names))] if names else []
    if (won := seats.winners(match)) != match.game.winners(match.state):
        key = "table-win-left" if match.record.notes.stopped else "table-win-passed"
        said.append(words(key, names=words.join([perspective.name(seat) for seat in won]), count=len(won)))
    return said


def _standing(perspective: AnyPerspective, match: Match) -> str:
    words, game = perspective.words, match.game
    scores = _ranked(perspective, dict(enumerate(game.scores(match.state))))
    return words(f"table-stopped-{game.NAME}", scores=scores)


def _score(perspective: AnyPerspective, match: Match, tally: Mapping[str, float]) -> str:
    words = perspective.words
    if running := match.record.notes.series:
        wins, champion = dict(enumerate(seats.score(match, running))), seats.champion(match, running)
        if champion is None:
            return words("table-series", target=running.target, wins=_ranked(perspective, wins))
        return words("table-series-won", name=perspective.name(champion), wins=_ranked(perspective, wins))
    won = {seat: tally[player.name] for seat, player in enumerate(perspective.players) if tally.get(player.name)}
    return words("table-tally", wins=_ranked(perspective, won)) if won else words("table-what-next")


def _ranked(perspective: AnyPerspective, figures: Mapping[int, float]) -> str:
    return ", ".join(
        perspective.words("table-wins", name=perspective.name(seat), count=round(figures[seat], 2))
        for seat in sorted(figures, key=lambda seat: -figures[seat])
    )
