"""A person's standing in words, for the menu and for `etendard players`."""

from tui.saves.standings import Standing
from tui.text.catalogue import Words

_RIVALS = 4


def headline(words: Words, standing: Standing) -> str:
    return words("standings-record", won=round(standing.won, 2), played=standing.played)


def details(words: Words, standing: Standing) -> list[str]:
    """Recent form, best results, and how they fare against those whom they meet most."""
    form = ", ".join(words(f"standings-{'won' if won == 1 else 'shared' if won else 'lost'}") for won in standing.form)
    said = [words("standings-form", form=form, count=len(standing.form))]
    if standing.best_score is not None:
        said.append(
            words(f"standings-best-{standing.game}", score=standing.best_score, length=standing.quickest_win or 0)
        )
    if standing.strongest_bot:
        said.append(words("standings-bots", level=words(f"common-level-{standing.strongest_bot}")))
    if rivals := sorted(standing.rivals.values(), key=lambda rival: -rival.won - rival.lost)[:_RIVALS]:
        duels = (words("standings-rival", name=each.name, won=each.won, lost=each.lost) for each in rivals)
        said.append(words("standings-rivals", rivals=", ".join(duels)))
    return said
