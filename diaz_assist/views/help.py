"""What help shows: how to answer the question, the rule behind it, and the commands."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from diaz_assist.core.model.questions import Look
from diaz_assist.core.rulebook.catalogue import catalogue, explanation, say
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.card_forms import CARD
from diaz_assist.language.commands import Command
from diaz_assist.language.forms import Form, Phrase
from diaz_assist.language.usages import statements, usages
from diaz_assist.views import pages
from diaz_assist.views.blocks import KEY, LOUD, Block, Paragraph, Span, row

_say = partial(say, "commands")


def help_for(prompt: Prompt, commands: Sequence[Command]) -> list[Block]:
    question = prompt.question
    is_about_card = isinstance(question, Look) or any(map(_is_a_card_line, prompt.forms))
    first, *rest = dict.fromkeys(["card-in-hand", question.section, "deck"] if is_about_card else [question.section])
    meanings = question.entry.get("help")
    return [
        *_section(first),
        Paragraph(_say("you-can-say"), LOUD),
        *(_explained(meanings.items()) if meanings else _phrases(prompt.forms)),
        Paragraph(),
        *(block for each in rest for block in _section(each)),
        Paragraph(_say("any-question"), LOUD),
        *_explained((each, _say(each)) for each in commands),
    ]


def _is_a_card_line(form: Form) -> bool:
    return form.verb == CARD and "kind" in form.needs


def _kind_words(form: Form) -> list[Phrase]:
    return [each for each in form.phrases if form.slots_of(each) == {"kind"}]


def _section(name: str) -> list[Block]:
    return [*pages.explain(explanation(name)), Paragraph()] if "title" in catalogue()[name] else []


def _explained(meanings: Iterable[tuple[str, str]]) -> list[Block]:
    return [Paragraph(meaning, lead=f"  {word}  ", lead_style=KEY) for word, meaning in meanings]


def _phrases(forms: Sequence[Form]) -> Iterator[Block]:
    """How a line can start, and under that what can follow. What can follow several starts is given once."""
    starts: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for form in (each for each in forms if each.starts_line):
        phrases = [each for each in statements(form) if each not in form.leads]
        follows = tuple(usages(form, phrases))
        starts[follows] += usages(form, _kind_words(form) if _is_a_card_line(form) else form.leads)
    shared = [each for each, count in Counter(chain(*starts)).items() if count > 1]
    for follows, words in starts.items():
        yield row(((Span(word, KEY),) for word in dict.fromkeys(words)), "  ", " · ")
        if own := [each for each in follows if each not in shared]:
            yield row(own, "    ", " · ")
    if shared:
        yield row([_say("where-it-fits", phrase=shared[0]), *shared[1:]], "  ", " · ")
