"""The player's shell, and a command that they can paste into it."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

POWERSHELLS = ("powershell", "pwsh")


def shell_name() -> str:
    """Empty if it cannot be told."""
    import shellingham  # late: seldom needed

    try:
        return str(shellingham.detect_shell()[0])
    except OSError:  # its ShellDetectionFailure is one
        return ""


def command_line(verb: str, path: Path) -> str:
    words = [*_program(), *verb.split(), str(path)]
    return for_windows(words) if sys.platform == "win32" else shlex.join(words)


def _program() -> list[str]:
    """What starts diaz in any later shell. A virtual environment is on the PATH only for now, as under uvx."""
    scripts = Path(sysconfig.get_path("scripts"))
    lasting = [each for each in os.get_exec_path() if sys.prefix == sys.base_prefix or Path(each) != scripts]
    if shutil.which("diaz", path=os.pathsep.join(lasting)):
        return ["diaz"]
    return [str(scripts / "diaz")] if shutil.which("diaz", path=scripts) else [sys.executable, "-m", "diaz_assist"]


def for_windows(words: list[str]) -> str:
    """One line for both cmd and PowerShell, unless it holds a sign that one of them would expand."""
    if re.search("[%$`]", "".join(words)) and shell_name() in POWERSHELLS:
        return " ".join(["&", *("'" + word.replace("'", "''") + "'" for word in words)])
    quoted = (word if re.fullmatch(r"[\w:\\.-]+", word) else f'"{word}"' for word in words)
    line = " ".join(quoted).replace("%", '"^%"')  # cmd's escape works only outside quotes
    # PowerShell takes a quoted program for mere text, and cmd refuses the & that would cure that.
    return f"cmd /c call {line}" if line.startswith('"') else line
