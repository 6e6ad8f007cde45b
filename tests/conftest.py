import io
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from diaz_assist.cli import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def text(self):
        """The output with its line wrapping undone."""
        return " ".join(self.out.split())


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DIAZ_HOME", str(tmp_path / "games"))
    for name in ("COLUMNS", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "games"


@pytest.fixture
def diaz(capsys, monkeypatch):
    """Runs the command in this process. `keys` is a list of lines, or a string with one answer a word."""

    def run(*arguments, keys=(), tty=False):
        stdin = io.StringIO("".join(f"{line}\n" for line in (keys.split() if isinstance(keys, str) else keys)))
        stdin.isatty = lambda: tty
        monkeypatch.setattr(sys, "stdin", stdin)
        monkeypatch.setattr(sys, "argv", ["diaz", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Run(stopped.value.code, *capsys.readouterr())

    return run
