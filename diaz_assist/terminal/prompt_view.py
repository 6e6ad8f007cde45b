"""How a question looks."""

from diaz_assist.session.panel import Asked
from diaz_assist.views.blocks import KEY, LOUD, QUIET, Block, Paragraph, Span


def asked(question: Asked) -> list[Block]:
    """The question, without the words that answer it."""
    hint = (Span(f"  {question.hint}", QUIET),) if question.hint else ()
    reminders = [Paragraph(each, lead="  - ") for each in question.reminders]
    return [Paragraph((Span(question.text, LOUD), *hint), "", "? ", KEY), *reminders]
