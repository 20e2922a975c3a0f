"""What the bots have learnt, by style of deck. `training` writes `weights.json`; what is absent weighs nothing."""

import json
from importlib.resources import files

_TABLES = json.loads(files(__package__).joinpath("weights.json").read_text(encoding="utf-8"))

LEANINGS: dict[str, dict[str, float]] = _TABLES["leanings"]
"""For each cue of `experience`."""
PROSPECTS: dict[str, dict[str, float]] = _TABLES["prospects"]
"""For each feature of `prospects`."""
