import json
import os
import threading

import pytest

from tests.tui.match.samples import EN, names_in
from tui.match.text_files import NAME_ATTEMPTS, free_name, read_text, remove_drafts, system_fault, write_atomically
from tui.text.problems import Problem

TEXT = '{"name": "Léa’s cœur"}\nnext\n'
posix = pytest.mark.skipif(os.name != "posix", reason="pipes, links and modes")


def refusal(path, limit=1000):
    with pytest.raises(Problem) as caught:
        read_text(path, limit)
    return caught.value.word(EN)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_every_unicode_encoding_reads_alike(tmp_path, encoding, mark, line_end):
    (tmp_path / "f").write_bytes((mark + TEXT.replace("\n", line_end)).encode(encoding))
    assert read_text(tmp_path / "f", 1000) == TEXT


@pytest.mark.parametrize(
    "text",
    [TEXT, "Théière d'argent", "Épée", "Maître à bord", "l’or", "Île", "François", "Noël", "“Ace”", "ZOÉ", "Iñigo"],
)  # fmt: skip
@pytest.mark.parametrize("end", ["", "\n"], ids=["even", "odd"])
def test_the_old_windows_encoding_reads_alike(tmp_path, text, end):
    (tmp_path / "f").write_bytes(f'fr = "{text}", x = "Héron"{end}'.encode("cp1252"))
    assert read_text(tmp_path / "f", 1000) == f'fr = "{text}", x = "Héron"{end}'


@pytest.mark.parametrize(
    "name", ["Léa", "É", "Ã©", "Я", "Иван", "李娜", "さくら", "Léa👍🏽", "🦊★彡", "राहुल", "שרה", "§¤±¶"]
)
@pytest.mark.parametrize("moves", [0, 50_000])
def test_what_we_write_is_read_back_whatever_the_names(tmp_path, name, moves):
    for padding in ("", " "):  # An even length could also be UTF-16.
        for keys in (["name", "moves"], ["moves", "name"]):
            stored = {"name": name, "moves": ["wait"] * moves}
            text = json.dumps({"format": 1} | {key: stored[key] for key in keys}, ensure_ascii=False) + padding
            write_atomically(tmp_path / "f", text, durable=False)
            assert read_text(tmp_path / "f", 1_000_000) == text


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"abc\x81\x8d", b"\xff\xfe{\0a"])
def test_binary_files_are_refused(tmp_path, data):
    (tmp_path / "f").write_bytes(data)
    assert refusal(tmp_path / "f") == f"{tmp_path / 'f'}: This is not a text file."


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    assert refusal(tmp_path / "gone") == f"{tmp_path / 'gone'}: There is no such file or folder."
    assert refusal(tmp_path) == f"{tmp_path}: This is a folder, not a file."


def test_an_absurd_name_is_still_one_short_line(tmp_path):
    assert len(refusal(tmp_path / ("x" * 5000))) < 400


@posix
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "pipe or a device" in refusal(tmp_path / "pipe")


def test_the_limit_is_exact(tmp_path):
    (tmp_path / "f").write_text("x" * 1000)
    assert len(read_text(tmp_path / "f", 1000)) == 1000
    (tmp_path / "f").write_text("x" * 1001)
    assert "1 kB at most" in refusal(tmp_path / "f")


def test_a_write_makes_its_folder_and_leaves_nothing_else(tmp_path):
    write_atomically(tmp_path / "new" / "f", "é\n")
    assert (tmp_path / "new" / "f").read_bytes() == "é\n".encode()
    assert names_in(tmp_path / "new") == ["f"]


@posix
def test_a_write_keeps_a_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    real.chmod(0o600)
    link.symlink_to(real)
    write_atomically(link, "new")
    assert link.is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_read_only_file_is_not_replaced(tmp_path):
    (tmp_path / "f").write_text("old")
    (tmp_path / "f").chmod(0o444)
    with pytest.raises(PermissionError):
        write_atomically(tmp_path / "f", "new")
    assert (tmp_path / "f").read_text() == "old"
    assert names_in(tmp_path) == ["f"]


def test_only_a_files_own_drafts_are_removed(tmp_path):
    kept = [".f.2024", ".f.lock", ".f.mine.tmp", ".g.12.tmp", "f"]
    for name in [*kept, ".f.12.tmp"]:
        (tmp_path / name).touch()
    remove_drafts(tmp_path / "f")
    assert names_in(tmp_path) == kept


def test_the_search_for_a_free_name_ends(tmp_path, monkeypatch):
    tried = []
    monkeypatch.setattr(os.path, "lexists", lambda name: not tried.append(name))
    with pytest.raises(OSError, match="links") as caught:
        free_name(tmp_path / "f")
    assert (len(tried), system_fault(caught.value).word(EN)) == (
        NAME_ATTEMPTS,
        "Too many files already have this name.",
    )


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses to replace an open file")
def test_a_write_waits_for_a_file_that_another_program_has_open(tmp_path):
    path = tmp_path / "f"
    path.write_text("old")
    with path.open() as reader:
        threading.Timer(0.1, reader.close).start()
        write_atomically(path, "new")
    with path.open(), pytest.raises(OSError, match=r"\[Errno") as caught:
        write_atomically(path, "newer")
    assert (path.read_text(), system_fault(caught.value).word(EN)) == ("new", "Another program has the file open.")
