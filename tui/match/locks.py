"""Locks a save against other windows. The system holds the lock, so it ends with its process."""

import errno
import os
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Final

from tui.match.text_files import shown
from tui.text.problems import Problem

_NO_LOCKS: Final = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)


class Busy(Problem):
    """A game that another window has open."""

    def __init__(self, path: Path) -> None:
        super().__init__("saves-busy", file=shown(path))


class Lock:
    """Held from its making to `release`. Raises `Busy`, or `OSError` where no file can be made.

    On a drive without locks, as some network drives are, it holds nothing. `Save` still notices another writer.
    """

    def __init__(self, path: Path) -> None:
        real = Path(os.path.realpath(path))
        self._file = _LockFile(real.with_name(f".{real.name}.lock"))
        if not self._file.acquire():
            # Older versions of filelock take any refusal for another holder. Nobody else can hold this one.
            probe = _LockFile(real.with_name(f".{os.getpid()}.lock"))
            drive_has_locks = probe.acquire()
            probe.release()
            if drive_has_locks:
                raise Busy(path)

    def release(self) -> None:
        self._file.release()


class _LockFile:
    def __init__(self, path: Path) -> None:
        from filelock import FileLock  # Slow to import, and the menu needs none.

        self._file = path
        self._lock = FileLock(path, thread_local=False)

    def acquire(self) -> bool:
        """False if it is said to be held."""
        try:
            with warnings.catch_warnings(action="ignore"):  # That of a drive without locks would spoil the screen.
                self._lock.acquire(blocking=False)
        except TimeoutError:
            return False
        except NotImplementedError:
            pass
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
        return True

    def release(self) -> None:
        # Removing the file first means that nobody can lock it in between; Windows only allows it afterwards.
        try:
            self._file.unlink(missing_ok=True)
        except OSError:
            self._lock.release()
            with suppress(OSError):
                self._file.unlink()
        else:
            self._lock.release()
