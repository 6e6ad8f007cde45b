"""Which key a terminal's bytes stand for."""

from types import SimpleNamespace

import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser

from diaz_assist.terminal.screen import keys
from diaz_assist.terminal.screen.keys import LONGEST_GAP, Key, KeyReader


@pytest.fixture
def read(monkeypatch):
    """The keys in some bursts of bytes, which arrive `gap` seconds apart."""
    clock = SimpleNamespace(now=100, monotonic=lambda: clock.now)
    monkeypatch.setattr(keys, "time", clock)

    def read(*bursts, gap=0.3):
        reader, found = KeyReader(), []
        for burst in bursts:
            presses = []
            Vt100Parser(presses.append).feed_and_flush(burst)
            found += [reader.read(each.key, more_waiting=each is not presses[-1]) for each in presses]
            clock.now += gap
        return [key for key in found if key]

    return read


@pytest.mark.parametrize(
    ("key", "sequences"),
    [
        (Key.ENTER, ["\r", "\n"]),
        (Key.TAB, ["\t"]),
        (Key.ESCAPE, ["\x1b"]),
        (Key.UP, ["\x1b[A", "\x1bOA"]),
        (Key.DOWN, ["\x1b[B", "\x1bOB"]),
        (Key.LEFT, ["\x1b[D", "\x02"]),
        (Key.RIGHT, ["\x1b[C", "\x06"]),
        (Key.WORD_LEFT, ["\x1bb", "\x1b[1;5D", "\x1b[1;3D"]),
        (Key.WORD_RIGHT, ["\x1bf", "\x1b[1;5C", "\x1b[1;3C"]),
        (Key.HOME, ["\x1b[H", "\x01"]),
        (Key.END, ["\x1b[F", "\x05"]),
        (Key.BACKSPACE, ["\x7f", "\b"]),
        (Key.DELETE, ["\x1b[3~", "\x04"]),
        (Key.CUT_WORD_BEFORE, ["\x17", "\x1b\x7f"]),
        (Key.CUT_WORD_AFTER, ["\x1bd"]),
        (Key.CUT_TO_START, ["\x15"]),
        (Key.CUT_TO_END, ["\x0b"]),
        (Key.PASTE_CUT, ["\x19"]),
    ],
)
def test_a_shells_keys_are_known(read, key, sequences):
    assert read(*sequences) == [key] * len(sequences)


UNKNOWN = ["[1;3P", "[99~", "O5P", "[[E", "]11;rgb:0/0/0\a", "]11;rgb:0/0/0\x1b\\", "[<0;3;4M", "[27;5;101~"]


@pytest.mark.parametrize("rest", ["z", *UNKNOWN])
def test_an_unknown_sequence_is_swallowed_whole_and_no_more(read, rest):
    assert read(f"\x1b{rest}d") == ["d"]


@pytest.mark.parametrize("rest", ["[A", "OB", "[1;5D", "[99~", "[27;5;101~"])
def test_a_sequence_that_arrives_a_byte_at_a_time_types_nothing(read, rest):
    assert read("\x1b", *rest, "d") == [Key.ESCAPE, "d"]


def test_a_letter_after_the_escape_key_is_typed(read):
    assert read("\x1b", "d") == [Key.ESCAPE, "d"]


def test_a_sequence_that_was_cut_short_swallows_nothing_later(read):
    assert read("\x1b[1;", "d", gap=LONGEST_GAP + 1) == ["d"]
