"""How a question looks, and the words under it."""

from collections.abc import Iterable

from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.dialogue.prompts import Offer, Prompt
from diaz_assist.terminal.views.blocks import KEY, LOUD, QUIET, Block, Paragraph, Span, row


def asked(prompt: Prompt, *, in_full: bool = True) -> list[Block]:
    """The question, without the words that answer it."""
    hint = (Span(f"  {prompt.hint}", QUIET),) if prompt.hint and in_full else ()
    reminders = [Paragraph(each, lead="  - ") for each in prompt.reminders] if in_full else []
    return [Paragraph((Span(prompt.text, LOUD), *hint), "", "? ", KEY), *reminders]


def next_words(words: Iterable[str]) -> Block:
    return row(((Span(word, QUIET),) for word in words), lead="   ", gap="  ")


def offers_aloud(offers: Iterable[Offer]) -> Block:
    """For plain mode, where an answer is typed and an empty line skips."""
    return row(map(_aloud, offers), lead="  ")


def _aloud(offer: Offer) -> str:
    if not offer.line:
        return say("asking", "enter-skips")
    return f"{offer.label} ({offer.note})" if offer.note else offer.label
