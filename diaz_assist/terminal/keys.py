"""Which key a terminal's bytes stand for. Any that we do not know stands for none."""

import re

from prompt_toolkit.keys import Keys

from diaz_assist.terminal import keypad

UP, DOWN, PAGE_UP, PAGE_DOWN, ESCAPE = "up", "down", "page-up", "page-down", "escape"
_KNOWN: dict[Keys, str] = {
    Keys.ControlM: keypad.ENTER,
    Keys.ControlJ: keypad.ENTER,
    Keys.Tab: keypad.TAB,
    Keys.Backspace: keypad.BACKSPACE,
    Keys.Delete: keypad.DELETE,
    Keys.ControlU: keypad.CLEAR,
    Keys.Left: keypad.LEFT,
    Keys.Right: keypad.RIGHT,
    Keys.Home: keypad.HOME,
    Keys.ControlA: keypad.HOME,
    Keys.End: keypad.END,
    Keys.ControlE: keypad.END,
    Keys.Up: UP,
    Keys.Down: DOWN,
    Keys.PageUp: PAGE_UP,
    Keys.PageDown: PAGE_DOWN,
}
# What can follow an escape and still be unfinished: the parameters of CSI or SS3, or the text of a control string.
_UNFINISHED = re.compile(r"\[\[?[ -?]*|O[0-9;]*|[\]P^_][^\a]*")


class KeyReader:
    """prompt_toolkit hands over an unknown escape sequence one character at a time. This swallows it whole."""

    def __init__(self) -> None:
        self._sequence: str | None = None

    def read(self, key: Keys | str, *, more_waiting: bool) -> str:
        """The key's name, or nothing. `more_waiting` is whether other keys arrived along with it."""
        if key is Keys.Escape:
            self._sequence = "" if more_waiting else None
            return "" if more_waiting else ESCAPE
        if self._sequence is not None:
            self._sequence += "\a" if isinstance(key, Keys) else key
            if not (more_waiting and _UNFINISHED.fullmatch(self._sequence)):
                self._sequence = None
            return ""
        if isinstance(key, Keys):
            return _KNOWN.get(key, "")
        return key if key.isprintable() else ""
