"""What help shows: the rule behind the question, and all that its forms take."""

from collections.abc import Iterable, Sequence

from diaz_assist.core.model.questions import Look
from diaz_assist.core.rulebook.catalogue import catalogue, explanation, say
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.card_forms import CARD
from diaz_assist.language.commands import Command
from diaz_assist.language.descriptions import usage
from diaz_assist.terminal.views import pages
from diaz_assist.terminal.views.blocks import KEY, LOUD, Block, Paragraph, Span, row


def help_for(prompt: Prompt, commands: Sequence[Command]) -> list[Block]:
    question = prompt.question
    is_about_card = isinstance(question, Look) or any(form.verb == CARD for form in prompt.forms)
    sections = dict.fromkeys([question.section, *(["card-in-hand", "deck"] if is_about_card else [])])
    blocks: list[Block] = []
    for section in (each for each in sections if "title" in catalogue()[each]):
        blocks += [*pages.explain(explanation(section)), Paragraph()]
    if meanings := question.entry.get("help"):
        blocks += _explained(meanings.items())
    else:
        phrases = (usage(form, phrase) for form in prompt.forms for phrase in (*form.leads, *form.phrases))
        shown = (((Span(each, KEY),)) for each in dict.fromkeys(phrases) if each[1:])
        blocks += [Paragraph(say("commands", "you-can-say"), LOUD), row(shown, "  ", " · ")]
    blocks += [Paragraph(), Paragraph(say("commands", "any-question"), LOUD)]
    return [*blocks, *_explained((each, say("commands", each)) for each in commands)]


def _explained(meanings: Iterable[tuple[str, str]]) -> list[Block]:
    return [Paragraph((Span(word, KEY), Span(f"  {meaning}")), lead="  ") for word, meaning in meanings]
