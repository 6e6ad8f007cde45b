"""What `?` shows."""

from collections.abc import Sequence

from diaz_assist.answerers.prompts import LineQuestion, Prompt
from diaz_assist.present import pages, prompt_view
from diaz_assist.present.blocks import LOUD, Block, Line, key_label, row
from diaz_assist.present.commands import Command
from diaz_assist.rulebook.catalogue import catalogue, explanation


def help_for(prompt: Prompt, commands: Sequence[Command]) -> list[Block]:
    question = prompt.question
    # The question's own section comes first, then that of the rule which led to it.
    first, *rest = (
        each
        for each in dict.fromkeys([question.clause, prompt.clause, *question.see_also])
        if "title" in catalogue()[each]
    )
    blocks = pages.explain(explanation(first))
    if keys_help := question.entry.get("help"):
        blocks[1:1] = [Line(key_label(each.key, keys_help[each.value]), lead="  ") for each in prompt.options]
    if isinstance(question, LineQuestion):
        blocks += [Line(), *prompt_view.legend(question.whole_legend(), prompt_view.NARROW)]
    for key, line in prompt.lines.items():
        if isinstance(line.question, LineQuestion):
            blocks += [
                Line(),
                Line(key_label(key, line.text)),
                *prompt_view.legend(line.question.whole_legend(), prompt_view.NARROW),
            ]
    for section in rest:
        blocks += [Line(), *pages.explain(explanation(section))]
    keys = row((key_label(command.key, command.label) for command in commands if command.key), "  ")
    return [*blocks, Line(), Line("At any question", LOUD), keys]
