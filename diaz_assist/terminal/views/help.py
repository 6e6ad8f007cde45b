"""What `?` shows: every word that answers the question, with its key and its meaning, and the rule behind it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from diaz_assist.core.rulebook.catalogue import catalogue, explanation, say
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.commands import Command
from diaz_assist.language.reader import Offer
from diaz_assist.terminal.views import pages
from diaz_assist.terminal.views.blocks import KEY, LOUD, QUIET, Block, Paragraph, Span, Spans, row


def help_for(prompt: Prompt, commands: Sequence[Command]) -> list[Block]:
    question = prompt.question
    # The question's own section comes first, then that of the rule which led to it.
    sections = dict.fromkeys([question.clause, prompt.clause, *question.see_also])
    first, *rest = (each for each in sections if "title" in catalogue()[each])
    blocks = [*pages.explain(explanation(first)), Paragraph()]
    for heading, offers in prompt.grammar.help():
        blocks += _words(heading, offers)
    for section in rest:
        blocks += [Paragraph(), *pages.explain(explanation(section))]
    return [*blocks, Paragraph(), *_words(say("hints", "any-question"), [command.offer for command in commands])]


def _words(heading: str, offers: Iterable[Offer]) -> Iterator[Block]:
    """Words that explain themselves flow along a row. One with a meaning has a line of its own."""
    offers = [offer for offer in offers if offer.word]
    if heading and offers:
        yield Paragraph(heading, LOUD)
    if plain := [_word_and_key(offer) for offer in offers if not offer.meaning]:
        yield row(plain, "  ")
    yield from (
        Paragraph((*_word_and_key(offer), Span(f"  {offer.meaning}")), lead="  ") for offer in offers if offer.meaning
    )


def _word_and_key(offer: Offer) -> Spans:
    is_ruled_out = re.fullmatch("x[0-9]+", offer.key)  # such a card is chosen by name, and its key is only for saving
    has_key = offer.key and offer.key != offer.word and not is_ruled_out
    return Span(offer.word, KEY), Span(f" ({offer.key})" if has_key else "", QUIET)
