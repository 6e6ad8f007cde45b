"""The key that pairs a browser. It outlives the command, so that a phone need not scan again."""

import os
import re
import secrets
from contextlib import suppress

from diaz_assist.errors import Failure
from diaz_assist.files import data_folder
from diaz_assist.page.words import say

KEY_FILE = ".page-key"  # a name with a dot is never taken for a game
KEY_BYTES = 16
_WHOLE_KEY = re.compile(rb"[0-9a-f]{%d}" % (2 * KEY_BYTES))


def key(*, replace: bool = False) -> str:
    """The one that is kept, or else a new one. A new one shuts out every browser that was paired."""
    path = data_folder.folder() / KEY_FILE
    try:
        with suppress(FileNotFoundError):
            if not replace and _WHOLE_KEY.fullmatch(kept := path.read_bytes()):
                return kept.decode()
            path.unlink()
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(path, "x", encoding="ascii", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(fresh := secrets.token_hex(KEY_BYTES))
    except OSError as error:
        cause = say("serving", "no-key", path=path, cause=error.strerror, advice=data_folder.ADVICE)
        raise Failure(cause) from error
    return fresh
