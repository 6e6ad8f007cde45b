import io
import os
import re
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from diaz_assist.cli import main
from tests.support.program import ROOT
from tests.support.script import check_question, exchanges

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


class Typist(io.StringIO):
    """Standard input that checks the last question printed before it gives each line."""

    def __init__(self, waiting, capsys, tty):
        super().__init__()
        self.waiting, self._capsys, self.isatty = waiting, capsys, lambda: tty
        self.out = self.err = self._printed = ""

    def look(self):
        out, err = self._capsys.readouterr()
        self.out, self.err, self._printed = self.out + out, self.err + err, self._printed + out + err

    def readline(self, size=-1):
        if not self.waiting:
            return ""
        self.look()
        question, line = self.waiting.pop(0)
        check_question(question, line, re.split(r"(?m)^\? ", self._printed)[-1])
        return f"{line}\n"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("DIAZ_HOME", str(tmp_path / "games"))
    monkeypatch.setenv("PYTHONPATH", str(ROOT))  # an unpacked sdist is not installed, and a child can start elsewhere
    for name in ("COLUMNS", "NO_COLOR", "FORCE_COLOR", "DIAZ_NO_MOUSE"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "games"


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    """No test can tell a real flush to the disk from none, or fresh bytecode from cached, but both are slow."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


@pytest.fixture
def diaz(capsys, monkeypatch):
    """Runs the command in this process, with the answers of a `script` (see support/script.py).

    `keys` is for input that must be exactly so: a list of lines, or a string with one line a word.
    """

    def run(*arguments, script=(), keys=(), tty=False):
        lines = keys.split() if isinstance(keys, str) else keys
        stdin = Typist([*exchanges(script), *(("", line) for line in lines)], capsys, tty)
        monkeypatch.setattr(sys, "stdin", stdin)
        monkeypatch.setattr(sys, "argv", ["diaz", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        stdin.look()
        assert not any(question for question, _ in stdin.waiting), f"never asked {stdin.waiting}: {stdin.err}"
        return Run(stopped.value.code, stdin.out, stdin.err)

    return run
