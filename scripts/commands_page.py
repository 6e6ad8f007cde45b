"""docs/commands.md: every command and flag, from the command line's own declarations."""

from collections.abc import Iterator
from typing import Any

import typer

from diaz_assist.cli.app import app

PAGE = """\
# Commands

Add `--help` to any command to see its arguments and an example. Results go to standard output and errors to standard
error, both in UTF-8.

| Command | What it does | Flags |
|---|---|---|
{commands}

## Flags

| Flag | What it does |
|---|---|
{flags}

## Exit status

| Status | Meaning |
|---|---|
| 0 | The command finished, a game's piped input ended, or Ctrl-C stopped `diaz serve`. |
| 1 | Something failed, such as a save or writing the output. A broken pipe gives no message. |
| 2 | An argument, a file, a piped answer or `DIAZ_HOME` was bad, or the input ended before a ruling. |
| 129, 130, 143 | It was stopped by a hang-up, Ctrl-C or SIGTERM, in that order. |
"""


def _commands(name: str = "diaz", command: Any = None) -> Iterator[tuple[str, Any]]:
    """Each command and subcommand, under the words that call it."""
    command = command or typer.main.get_command(app)
    yield name, command
    for word in getattr(command, "commands", ()):
        _, real, _ = command.resolve_command(typer.Context(command), [word])  # the listed one may be a stand-in
        yield from _commands(f"{name} {word}", real)


def _argument(argument: Any) -> str:
    usage = argument.metavar + "..." * (argument.nargs == -1)
    return usage if argument.required else f"[{usage}]"


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def commands_page() -> str:
    rows, flags = [], {}
    for name, command in _commands():
        options = [each for each in command.params if each.param_type_name == "option"]
        usage = " ".join([name, *(_argument(each) for each in command.params if each not in options)])
        rows.append(_row(f"`{usage}`", command.help, " ".join(f"`{each.opts[0]}`" for each in options)))
        flags |= {f"{each.opts[0]} {each.metavar or ''}".strip(): each for each in options}
    meanings = (_row(f"`{usage}`", flag.help) for usage, flag in flags.items())
    return PAGE.format(commands="\n".join(rows), flags="\n".join(meanings))
