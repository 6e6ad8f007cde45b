"""What all commands share: bad arguments, help, the version and completion in a shell."""

import re
import shlex

import pytest

from diaz_assist import __version__
from diaz_assist.cli.app import COMMANDS


@pytest.mark.parametrize("arguments", ["roll --dice 1 7", "roll --dice 7", "roll --seed x", "rules nope", "dance"])
def test_bad_arguments_exit_2(diaz, arguments):
    run = diaz(*arguments.split())
    assert (run.status, run.out) == (2, "")


SUBCOMMANDS = {"cards": "list search show add edit forget import export", "games": "play concede abandon reopen"}
EVERY_COMMAND = [*COMMANDS, *(f"{group} {each}" for group, words in SUBCOMMANDS.items() for each in words.split())]


@pytest.mark.parametrize("command", EVERY_COMMAND)
def test_help_is_in_plain_words_with_an_example_that_runs_outside_the_checkout(diaz, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my-cards.csv").write_text("number,kind\n41,Enterprise\n88,Troop")
    diaz("cards", "import", "my-cards.csv")
    for nth in range(3 if command.startswith(("games", "log")) else 0):
        diaz("--new", script=f"Your turn > note {nth}")
    text = diaz(*command.split(), "-h").text
    assert not re.search(r"<\w|\.\.\. [a-z]", text)
    example = text.partition("Example: diaz ")[2]
    assert example.startswith(command)
    if command != "serve":  # which runs until it is stopped
        run = diaz(*shlex.split(example))
        assert (run.status, bool(run.out)) == (0, True)


def completions(diaz, monkeypatch, typed):
    shell = {"_DIAZ_COMPLETE": "complete_bash", "COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
    with monkeypatch.context() as patch:
        for name, value in shell.items():
            patch.setenv(name, value)
        return diaz().out.split()


@pytest.mark.parametrize("command", ["", *EVERY_COMMAND])
def test_completion_offers_the_options_that_help_lists(diaz, monkeypatch, command):
    listed = re.findall(r"^  (?:-h, )?(--[\w-]+)", diaz(*command.split(), "-h").out, re.MULTILINE)
    assert sorted(completions(diaz, monkeypatch, " ".join(["diaz", *command.split(), "--"]))) == sorted(listed)


@pytest.mark.parametrize(
    "command", ["play --pace", "play --rules", "resolve --card e --regime", "cards add 1 e --faction"]
)
def test_every_value_that_completion_offers_is_taken(diaz, monkeypatch, tmp_path, command):
    monkeypatch.chdir(tmp_path)
    values = completions(diaz, monkeypatch, f"diaz {command} ")
    assert len(values) > 1
    for value in values:
        monkeypatch.setenv("DIAZ_HOME", value + "-home")
        assert diaz(*command.split(), value, keys=["none"] * command.startswith("resolve")).status == 0


@pytest.mark.parametrize("arguments", ["play -", "cards --json forget 1", "cards --json add 1 e"])
def test_a_command_that_cannot_give_what_was_asked_does_nothing(diaz, tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    assert (diaz(*arguments.split()).status, list(tmp_path.iterdir())) == (2, [])


@pytest.mark.parametrize("words", ["-- -x", "-- ray -x", "search -- -x", "--json -- --x"])
def test_words_after_two_dashes_are_searched_for(diaz, words):
    diaz("cards", "add", 7, "X-ray: mine")
    run = diaz("cards", *words.split())
    assert (run.status, "X-ray" in run.out) == (0, True)


@pytest.mark.parametrize("words", ["--", "play --", "games --"])
def test_a_games_file_after_two_dashes_is_no_option(diaz, tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    diaz("play", "./-x.toml", script="Your turn > note hello")
    assert "Resuming: -x.toml" in diaz(*words.split(), "-x.toml").text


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
        ("diaz --pace = q", "quick"),  # as bash splits --pace=q
        ("diaz play --pace =", "guided quick"),
        ("diaz resolve --pace = quick --regime = an", "anarchy"),
        ("diaz --pace=q", "--pace=quick"),  # as the other shells pass it
        ("diaz cards add 1 --faction=r", "--faction=red"),
        ("diaz play --rules h", "harder house.toml"),
        ("diaz resolve --regime ma", "martial-law"),
        ("diaz cards e", "edit export"),
        ("diaz games c", "concede"),
    ],
)
def test_shell_completion(diaz, monkeypatch, tmp_path, typed, offered):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "house.toml").touch()
    assert completions(diaz, monkeypatch, typed) == offered.split()
