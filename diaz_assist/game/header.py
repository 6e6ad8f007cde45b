"""What a file's first lines say, so that finding one game among a thousand does not mean loading them all."""

import re
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from diaz_assist.errors import BadInput
from diaz_assist.files import toml_files
from diaz_assist.game import game_file

HEADER_BYTES = 1024
GAME_KEYS = {"started", "seed", "step", "resume"}
_OPENING = b"# A solo game of Pax Porfiriana"
_KEY = re.compile(rb'\n(started|last_played|result|put_aside|id|seed) = "?([^"\r\n]*)')
_OTHER_TABLE = re.compile(rb"^\[+(tripartite|turn|prestige|strife|bull_bear|bought|toppling|card)\]", re.MULTILINE)


class Header(NamedTuple):
    """The defaults are for a file that must be loaded to learn anything."""

    identity: tuple[bytes, ...] | None = None  # the same in all copies of a game
    last_played: float | None = None
    has_result: bool = False  # only a claim, since it can be edited: `is_played_out` checks it
    is_put_aside: bool = False


def read(path: str) -> Header | None:
    """None for a file that is not meant to be a game. A damaged game gets a header, so that loading reports it."""
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (a thousand Paths would slow the start)
            values = dict(_KEY.findall(file.read(HEADER_BYTES).partition(b"\n[")[0]))
    except OSError:
        values = {}
    if b"started" not in values or b"seed" not in values:
        return Header() if path.endswith(".toml") and _may_be_a_game(Path(path)) else None
    identity = values[b"started"], values[b"seed"], values.get(b"id", b"")
    is_put_aside = b"put_aside" in values
    has_result = values.get(b"result") in (b"won", b"lost") and not is_put_aside
    return Header(identity, _timestamp(values.get(b"last_played", b"")), has_result, is_put_aside)


def is_played_out(path: str, header: Header) -> bool:
    """Whether the game has a result and an end event. Searching the text is far quicker than loading it."""
    try:
        data = toml_files.read_bytes(Path(path), game_file.LARGEST_MEGABYTES) if header.has_result else b""
    except BadInput:
        return False
    return data.rfind(b'event = "end"', 0, data.rfind(b"\n[resume]")) >= 0


def _timestamp(text: bytes) -> float | None:
    try:
        return datetime.fromisoformat(text.decode()).timestamp()
    except (ValueError, OverflowError, OSError):
        return None


def _may_be_a_game(path: Path) -> bool:
    try:
        data = toml_files.read_bytes(path, game_file.LARGEST_MEGABYTES)
    except BadInput:
        return True
    if _OPENING.startswith(data.strip()[: len(_OPENING)]):  # also one that is empty or cut short
        return True
    try:
        keys = set(toml_files.parse(path, data))
    except BadInput:
        return not _OTHER_TABLE.search(data)
    return keys == {"format"} or ("format" in keys and not GAME_KEYS.isdisjoint(keys))
