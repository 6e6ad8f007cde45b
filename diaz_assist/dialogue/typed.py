"""From a typed line to an answer. This is the one place where the pace comes in."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.known_cards import Deck
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import MARKET_KINDS
from diaz_assist.dialogue.prompts import Answer, Prompt
from diaz_assist.language.card_forms import card_form
from diaz_assist.language.forms import ONLY, Form
from diaz_assist.language.reader import read
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.told import Told
from diaz_assist.language.vocabulary import words
from diaz_assist.pace import Pace
from diaz_assist.text import listed

MOST_NAMED = 5  # offers, in a refusal


def answer_to(prompt: Prompt, line: str, deck: Callable[[], Deck] = dict, pace: Pace = Pace.GUIDED) -> Answer:
    """Raises `Refusal`."""
    return prompt.answer(at_pace(prompt, Told.of(read(prompt.forms, line, deck)), pace), deck)


def at_pace(prompt: Prompt, told: Told, pace: Pace) -> Told:
    """The quick pace ends each part of a line with `only`, where that can be said."""
    if pace is not Pace.QUICK:
        return told
    first, *rest = (replace(part, only=True) if _can_end_with_only(prompt.forms, part) else part for part in told.parts)
    return replace(first, then=tuple(rest))


def _can_end_with_only(forms: Sequence[Form], part: Told) -> bool:
    """A number alone only looks a card up, and some bare verbs have yet to say what they are about."""
    said = part.said.keys()
    is_silent = said <= {"number", "next_number", "found"} if said else part.verb in ("me", "add", "zero")
    own = (form for form in forms if form.verb == part.verb)
    return not is_silent and any(ONLY in phrase.sets for form in own for phrase in form.phrases)


def whole_card(line: str, rules: Switches) -> CardFace:
    """A card from one line, where nobody can be asked more. Raises `Refusal`."""
    from diaz_assist.dialogue import card_facts, card_line  # late: a game's first screen need not wait for them

    forms = [card_form(kind, rules) for kind in MARKET_KINDS]
    prompt = Prompt(card_line.NewCard(0), lambda: forms)
    try:
        return card_facts.whole_card(Told.of(read(prompt.forms, line)))
    except Refusal as refusal:
        raise with_advice(refusal, prompt, line, prompt.forms) from None
    except Impossible as error:
        raise Refusal(str(error)) from error


def with_advice(
    refusal: Refusal, prompt: Prompt, line: str, forms: Sequence[Form], check: Callable[[str], object] = str
) -> Refusal:
    """The reader's `refusal` of `line`, with a line that works there. `check` refuses one that only reads well."""
    from diaz_assist.language.suggestions import advice  # late: the first screen need not wait for difflib

    picks = [offer.word for offer in prompt.offers[:MOST_NAMED]]
    example = prompt.question.part("example") or (picks and listed(picks, words()["or"]))
    fallback = words()["refusals"]["try"].format(line=example) if example else ""
    return refusal.advising(advice(forms, line, refusal, check) or fallback)
