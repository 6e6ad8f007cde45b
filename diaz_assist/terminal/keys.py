"""Mends the keys that prompt_toolkit reads, before any binding sees them."""

import re
import time
from collections.abc import Iterator

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from diaz_assist.text import printable

ESCAPE_ALONE = Keys.ControlG  # Escape itself is read as Alt, and would wait for another key
LONGEST_GAP = 1.0  # seconds within one escape sequence, on a slow link
_WITH_ALT = ("b", "d", "f", "y", Keys.Backspace, Keys.Left, Keys.Right)
# What the keypad sends when an earlier program has left it in application mode.
_KEYPAD = {f"O{sent}": key for sent, key in zip("jklmnopqrstuvwxyXM", [*"*+,-./0123456789=", Keys.Enter], strict=True)}
# What can follow an escape and still be unfinished: the parameters of CSI or SS3, or the text of a control string.
# A fling in xterm.js is a mouse report with NaN for its place.
_UNFINISHED = re.compile(r"\[\[?[ -?]*|\[<[-0-9;Na]*|O[0-9;]*|[\]P^_][^\a]*")
_MOUSE_REPORT = re.compile(r"\x1b\[(<?\d+;\d+;\d+[mM]|M[ #`a]..)")  # prompt_toolkit raises on some others


def keyboard() -> Input:
    """Standard input, read through a `KeyFilter`."""
    source, mended = create_input(), KeyFilter().mended
    read, flush = source.read_keys, source.flush_keys
    source.read_keys = lambda: mended(read())  # type: ignore[method-assign]
    source.flush_keys = lambda: mended(flush())  # type: ignore[method-assign]
    return source


def joined(text: str) -> str:
    """Windows hands over a character such as an emoji as two surrogates."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


class KeyFilter:
    """prompt_toolkit hands over an unknown or slow escape sequence one character at a time. This swallows it whole."""

    def __init__(self) -> None:
        self._sequence: str | None = None  # what has followed an escape
        self._came_alone = False
        self._first_surrogate = ""
        self._last_read = 0.0

    def mended(self, presses: list[KeyPress]) -> list[KeyPress]:
        """`presses` are the keys that arrived together."""
        if not presses:
            return []
        if time.monotonic() - self._last_read > LONGEST_GAP:
            self._sequence = None
        self._last_read = time.monotonic()
        return [key for press in presses for key in self._read(press, is_last=press is presses[-1])]

    def _read(self, press: KeyPress, *, is_last: bool) -> Iterator[KeyPress]:
        key = press.key
        sequence, self._sequence = self._sequence, None
        if key is Keys.Escape:
            self._sequence, self._came_alone = "", is_last
            if is_last:
                yield KeyPress(ESCAPE_ALONE)
        elif sequence is None or (self._came_alone and not sequence and key not in ("[", "O")):
            yield from self._single(press)
        elif not sequence and key in _WITH_ALT:
            yield from (KeyPress(Keys.Escape), press)
        elif sequence + key in _KEYPAD:
            yield KeyPress(_KEYPAD[sequence + key])
        elif not isinstance(key, Keys) and _UNFINISHED.fullmatch(sequence + key):
            self._sequence = sequence + key

    def _single(self, press: KeyPress) -> Iterator[KeyPress]:
        key = press.key
        first, self._first_surrogate = self._first_surrogate, ""
        if isinstance(key, Keys):
            if key is not Keys.Vt100MouseEvent or _MOUSE_REPORT.fullmatch(press.data):
                yield press
        elif "\ud800" <= key <= "\udbff":
            self._first_surrogate = key
        elif first and "\udc00" <= key <= "\udfff":
            yield KeyPress(joined(first + key))
        elif printable(key) == key:
            yield press
