"""Text files as people really save them, and writes that never leave half a file."""

import codecs
import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Final

from tui.text.problems import Problem

_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark it begins with.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
}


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
        return _decode(_read_bytes(path, limit)).replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise UnreadableFile("record-in-file", file=shown(path), cause=system_fault(error)) from error
    except Problem as problem:
        raise in_file(path, problem) from problem


def write_atomically(path: Path, text: str) -> None:
    """Replace or create a file, and its folder: a reader finds the old text or the new one. Raises `OSError`."""
    path = Path(os.path.realpath(path))  # A link stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            with suppress(FileNotFoundError):
                _inherit_permissions(path, draft)
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def numbered(path: Path) -> Iterator[Path]:
    """Names to try for a new file: `game.json`, `game-2.json`, and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def remove_drafts(path: Path) -> None:
    """Clear away what a killed `write_atomically` left. The caller must be the file's only writer."""
    path = Path(os.path.realpath(path))
    draft = re.compile(re.escape(f".{path.name}.") + r"[0-9]+\.tmp")
    with suppress(OSError), os.scandir(path.parent) as entries:
        for entry in entries:
            if draft.fullmatch(entry.name):
                path.with_name(entry.name).unlink()


def _sync_folder(folder: Path) -> None:
    """Make a renaming outlast a power cut, on the systems that let a folder be opened."""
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


def _read_bytes(path: Path, limit: int) -> bytes:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not stat.S_ISREG(status.st_mode):  # Opening a pipe or a device could wait for ever.
        raise OSError(errno.ENXIO, os.strerror(errno.ENXIO))
    if status.st_size <= limit:
        with path.open("rb") as file:
            data = file.read(status.st_size + 1)
            if len(data) > status.st_size:
                data += file.read(limit + 1 - len(data))
        if len(data) <= limit:
            return data
    if limit % 1_000_000:
        raise Problem("record-file-over-kilobytes", limit=limit // 1000)
    raise Problem("record-file-over-megabytes", limit=limit // 1_000_000)


def _decode(data: bytes) -> str:
    try:
        if wide := _wide_encoding(data):
            text = data.decode(wide)
        else:
            narrow = data.removeprefix(codecs.BOM_UTF8)
            try:
                text = narrow.decode()
            except UnicodeDecodeError:
                text = narrow.decode("cp1252")
    except UnicodeDecodeError as error:
        raise Problem("record-file-not-text") from error
    if "\0" in text:
        raise Problem("record-file-not-text")
    return text.lstrip("\ufeff")


def _wide_encoding(data: bytes) -> str | None:
    """Without a mark, the zero bytes tell: the files that we read all start with an ASCII character."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    match [byte == 0 for byte in data[:4]]:
        case [True, True, True, False]:
            return "utf-32-be"
        case [False, True, True, True]:
            return "utf-32-le"
        case [True, False, *_]:
            return "utf-16-be"
        case [False, True, *_]:
            return "utf-16-le"
    return None
