"""A command that the player can paste into their shell."""

import shlex
import shutil
import sys
from pathlib import Path


def command_line(verb: str, path: Path) -> str:
    diaz = "diaz" if shutil.which("diaz") else shlex.quote(str(Path(sys.executable).with_name("diaz")))
    return f"{diaz} {verb} {shlex.quote(str(path))}"
