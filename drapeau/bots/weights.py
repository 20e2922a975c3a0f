"""What the bots have learnt. `training` writes `weights.json`; what is not there weighs nothing."""

import json
from collections import defaultdict
from collections.abc import Mapping
from importlib.resources import files

_TABLES = json.loads(files(__package__).joinpath("weights.json").read_text(encoding="utf-8"))

LEANINGS: Mapping[str, float] = defaultdict(float, _TABLES["leanings"])
"""For each cue of `experience`."""
PROSPECTS: Mapping[str, float] = defaultdict(float, _TABLES["prospects"])
"""For each feature of `prospects`."""
