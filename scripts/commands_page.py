"""docs/commands.md: every command and flag, from the command line's own declarations."""

from collections.abc import Iterator
from typing import Any

import typer

from diaz_assist.cli.app import app

PAGE = """\
# Commands

`--help` explains a command's arguments, with an example. Results go to stdout and errors to stderr, in UTF-8.

{commands}

## Flags

{flags}

## Exit status

- 0: done, or a game's input has ended.
- 1: any other failure, such as a failed save or a closed or full output. A broken pipe is quiet.
- 2: a bad argument, file, piped answer or `DIAZ_HOME`, or input that ends before a ruling.
- 129, 130, 143: hang-up, Ctrl-C, SIGTERM.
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


def commands_page() -> str:
    rows, flags = [], {}
    for name, command in _commands():
        options = [each for each in command.params if each.param_type_name == "option"]
        usage = " ".join([name, *(_argument(each) for each in command.params if each not in options)])
        rows.append(" ".join([f"- `{usage}`: {command.help}", *(f"`{each.opts[0]}`" for each in options)]))
        flags |= {f"{each.opts[0]} {each.metavar or ''}".strip(): each for each in options}
    meanings = (f"- `{usage}`: {flag.help}" for usage, flag in flags.items())
    return PAGE.format(commands="\n".join(rows), flags="\n".join(meanings))
