"""The peak memory of `etendard simulate` after 1,000 and after 10,000 games. For Linux and macOS."""

import argparse
import os
import subprocess
import sys

GROWTH_ALLOWED = 1.05
PLAYERS = {"oriflamme": "random,random,random,random", "drapeau": "random,random"}
"""Random pirates seldom finish: with four of them, 10,000 games would take several minutes."""


def peak_megabytes(game, games):
    """With one job, the command's own process both plays the games and keeps the totals."""
    arguments = ["simulate", game, "--players", PLAYERS[game], "--games", str(games), "--seed", "1", "--jobs", "1"]
    command = [sys.executable, "-c", "from tui.cli import main; main()", *arguments]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(process.returncode)
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=PLAYERS, action="append")
    grew = False
    for game in parser.parse_args().game or PLAYERS:
        few, many = peak_megabytes(game, 1_000), peak_megabytes(game, 10_000)
        print(f"{game:10} {few:.1f} MiB for 1,000 games, {many:.1f} MiB for 10,000")
        grew |= many > few * GROWTH_ALLOWED
    sys.exit(grew)


if __name__ == "__main__":
    main()
