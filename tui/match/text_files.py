"""Reads text files in Unicode or Windows-1252, and writes them atomically."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final, TypeVar

from tui.text.problems import Problem

_ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]
NAME_ATTEMPTS: Final = 1000
_RETRY_WAITS: Final = (0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4) if sys.platform == "win32" else ()
"""Seconds. Windows refuses a file that another program has open, as a virus scanner does after each write."""
_CAUSES: Final = {
    errno.ENOENT: "record-file-missing",
    errno.ENOTDIR: "record-file-not-a-folder",
    errno.EEXIST: "record-file-not-a-folder",
    errno.EISDIR: "record-file-folder",
    errno.ENXIO: "record-file-special",
    errno.EACCES: "record-file-forbidden",
    errno.EPERM: "record-file-forbidden",
    errno.EROFS: "record-file-read-only",
    errno.ENOSPC: "record-file-disk-full",
    errno.EDQUOT: "record-file-disk-full",
    errno.EFBIG: "record-file-disk-full",
    errno.ENAMETOOLONG: "record-file-name-long",
    errno.EMLINK: "record-file-no-free-name",
    errno.EBUSY: "record-file-in-use",
}

_T = TypeVar("_T")
_waited_in_vain: set[Path] = set()
"""Files not to wait for again until they have been free once: a game would lag at every move."""


class UnreadableFile(Problem):
    """A file whose contents were never reached, and so may well be sound."""


def shown(path: Path) -> str:
    """A path for a message, which an absurdly long one would drown."""
    text = str(path)
    return text if len(text) <= 300 else f"...{text[-300:]}"


def in_file(path: Path, cause: Problem) -> Problem:
    """The same problem, with the name of its file in front."""
    return Problem("record-in-file", file=shown(path), cause=cause)


def system_fault(error: OSError) -> Problem:
    """What the system refused, in the player's language."""
    if key := _CAUSES.get(error.errno or 0):
        return Problem(key)
    return Problem("record-file-system", fault=error.strerror or type(error).__name__)


def read_text(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes, with plain line ends. Raises a `Problem` that names the file."""
    try:
        text = _decode(_read_bytes(path, limit))
        if text is None or "\0" in text:
            raise Problem("record-file-not-text")
        return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise UnreadableFile("record-in-file", file=shown(path), cause=system_fault(error)) from error
    except Problem as problem:
        raise in_file(path, problem) from problem


def write_atomically(path: Path, text: str, *, durable: bool = True) -> None:
    """Replace or create a file, and its folder: a reader finds the old text or the new one. Raises `OSError`.

    A `durable` write is handed to the drive with `fsync`. That outlasts a crash of the system, and a power cut too
    except on macOS, where the drive may keep it in its cache. On Windows, a file in use is waited for, up to a second.
    """
    path = Path(os.path.realpath(path))  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            with suppress(FileNotFoundError):
                _inherit_permissions(path, draft)
            file.write(text.encode())
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _when_free(lambda: draft.replace(path), path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _waited_in_vain.discard(path)
    if durable:
        _sync_folder(path.parent)


def numbered(path: Path) -> Iterator[Path]:
    """Names to try for a new file: `game.json`, `game-2.json`, and so on. Raises `OSError` after the last."""
    yield path
    for number in range(2, NAME_ATTEMPTS + 1):
        yield path.with_stem(f"{path.stem}-{number}")
    raise OSError(errno.EMLINK, os.strerror(errno.EMLINK))


def free_name(path: Path) -> Path:
    """The first of the `numbered` names that nothing has."""
    return next(name for name in numbered(path) if not os.path.lexists(name))


def remove_drafts(path: Path) -> None:
    """Clear away what a killed `write_atomically` left. The caller must be the file's only writer."""
    path = Path(os.path.realpath(path))
    draft = re.compile(re.escape(f".{path.name}.") + r"[0-9]+\.tmp")
    with suppress(OSError), os.scandir(path.parent) as entries:
        for entry in entries:
            if draft.fullmatch(entry.name):
                path.with_name(entry.name).unlink()


def _when_free(action: Callable[[], _T], path: Path) -> _T:
    for seconds in () if path in _waited_in_vain else _RETRY_WAITS:
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    try:
        return action()
    except PermissionError as error:
        _waited_in_vain.add(path)
        if _RETRY_WAITS and error.filename2:  # We could write the draft, so it is not the folder that forbids it.
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY)) from error
        raise


def _sync_folder(folder: Path) -> None:
    """Hand a renaming to the drive, on the systems that let a folder be opened."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _inherit_permissions(path: Path, draft: Path) -> None:
    mode = stat.S_IMODE(path.stat().st_mode)
    if not mode & stat.S_IWUSR:  # Renaming would get round the owner's wish.
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    with suppress(OSError):  # Some drives have no permissions.
        draft.chmod(mode)


def _decode(data: bytes) -> str | None:
    """Of the encodings that can read all of it, the first characters choose: an odd name further on has no say."""
    from charset_normalizer import from_bytes

    best = from_bytes(
        data, steps=1, chunk_size=32, threshold=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    return None if best is None else str(best)


def _read_bytes(path: Path, limit: int) -> bytes:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not stat.S_ISREG(status.st_mode):  # Opening a pipe or a device could wait for ever.
        raise OSError(errno.ENXIO, os.strerror(errno.ENXIO))
    if status.st_size <= limit:
        with _when_free(lambda: path.open("rb"), path) as file:
            data = file.read(status.st_size + 1)
            if len(data) > status.st_size:
                data += file.read(limit + 1 - len(data))
        if len(data) <= limit:
            return data
    if limit % 1_000_000:
        raise Problem("record-file-over-kilobytes", limit=limit // 1000)
    raise Problem("record-file-over-megabytes", limit=limit // 1_000_000)
