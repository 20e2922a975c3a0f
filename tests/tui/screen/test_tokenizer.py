"""From a terminal's bytes to keys, on a clock that the test controls."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual import events

from tui.screen.internals import input_decoder

FRAGMENTS = [
    b"\x1b", b"\x1b[", b"\x1bO", b"\x1b[<", b"\x1b[M", b"\x1b[200~", b"\x1b[201~", b"\x1b[48;", b"\x1b[?2048;", b";",
    b":", b"0", b"1", b"55296", b"1114112", b"9" * 40, b"u", b"~", b"A", b"M", b"t", b"$y",
    b"\xc3", b"\xe9", b"\xf0\x9f",
]  # fmt: skip
streams = st.lists(st.sampled_from(FRAGMENTS) | st.binary(max_size=3), max_size=30)


@pytest.fixture(autouse=True)
def _plain_terminal(monkeypatch):
    monkeypatch.delenv("TMUX", raising=False)
    monkeypatch.setenv("TERM", "xterm")


def decoded(*script):
    """The events for reads of bytes, with pauses in seconds between them."""
    decoder, now, found = input_decoder(), 0.0, []
    for step in (*script, 5.0):
        if isinstance(step, bytes):
            found += decoder.feed(step, now)
        else:
            now += step
            found += decoder.tick(now)
    return found


def keys(*script):
    return [getattr(event, "key", None) or getattr(event, "text", type(event).__name__) for event in decoded(*script)]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ([b"\x1b"], ["escape"]),
        ([b"\x1b\r"], ["escape", "enter"]),
        ([b"\x1b", 0.05, b"\r"], ["escape", "enter"]),
        ([b"\x1b", 0.05, b"b"], ["escape", "b"]),
        ([b"\x1bh"], ["escape", "h"]),
        ([b"\x1b\x1b\x1b[C"], ["escape", "escape", "right"]),
        ([b"\x1b", 0.05, b"O"], ["escape", "O"]),
        ([b"\x1bO\r"], ["escape", "O", "enter"]),
        ([b"\x1b\xc3\xa9"], ["escape", "é"]),
        ([b"\x1bb"], ["ctrl+left"]),
        ([b"\x1b", 0.15, b"[", 0.15, b"C"], ["right"]),
        ([b"\x1b", 0.15, b"O", 0.15, b"A"], ["up"]),
        ([b"\x1b[<0;", 0.6, b"5;5M"], ["MouseDown"]),
        ([b"\x1b", 0.4, b"[<35;1;2M"], ["escape", "MouseMove"]),
        ([b"\x1b[27u\x1b[13u\x1b[99;5u"], ["escape", "enter", "ctrl+c"]),
        ([b"\x1b[1089;5u\x1b[950;5u"], ["ctrl+c", "ctrl+z"]),
        ([b"\x1b[[A\x1bOP\x1b[11~\x1b[Z\x1b[H\x1b[4~"], ["f1", "f1", "f1", "shift+tab", "home", "end"]),
    ],
)
def test_escape_is_a_key_of_its_own_and_a_slow_sequence_stays_whole(script, expected):
    assert keys(*script) == expected


def test_under_a_multiplexer_alt_with_a_key_was_escape_and_that_key(monkeypatch):
    assert keys(b"\x1b[1;3C") == ["alt+right"]
    monkeypatch.setenv("TERM", "tmux-256color")
    assert keys(b"\x1b[1;3C", b"\x1b[6;3~", b"\x1bb") == ["escape", "right", "escape", "pagedown", "escape", "b"]


@pytest.mark.parametrize(
    ("script", "text"),
    [
        ([b"L\xe9a"], "Léa"),
        ([b"Zo\xe9"], "Zoé"),
        ([b"\xc3", 0.1, b"\xa9\xf0\x9f", 0.1, b"\x98\x80"], "é😀"),
        ([b"a\x81\x8db"], "ab"),
        ([b"\x1b[32;;26377:24456:22823:24046:21035u"], "有很大差别"),
        ([b"\x1b[0;;" + b":".join([b"26377"] * 20) + b"u"], "有" * 20),
        ([b"\x1b[101;2;69u\x1b[32;129;32u"], "E "),
    ],
)
def test_text_arrives_as_it_was_typed(script, text):
    assert "".join(event.character for event in decoded(*script)) == text


@pytest.mark.parametrize(
    "junk",
    [b"\x1b[99z", b"\x1b[55296u", b"\x1b[1;;55296u", b"\x1b[9999999u", b"\x1b[48;9999;9999;0;0t", b"\x1b[M \xff!",
     b"\x1b[12;", b"\x1b[" + b"1;" * 900 + b"m"],
    ids=lambda junk: repr(junk[:20]),
)  # fmt: skip
def test_a_sequence_that_means_nothing_types_nothing(junk):
    assert keys(junk, b"\x1b[<0;5;5M\r") == ["MouseDown", "enter"]


def test_a_paste_is_text_whatever_it_holds_and_ends_even_if_its_end_is_lost():
    assert keys(b"\x1b[200~L\xc3", b"\xa9a\r\x1b[A\x1b[2", b"01~x") == ["Léa\r\x1b[A", "x"]
    assert keys(b"\x1b[200~L\xe9a", 2.0, b"\x03") == ["Léa", "ctrl+c"]


@settings(max_examples=100)
@given(streams, st.sampled_from([0.0, 0.1, 2.0]))
def test_after_any_bytes_ctrl_c_still_gets_through(reads, pause):
    found = decoded(*(step for data in reads if data for step in (data, pause)), 2.0, b"\x03")
    assert found[-1].key == "ctrl+c"
    for event in found:
        if isinstance(event, events.Key):
            f"{event.key}{event.character}".encode()  # Half a character would end the app when it is drawn.


@given(streams)
def test_how_the_bytes_are_cut_into_reads_changes_nothing(reads):
    data = b"x" + b"".join(reads)
    assert keys(data) == keys(*(bytes([byte]) for byte in data))
