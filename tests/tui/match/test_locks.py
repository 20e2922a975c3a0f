import errno
import os

import pytest

from tests.tui.match.samples import names_in
from tui.match.locks import Busy, Lock


def test_a_lock_keeps_others_out_until_it_is_released(tmp_path):
    lock = Lock(tmp_path / "game.json")
    with pytest.raises(Busy):
        Lock(tmp_path / "game.json")
    lock.release()
    Lock(tmp_path / "game.json").release()
    assert names_in(tmp_path) == []


@pytest.mark.skipif(os.name != "posix", reason="flock")
@pytest.mark.parametrize("number", [errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP])
def test_on_a_drive_without_locks_no_marker_is_there_for_a_killed_process_to_leave(tmp_path, monkeypatch, number):
    def refuse(*arguments):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr("fcntl.flock", refuse)
    held = [Lock(tmp_path / "game.json"), Lock(tmp_path / "game.json")]
    assert names_in(tmp_path) == []
    for lock in held:
        lock.release()
