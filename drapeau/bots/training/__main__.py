"""Train every weight of the Drapeau Noir bots from nothing, and write the files that ship."""

import argparse
import json
from collections.abc import Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import Final

from drapeau.bots import weights
from drapeau.bots.training import policy_gradient, td_learning

GAMES: Final = {"high-seas": 10_000, "basic": 3_000}
_OPENING: Final = 0.15
_ROUNDS: Final = (0.2, 0.35)
"""The shares of the games that go to the first critic, then to each round of the policy. The rest follow the last."""


def train(pool: Executor, deck: str, games: int, seed: int) -> tuple[dict[str, float], dict[str, list[int]]]:
    """The policy's weights, and the value network's rows. Each network learns from all the games played before it."""
    rng, data, policy = Random(seed), td_learning.Dataset(), dict[str, float]()
    data.extend(td_learning.games(pool, deck, round(_OPENING * games), policy, rng))
    for share in _ROUNDS:
        policy = policy_gradient.learn(pool, deck, round(share * games), policy, data, rng)
    data.extend(td_learning.games(pool, deck, round((1 - _OPENING - sum(_ROUNDS)) * games), policy, rng))
    return policy, td_learning.fit(data, rng)


def write(file: Path, table: Mapping[str, object]) -> None:
    """As JSON, with an entry to a line."""
    lines = [f"{json.dumps(name)}: {json.dumps(table[name], separators=(',', ':'))}" for name in sorted(table)]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m drapeau.bots.training", description=__doc__)
    parser.add_argument("--deck", choices=GAMES, action="append", help="train for this deck alone")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes; by default, one for each core")
    asked = parser.parse_args()
    with ProcessPoolExecutor(asked.jobs) as pool:
        for deck in asked.deck or GAMES:
            policy, value = train(pool, deck, GAMES[deck], asked.seed)
            write(weights.path("policy", deck), policy)
            write(weights.path("value", deck), value)
            print(f"{deck}: {len(policy)} weights for the policy, {len(value)} rows for the value network", flush=True)


if __name__ == "__main__":
    main()
