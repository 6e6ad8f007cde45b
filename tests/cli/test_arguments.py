"""What all commands share: bad arguments, help, the version and completion in a shell."""

import shlex

import pytest

from diaz_assist import __version__
from diaz_assist.cli.app import COMMANDS
from tests.support.program import ROOT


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


def test_help_lists_the_options_that_a_bare_diaz_takes(diaz):
    assert all(f"  {flag} " in diaz("--help").out for flag in ("--new", "--seed", "--own-dice", "--rules", "--pace"))


@pytest.mark.parametrize("arguments", ["--seed 3 roll", "--plain resolve"])
def test_a_command_after_an_option_is_not_taken_for_a_new_games_file(diaz, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    assert (diaz(*arguments.split()).status, list(tmp_path.iterdir())) == (2, [])


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("diaz r", "roll resolve rules"),
        ("diaz rules ti", "ties"),
        ("diaz --s", "--show-completion --seed"),
        ("diaz --he", "--help"),
        ("diaz --new --pa", "--pace"),
        ("diaz --pace ", "guided quick"),
    ],
)
def test_shell_completion(diaz, monkeypatch, typed, offered):
    for name, value in {"_DIAZ_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": typed.count(" ")}.items():
        monkeypatch.setenv(name, str(value))
    assert diaz().out.split() == offered.split()
