"""The real command with its phones' server on loopback."""

import re
import time
from threading import RLock, Thread

from tests.terminal.driver import Terminal

PHONES = ("--phones", "--listen", "127.0.0.1:0")


class TableTerminal(Terminal):
    """It is read all the time, as a real terminal is, even while the test waits on a phone."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self._lock, self._is_open = RLock(), True
        self._reader = Thread(target=self._keep_reading)
        self._reader.start()

    def __exit__(self, *error):
        self._is_open = False
        self._reader.join()
        super().__exit__(*error)

    @property
    def text(self):
        with self._lock:
            return super().text

    @property
    def address(self):
        self.wait_until(lambda: re.search(r"http://\S+/\w{6}", self.text), "an address")
        return re.findall(r"http://\S+/\w{6}", self.text)[-1]

    def read(self, seconds):
        time.sleep(min(seconds, 0.02))
        return False

    def go_on(self):
        """From the joining screen, once a second has passed since the last claim."""
        address = self.address
        time.sleep(1.05)
        self.confirm()
        self.wait_until(lambda: address not in self.text and self.text.strip(), "the table")

    def from_menu(self, label):
        self.send("back")
        self.wait_for(label)
        self.mouse(*self.find(label))

    def _keep_reading(self):
        while self._is_open:
            with self._lock:
                has_read = super().read(0)
            time.sleep(0.001 if has_read else 0.01)
