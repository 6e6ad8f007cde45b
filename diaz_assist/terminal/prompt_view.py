"""How a question looks."""

from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.views.blocks import KEY, LOUD, QUIET, Block, Paragraph, Span


def asked(prompt: Prompt, *, in_full: bool = True) -> list[Block]:
    """The question, without the words that answer it."""
    hint = (Span(f"  {prompt.hint}", QUIET),) if prompt.hint and in_full else ()
    reminders = [Paragraph(each, lead="  - ") for each in prompt.reminders] if in_full else []
    return [Paragraph((Span(prompt.text, LOUD), *hint), "", "? ", KEY), *reminders]
