"""What `?` shows."""

from diaz_assist.answerers.prompts import Prompt
from diaz_assist.model.rulebook import explanation
from diaz_assist.terminal import views
from diaz_assist.terminal.prompts import Command, key_label
from diaz_assist.terminal.screen import LOUD, Block, Line, Row


def help_for(prompt: Prompt, commands: list[Command]) -> list[Block]:
    blocks = views.explain(explanation(prompt.clause))
    if keys_help := prompt.question.entry.get("help"):
        blocks[1:1] = [Line(key_label(each.key, keys_help[each.value]), lead="  ") for each in prompt.options]
    keys = Row([key_label(command.key, command.label) for command in commands], "  ")
    return [Line(), *blocks, Line("At any question", LOUD), keys, Line()]
