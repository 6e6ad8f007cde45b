"""Which key a terminal's bytes stand for. A sequence that we do not know is ignored."""

import re
import time
from enum import Enum, auto

from prompt_toolkit.keys import Keys

LONGEST_GAP = 1.0  # seconds within one escape sequence, on a slow link


class Key(Enum):
    """A key that types no character."""

    ENTER = auto()
    TAB = auto()
    ESCAPE = auto()
    UP = auto()
    DOWN = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    WORD_LEFT = auto()
    WORD_RIGHT = auto()
    HOME = auto()
    END = auto()
    BACKSPACE = auto()
    DELETE = auto()
    CUT_WORD_BEFORE = auto()
    CUT_WORD_AFTER = auto()
    CUT_TO_START = auto()
    CUT_TO_END = auto()
    PASTE_CUT = auto()


_KNOWN: dict[Keys | str, Key] = {
    Keys.ControlM: Key.ENTER,
    Keys.ControlJ: Key.ENTER,
    Keys.Tab: Key.TAB,
    Keys.Up: Key.UP,
    Keys.Down: Key.DOWN,
    Keys.PageUp: Key.PAGE_UP,
    Keys.PageDown: Key.PAGE_DOWN,
    Keys.Left: Key.LEFT,
    Keys.ControlB: Key.LEFT,
    Keys.Right: Key.RIGHT,
    Keys.ControlF: Key.RIGHT,
    Keys.ControlLeft: Key.WORD_LEFT,
    Keys.ControlRight: Key.WORD_RIGHT,
    Keys.Home: Key.HOME,
    Keys.ControlA: Key.HOME,
    Keys.End: Key.END,
    Keys.ControlE: Key.END,
    Keys.Backspace: Key.BACKSPACE,
    Keys.Delete: Key.DELETE,
    Keys.ControlD: Key.DELETE,
    Keys.ControlW: Key.CUT_WORD_BEFORE,
    Keys.ControlU: Key.CUT_TO_START,
    Keys.ControlK: Key.CUT_TO_END,
    Keys.ControlY: Key.PASTE_CUT,
}
_WITH_ALT: dict[Keys | str, Key] = {
    Keys.Backspace: Key.CUT_WORD_BEFORE,
    "d": Key.CUT_WORD_AFTER,
    "b": Key.WORD_LEFT,
    "f": Key.WORD_RIGHT,
    Keys.Left: Key.WORD_LEFT,
    Keys.Right: Key.WORD_RIGHT,
}
# What can follow an escape and still be unfinished: the parameters of CSI or SS3, or the text of a control string.
_UNFINISHED = re.compile(r"\[\[?[ -?]*|O[0-9;]*|[\]P^_][^\a]*")


class KeyReader:
    """prompt_toolkit hands over an unknown or slow escape sequence one character at a time. This swallows it whole."""

    def __init__(self) -> None:
        self._sequence: str | None = None
        self._came_alone = False
        self._last = 0.0

    def read(self, key: Keys | str, *, more_waiting: bool) -> Key | str:
        """A key, a character, or nothing. `more_waiting` is whether other keys arrived along with it."""
        gap, self._last = time.monotonic() - self._last, time.monotonic()
        if key is Keys.Escape:
            self._sequence, self._came_alone = "", not more_waiting
            return "" if more_waiting else Key.ESCAPE
        sequence, self._sequence = self._sequence, None
        if sequence is None or gap > LONGEST_GAP or (self._came_alone and not sequence and key not in ("[", "O")):
            return _KNOWN.get(key, "") if isinstance(key, Keys) else key * key.isprintable()
        if not sequence and key in _WITH_ALT:
            return _WITH_ALT[key]
        if _UNFINISHED.fullmatch(sequence := sequence + ("\a" if isinstance(key, Keys) else key)):
            self._sequence = sequence
        return ""
