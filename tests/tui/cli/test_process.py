"""What shows only in a real process: imports, pipes and encodings."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.tui.match.samples import FIXTURES

RECORD = str(FIXTURES / "drapeau-1.json")
MAIN = "from tui.cli import main; main()"
posix = pytest.mark.skipif(os.name != "posix", reason="pipes and devices")


@pytest.fixture
def start(tmp_path):
    def start(*args, script=MAIN, stdout=subprocess.PIPE, **variables):
        env = os.environ | {"ETENDARD_HOME": str(tmp_path), "LC_ALL": "C.UTF-8", "LANGUAGE": ""} | variables
        command = [sys.executable, "-c", script, *args]
        return subprocess.run(command, env=env, stdin=subprocess.DEVNULL, stdout=stdout, stderr=subprocess.PIPE)

    return start


@pytest.mark.parametrize(
    ("args", "unloaded"),
    [
        (["--version"], {"textual", "oriflamme", "drapeau", "rich"}),
        (["--help"], {"textual", "oriflamme", "drapeau", "rich"}),
        (["rules", "oriflamme"], {"textual", "filelock"}),
        (["replay", "--json", RECORD], {"textual", "filelock", "oriflamme"}),
    ],
)
def test_quick_commands_load_only_what_they_need(start, args, unloaded):
    done = start(*args, script=f"import atexit, sys; atexit.register(lambda: print(*sys.modules)); {MAIN}")
    loaded = set(done.stdout.decode(errors="replace").splitlines()[-1].split())
    assert (done.returncode, "click" in loaded, loaded & unloaded) == (0, True, set())


@pytest.mark.parametrize("args", [["--help"], ["replay", "--json", RECORD]])
def test_a_broken_pipe_ends_quietly(start, args):
    reader, writer = os.pipe()
    os.close(reader)
    done = start(*args, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(os.name != "posix" or not Path("/dev/full").exists(), reason="no device that is always full")
def test_a_full_disk_under_the_output_is_one_line(start):
    with Path("/dev/full").open("w") as full:
        done = start("replay", "--json", RECORD, stdout=full)
    assert (done.returncode, done.stderr) == (2, b"etendard: Reading or writing failed. The disk is full.\n")


@pytest.mark.parametrize(("encoding", "shown"), [("ascii", "Lea?"), ("latin-1", "Léa?")])
def test_a_narrow_stream_gets_the_nearest_characters_and_exact_json(start, encoding, shown):
    done = start("replay", "--json", "Léa名", PYTHONIOENCODING=encoding)
    assert done.stderr.decode(encoding) == f"etendard: {shown}: There is no such file or folder.{os.linesep}"
    assert json.loads(done.stdout)["error"].startswith("Léa名: ")


@posix
def test_an_argument_that_is_not_utf_8_is_one_line(start):
    done = start("resume", b"caf\xe9.json")
    assert (done.returncode, done.stderr) == (2, b"etendard: caf.json: There is no such file or folder.\n")


@pytest.mark.parametrize("module", ["click", "tui.cli.rules"])
def test_ctrl_c_while_a_module_loads_is_quiet(start, module):
    script = f"""
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)

class Interrupter:
    def find_spec(self, name, *rest):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt as error:
                raise ImportError(name) from error  # As a compiled module does.

sys.meta_path.insert(0, Interrupter())
{MAIN}
"""
    done = start("rules", "oriflamme", script=script)
    assert (done.returncode, done.stdout, done.stderr.strip()) == (130, b"", b"")


@pytest.mark.skipif(os.name != "nt", reason="code pages")
def test_on_windows_a_pipe_gets_the_consoles_code_page_and_a_file_utf_8(start, tmp_path):
    console = "import ctypes; ctypes.windll.kernel32.GetConsoleOutputCP = lambda: 850; "  # The tests have no console.
    assert "défenseur".encode("cp850") in start("rules", "drapeau", "--lang", "fr", script=console + MAIN).stdout
    redirect = f"import sys; sys.stdout = open({str(tmp_path / 'out')!r}, 'w'); "
    start("rules", "drapeau", "--lang", "fr", script=redirect + MAIN)
    assert "défenseur" in (tmp_path / "out").read_text(encoding="utf-8")
