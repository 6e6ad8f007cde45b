"""Which keys a terminal's bytes stand for."""

from types import SimpleNamespace

import pytest
from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.keys import Keys

from diaz_assist.terminal import keys
from diaz_assist.terminal.keys import ESCAPE_ALONE, LONGEST_GAP, KeyFilter, joined


@pytest.fixture
def read(monkeypatch):
    """The keys in some bursts of bytes, which arrive `gap` seconds apart."""
    clock = SimpleNamespace(now=100, monotonic=lambda: clock.now)
    monkeypatch.setattr(keys, "time", clock)

    def read(*bursts, gap=0.3):
        key_filter, found = KeyFilter(), []
        for burst in bursts:
            presses = []
            Vt100Parser(presses.append).feed_and_flush(burst)
            found += [press.key for press in key_filter.mended(presses)]
            clock.now += gap
        return found

    return read


UNKNOWN = ["[1;3P", "[99~", "O5P", "[[F", "]11;rgb:0/0/0\a", "]11;rgb:0/0/0\x1b\\", "[27;5;101~", "[0m", "[M0!!"]
UNKNOWN += ["[<65;NaN;NaNM"]  # a fling in xterm.js


@pytest.mark.parametrize("rest", ["z", "\r", *UNKNOWN])
def test_an_unknown_sequence_is_swallowed_whole_and_no_more(read, rest):
    assert read(f"\x1b{rest}d") == ["d"]


@pytest.mark.parametrize("rest", ["[A", "OB", "[1;5D", "[99~", "[27;5;101~", "[<0;3;4M"])
def test_a_sequence_that_arrives_a_byte_at_a_time_types_nothing(read, rest):
    assert read("\x1b", *rest, "d") == [ESCAPE_ALONE, "d"]


def test_a_sequence_that_was_cut_short_swallows_nothing_later(read):
    assert read("\x1b[1;", "d", gap=LONGEST_GAP + 1) == ["d"]


def test_the_keypad_works_in_application_mode(read):
    assert read("\x1bOp\x1bOy\x1bOm\x1bOk\x1bOM") == ["0", "9", "-", "+", Keys.Enter]


@pytest.mark.parametrize("bursts", [["\ud83d\ude00"], ["\ud83d", "\ude00"]])
def test_two_surrogates_are_one_character(read, bursts):
    assert read(*bursts) == ["\N{GRINNING FACE}"]
    assert joined("a\ud83d\ude00") == "a\N{GRINNING FACE}"


def test_what_cannot_be_printed_is_not_typed(read):
    assert read("a\ud83db\udce9\u202e\x85c") == ["a", "b", "c"]
