"""How long it takes to load, save, list and refuse records: `python -m tests.benchmarks.loading`."""

import json
import time
import tracemalloc
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.tui.match.samples import PAST_THE_LIMITS, as_object, endless, played
from tui.games.registry import GAMES
from tui.match.record_files import read_match, record_text
from tui.match.saves import Save, latest_unfinished, list_saves
from tui.text.problems import Problem

USUAL = 300
"""Moves in a game of Drapeau Noir, chance included."""
SAVES = 2_000
SCREENFUL = 30


def milliseconds(work, runs=5, clock=time.process_time):
    times = []
    for _ in range(runs):
        start = clock()
        work()
        times.append(1000 * (clock() - start))
    return median(times)


def long_game(folder, moves):
    save = Save.create(endless(moves), folder)
    loading = milliseconds(lambda: read_match(save.path, GAMES))
    saving, waiting = milliseconds(save.flush, 21), milliseconds(save.flush, 21, time.perf_counter)
    save.close()
    print(
        f"{moves:>6} moves: load {loading:6.1f} ms ({1000 * loading / moves:.0f} µs a move),"
        f" save {saving:.1f} ms ({waiting:.1f} ms with the wait for the disk)"
    )


def listing(folder, writer, text_of):
    """The worst case for Continue: every game is over."""
    texts = [text_of(played("oriflamme", 500, seed=seed)) for seed in range(10)]
    texts += [text_of(match) for match in finished_drapeau(10)]
    folder.mkdir()
    for number in range(SAVES):
        (folder / f"{number}.json").write_text(texts[number * 7 % len(texts)], encoding="utf-8")

    def rows(count):
        assert all(summary.finished for summary in list_saves(folder, GAMES)[:count])

    print(
        f"{SAVES} saves by {writer}: first {SCREENFUL} rows {milliseconds(lambda: rows(SCREENFUL)):.0f} ms,"
        f" every row {milliseconds(lambda: rows(SAVES), 1):.0f} ms,"
        f" Continue {milliseconds(lambda: latest_unfinished(folder, GAMES)):.0f} ms"
    )


def finished_drapeau(count):
    """Random games that happen to end within twice the usual length."""
    matches = (played("drapeau", 2 * USUAL, seats=2, seed=seed) for seed in range(100 * count))
    finished = (match for match in matches if match.to_act is None)
    return [next(finished) for _ in range(count)]


def refusing(path, limit):
    def refuse():
        with suppress(Problem):
            read_match(path, GAMES)
            raise AssertionError(f"{limit}: not refused")

    path.write_text(PAST_THE_LIMITS[limit]())
    spent = milliseconds(refuse)
    tracemalloc.start()
    refuse()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"refusing a file past {limit!r}: {spent:.0f} ms, {peak / 1e6:.1f} MB")


def main():
    print("CPU time, medians")
    with TemporaryDirectory() as name:
        folder = Path(name)
        for moves in (USUAL, 10 * USUAL):
            long_game(folder, moves)
        listing(folder / "ours", "Étendard", record_text)
        listing(folder / "theirs", "another program", lambda match: json.dumps(as_object(match)))
        for limit in PAST_THE_LIMITS:
            refusing(folder / "huge.json", limit)


if __name__ == "__main__":
    main()
