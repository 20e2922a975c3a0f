"""One window for each save. The system holds the lock, so it ends with its process."""

import os
from contextlib import suppress
from pathlib import Path

from tui.storage.text_files import shown
from tui.text.problems import Problem


class Busy(Problem):
    """A game that another window has open."""

    def __init__(self, path: Path) -> None:
        super().__init__("saves-busy", file=shown(path))


class Lock:
    """Held from its making to `release`. Raises `Busy`, or `OSError` where no lock can be made."""

    def __init__(self, path: Path) -> None:
        import filelock  # Slow to import, and the menu needs none.

        real = Path(os.path.realpath(path))
        self._file = real.with_name(f".{real.name}.lock")
        self._lock = filelock.FileLock(self._file, thread_local=False)
        try:
            self._lock.acquire(blocking=False)
        except filelock.Timeout as error:
            raise Busy(path) from error
        except NotImplementedError:
            pass  # A drive without locks. `Save` still notices another writer.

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
