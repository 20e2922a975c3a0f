"""Where the players' files are kept, the small versioned files whose loss must never stop a game, and the settings."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final, Generic, Literal, NamedTuple, TypeAlias, TypeVar, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tui.match.json_files import NewerFormat, check_format, convert, parse_object
from tui.match.text_files import UnreadableFile, free_name, read_text, shown, system_fault, write_atomically
from tui.text.languages import find_language, system_language
from tui.text.problems import Problem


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


def phones_file() -> Path:
    return _data() / "phones.json"


def aliases_file() -> Path:
    return _data() / "aliases.json"


def cache_folder() -> Path:
    """For what can be worked out again."""
    if home := _home():
        return home / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("etendard", appauthor=False)


def _data() -> Path:
    if home := _home():
        return home
    from platformdirs import user_data_path

    return user_data_path("etendard", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("ETENDARD_HOME")
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111 (`Path.expanduser` can raise)


FORMAT: Final = 1
SIZE_LIMIT: Final = 1_000_000

_T = TypeVar("_T", bound=Struct)
_ANSWERS: Final = {
    "true": True,
    "yes": True,
    "on": True,
    "1": True,
    "false": False,
    "no": False,
    "off": False,
    "0": False,
}
_UNUSABLE: Final = object()


class _Contents(NamedTuple, Generic[_T]):
    value: _T
    raw: dict[str, Any] = {}  # noqa: RUF012
    odd_keys: tuple[str, ...] = ()
    """Those of which some or all of the value could not be used."""


class _Header(Struct):
    format: int = FORMAT


def load(path: Path, kind: type[_T]) -> tuple[_T, Problem | None]:
    """The stored value, with a notice if defaults stand in for any of it. A damaged file is set aside."""
    try:
        contents = _read(path, kind)
    except (NewerFormat, UnreadableFile) as problem:
        return kind(), Problem("saves-stored-unread", file=shown(path), cause=_cause(problem))
    except Problem as problem:
        try:
            aside = _set_aside(path)
        except OSError:
            return kind(), Problem("saves-stored-unread", file=shown(path), cause=_cause(problem))
        return kind(), Problem("saves-stored-damaged", file=shown(path), aside=aside.name, cause=_cause(problem))
    return contents.value, odd_values(path, *contents.odd_keys) if contents.odd_keys else None


def odd_values(path: Path, *keys: str) -> Problem:
    return Problem("saves-stored-odd", file=path.name, keys=", ".join(keys), count=len(keys))


def peek(path: Path, kind: type[_T]) -> _T:
    """Like `load`, for a caller with nowhere to show a notice: a damaged file is left for the next `load`."""
    try:
        return _read(path, kind).value
    except Problem:
        return kind()


def save(path: Path, value: Struct) -> Problem | None:
    """Store a value, beside the file's unknown keys. A file that is newer, or cannot be read, is left alone."""
    try:
        try:
            raw = _read(path, type(value)).raw
        except (NewerFormat, UnreadableFile) as problem:
            return Problem("saves-stored-unsaved", file=path.name, cause=_cause(problem))
        except Problem:
            raw = {}
            _set_aside(path)
        merged = {"format": FORMAT} | raw | msgspec.to_builtins(value, str_keys=True, order="deterministic")
        write_atomically(path, json.dumps(merged, ensure_ascii=False, indent=2) + "\n")
    except OSError as error:
        return Problem("saves-stored-unsaved", file=path.name, cause=system_fault(error))
    return None


def _read(path: Path, kind: type[_T]) -> _Contents[_T]:
    if not os.path.exists(path):  # noqa: PTH110 (`Path.exists` can raise)
        return _Contents(kind())
    raw = parse_object(read_text(path, SIZE_LIMIT))
    if raw.get("format") == str(FORMAT):
        raw["format"] = FORMAT
    check_format(convert(raw, _Header).format, FORMAT)

    def fits(candidate: Any) -> bool:
        try:
            msgspec.convert(candidate, kind, str_keys=True)
        except msgspec.ValidationError:
            return False
        return True

    dropped: list[Any] = []
    usable = _repair(raw, fits, dropped)
    return _Contents(convert(usable, kind), raw, tuple(dropped))


def _repair(value: Any, fits: Callable[[Any], bool], dropped: list[Any]) -> Any:
    """As much of a value as fits, in any letter case. `dropped` gains each key under which something is lost."""
    word = str(value).strip().lower() if isinstance(value, str | int) else None
    for spelling in (value, word or value, _ANSWERS.get(word or "", value)):
        if fits(spelling):
            return spelling
    if isinstance(value, list) and fits([]):
        dropped.append(None)
        return [item for item in value if fits([item])]
    if not isinstance(value, dict) or not fits({}):
        return _UNUSABLE
    kept = {}
    for key, item in value.items():
        inside: list[Any] = []
        repaired = _repair(item, lambda candidate, key=key: fits({key: candidate}), inside)  # type: ignore[misc]
        if repaired is not _UNUSABLE:
            kept[key] = repaired
        if repaired is _UNUSABLE or inside:
            dropped.append(key)
    return kept


def _cause(problem: Problem) -> Problem:
    """Without the file's name, which the notice gives."""
    cause = problem.details["cause"] if problem.key == "record-in-file" else problem
    assert isinstance(cause, Problem)
    return cause


def _set_aside(path: Path) -> Path:
    return path.rename(free_name(path.with_name(f"{path.name}.damaged")))


Pace: TypeAlias = Literal["instant", "fast", "normal", "step"]
PACES: Final[tuple[Pace, ...]] = get_args(Pace)


class Settings(Struct, frozen=True):
    language: str | None = None
    """`None` follows the locale."""
    pace: Pace = "normal"
    theme: Literal["dark", "light"] = "dark"
    ascii: bool = False
    memory_aid: bool = True
    always_curtain: bool = False
    """A curtain before every decision, public ones too."""
    tutorial_offered: bool = False
    pictures: bool = True
    """Off gives line drawings, for terminals that leave gaps between rows."""
    motion: bool = True
    plain: bool = False
    """Start in the line mode."""
    bell: bool = False
    """Ring the terminal's bell when a person's turn comes."""


def load_settings() -> tuple[Settings, Problem | None]:
    """The saved settings, with a notice for the players if a default stands in for any."""
    settings, notice = load(settings_file(), Settings)
    language = find_language(settings.language or "")
    if settings.language and not language:
        notice = notice or odd_values(settings_file(), "language")
    return replace(settings, language=language), notice


def save_settings(settings: Settings) -> Problem | None:
    return save(settings_file(), settings)


def language_of(settings: Settings) -> str:
    """The setting, or else the system's language."""
    return find_language(settings.language or "") or system_language()
