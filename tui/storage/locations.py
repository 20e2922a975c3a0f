"""Where the players' files are kept: in the system's usual folders, or all in `ETENDARD_HOME`."""

import os
from pathlib import Path


def saves_folder() -> Path:
    return _data() / "saves"


def decks_folder() -> Path:
    return _data() / "decks"


def progress_file() -> Path:
    return _data() / "progress.json"


def settings_file() -> Path:
    if home := _home():
        return home / "settings.json"
    from platformdirs import user_config_path

    return user_config_path("etendard", appauthor=False) / "settings.json"


def _data() -> Path:
    if home := _home():
        return home
    from platformdirs import user_data_path

    return user_data_path("etendard", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("ETENDARD_HOME")
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111 (`Path.expanduser` can raise)
