"""The one card editor: a face with all that is known of it ticked, and any of it changed."""

from collections.abc import Collection, Sequence

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, known_facts
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind
from diaz_assist.dialogue import card_facts, follow_ups
from diaz_assist.dialogue.offers import offer, word_for
from diaz_assist.dialogue.prompts import AboutACard, Prompt
from diaz_assist.language import card_forms
from diaz_assist.language.forms import Form
from diaz_assist.language.told import Told
from diaz_assist.language.vocabulary import bare

SECTION = "card-editor"
SAME = "same"


class WhatIsPrinted(Message):
    face: CardFace


def edit(
    face: CardFace, rules: Switches, facts: Collection[str] = FACTS.keys(), kinds: Sequence[Kind] = ()
) -> Asking[CardFace]:
    """`face` with any of `facts` changed. What is not said stays as it was, known or not."""

    def forms() -> list[Form]:
        cards = (card_forms.card_form(kind, rules) for kind in dict.fromkeys([face.kind, *kinds]))
        own, *others = (form.limited_to(facts) for form in cards)
        return [bare(SAME), own._replace(needs=()), *others]

    about = AboutACard(rules, kinds, face, facts=facts, is_whole=True)
    told = yield from Prompt(WhatIsPrinted(face), forms, lambda: [offer(Told(SAME), word_for(SAME))], card=about).ask()
    for slot in follow_ups.still_open(told):
        raise Impossible(say("card-in-hand", "left-open", fact=slot.replace("_", " ")))
    kind = told.kind or face.kind
    kept = known_facts(face) if kind is face.kind else {"number": face.number, "name": face.name}
    new = kept | card_facts.facts_in(told, kind)
    lost = {name for name, value in kept.items() if value and not new[name]}
    changed = card_facts.sound({name: value for name, value in new.items() if FACTS[name].needs not in lost})
    return changed if kind is face.kind else card_facts.closed(changed)
