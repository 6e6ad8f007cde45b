"""What all commands share: bad arguments, help, the version and completion in a shell."""

import os
import shlex
import subprocess

import pytest

from diaz_assist import __version__
from diaz_assist.cli.app import COMMANDS
from tests.support.program import DIAZ, ROOT


@pytest.mark.parametrize("arguments", ["roll --dice 1 7", "roll --dice 7", "roll --seed x", "rules nope", "dance"])
def test_bad_arguments_exit_2(diaz, arguments):
    run = diaz(*arguments.split())
    assert (run.status, run.out) == (2, "")


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example_that_runs(diaz, monkeypatch, command):
    monkeypatch.chdir(ROOT)
    example = diaz(command, "--help").text.partition("Example: diaz ")[2]
    assert example.startswith(command)
    run = diaz(*shlex.split(example))
    assert run.status == 0
    assert run.out


def test_version(diaz):
    assert diaz("--version").out == f"diaz-assist {__version__}\n"


@pytest.mark.parametrize(("typed", "offered"), [("diaz r", "roll resolve rules"), ("diaz rules ti", "ties")])
def test_shell_completion(typed, offered):
    shell = {"_DIAZ_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    assert subprocess.check_output(DIAZ, env=os.environ | shell, text=True).split() == offered.split()
