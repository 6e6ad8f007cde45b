"""A command that the player can paste into their shell."""

import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path


def command_line(verb: str, path: Path) -> str:
    diaz = "diaz" if shutil.which("diaz") else str(Path(sysconfig.get_path("scripts"), "diaz"))
    words = [diaz, *verb.split(), str(path)]
    return for_windows(words) if sys.platform == "win32" else shlex.join(words)


def for_windows(words: list[str]) -> str:
    """One line for both cmd and PowerShell, which share only double quotes."""
    line = " ".join(word if re.fullmatch(r"[\w:\\.-]+", word) else f'"{word}"' for word in words)
    # PowerShell takes a quoted program for mere text, and cmd refuses the & that would cure that.
    return f"cmd /c call {line}" if line.startswith('"') else line
