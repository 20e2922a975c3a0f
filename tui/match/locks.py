"""Locks a save against other windows. The system holds the lock, so it ends with its process."""

import errno
import os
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
        from filelock import FileLock  # Slow to import, and the menu needs none.

        real = Path(os.path.realpath(path))
        self._file = real.with_name(f".{real.name}.lock")
        # A soft lock is a marker file, which a killed process would leave behind.
        self._lock = FileLock(self._file, thread_local=False, fallback_to_soft=False)
        try:
            self._lock.acquire(blocking=False)
        except TimeoutError:
            raise Busy(path) from None
        except OSError as error:
            if error.errno not in _NO_LOCKS:
                raise
            self.release()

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
