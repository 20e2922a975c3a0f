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
from drapeau.bots.value_net import pack

GAMES: Final = {"high-seas": 30_000, "basic": 10_000}
_ROUNDS: Final = ((0.05, 0.05), (0.1, 0.1))
"""The shares of the games that go to a critic, then to the policy. The value network gets the rest."""


def train(pool: Executor, deck: str, games: int, seed: int) -> tuple[dict[str, float], dict[str, list[int]]]:
    """The policy's weights, and the value network's rows. Each network learns from all the games played before it."""
    rng, data, policy = Random(seed), td_learning.Dataset(), dict[str, float]()
    for critic_share, policy_share in _ROUNDS:
        data.extend(td_learning.games(pool, deck, round(critic_share * games), policy, rng))
        critic = pack(td_learning.fit(data, seed))
        policy = policy_gradient.learn(pool, deck, round(policy_share * games), policy, critic, rng)
    data.extend(td_learning.games(pool, deck, round((1 - sum(map(sum, _ROUNDS))) * games), policy, rng))
    return policy, td_learning.fit(data, seed)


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
