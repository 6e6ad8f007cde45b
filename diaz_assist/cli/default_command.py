"""A group in which one command's name can be left out."""

from __future__ import annotations

from difflib import get_close_matches
from typing import TYPE_CHECKING

from typer.core import TyperGroup

if TYPE_CHECKING:  # Typer keeps its copy of Click private
    from typer._click import Command, Context


def defaulting_to(default: str) -> type[TyperGroup]:
    """`diaz cards mine` is then a search, but a slip such as `diaz cards improt` is still an error."""

    class Group(TyperGroup):
        def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
            # The group would use up a -- that comes before any command, and its words would be options again.
            if "--" in args[:-1] and all(each.startswith("-") for each in args[: args.index("--")]):
                args.insert(args.index("--"), default)
            return super().parse_args(ctx, args)

        def resolve_command(self, ctx: Context, args: list[str]) -> tuple[str | None, Command | None, list[str]]:
            is_command = get_close_matches(args[0], self.commands, cutoff=0.8)
            return super().resolve_command(ctx, args if is_command else [default, *args])

    return Group
