"""A card's first line: its kind or its number. The deck answers for a known card, and is never corrected unasked."""

from collections.abc import Sequence
from dataclasses import replace

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import FACTS, face_from, known_facts
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, OneOf
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, Kind, one_of_in_words
from diaz_assist.dialogue import card_facts
from diaz_assist.dialogue.card_in_hand import CardInHand
from diaz_assist.dialogue.follow_ups import joined
from diaz_assist.dialogue.offers import Offer, kind_offers
from diaz_assist.dialogue.plain_questions import given, one_slot
from diaz_assist.dialogue.prompts import AboutACard, Prompt
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language import card_forms
from diaz_assist.language.forms import Number
from diaz_assist.language.table_forms import MOST_PIECES
from diaz_assist.language.told import Told

SECTION = "deck"


class WhichFound(Message): ...


class NewCard(Message):
    number: int


class IsItsNumber(OneOf[str], choices=("number", "other")):
    number: int


class DeckDiffers(OneOf[str]):
    known: CardFace
    corrected: CardFace
    kinds: Sequence[Kind]  # that can be here

    def choices(self) -> Sequence[str]:
        return ["deck", "correct", "another"] if self.known.kind in self.kinds else ["correct", "another"]

    def reminders(self) -> Sequence[str]:
        faces = {"known": self.known, "corrected": self.corrected}
        return [say(SECTION, name, card=describe_face(face)) for name, face in faces.items()]


def with_number_confirmed(talk: Dialogue, told: Told) -> Asking[Told]:
    """A small new number after a verb, as in "topple 7", could be a count. It would teach the deck a wrong card."""
    is_plainly_a_card = told.name or told.shown or told.number in talk.deck
    if not told.number or told.number > MOST_PIECES or is_plainly_a_card:
        return told
    return told if (yield from IsItsNumber(told.number).ask()) == "number" else replace(told, number=None)


def pick_up(talk: Dialogue, told: Told, kinds: Sequence[Kind]) -> Asking[CardInHand]:
    """The card of one of `kinds` that `told` speaks of."""
    game = talk.context
    if not told.kind and (told.x is not None or told.no_gold):
        kinds = ATTACK_KINDS
    if told.found:
        told = replace(told, number=(yield from _which_found(_could_be_here(talk, told, kinds))))
    number = told.number or 0
    card_facts.check_not_in_play(game, number)
    known = talk.deck.get(number)
    if not (told.kind or known):
        forms = [card_forms.card_form(kind, game.rules) for kind in kinds]
        about = AboutACard(game.rules, kinds, facts=FACTS.keys() - {"number"}, number=number)
        asked = Prompt(NewCard(number), lambda: forms, lambda: kind_offers(kinds), card=about)
        told = joined(told, (yield from asked.ask()))
    kind = told.kind or given(known).kind
    hand = CardInHand(talk.context, talk.deck, face_from({"kind": kind, "number": number}))
    told = yield from hand.made_clear(told, in_deck=known)
    if known:
        start, told = yield from _beside_the_deck(known, told, kind, kinds)
        hand = CardInHand(talk.context, talk.deck, start)
    if hand.face.kind not in kinds:
        raise Impossible(say(SECTION, "wrong-kind", number=number, kind=one_of_in_words([hand.face.kind])))
    hand.apply(told)
    return hand


def _could_be_here(talk: Dialogue, told: Told, kinds: Sequence[Kind]) -> list[CardFace]:
    """Of the cards that a search found, those that fit. If there are none, any one shows why."""
    found = [talk.deck[number] for number in given(told.found)]
    in_play = {card.face.number for card in talk.context.table.cards.values()}
    return [face for face in found if face.kind in kinds and face.number not in in_play] or found[:1]


def _which_found(faces: Sequence[CardFace]) -> Asking[int]:
    if len(faces) == 1:
        return faces[0].number
    by_place = dict(enumerate(faces, 1))
    told = yield from Prompt(
        WhichFound(),
        lambda: [one_slot("place", Number(range(1, len(faces) + 1)))],
        lambda: [Offer(Told("place", place=n), str(n), face.label, is_numbered=True) for n, face in by_place.items()],
    ).ask()
    return by_place[given(told.place)].number


def _beside_the_deck(known: CardFace, told: Told, kind: Kind, kinds: Sequence[Kind]) -> Asking[tuple[CardFace, Told]]:
    """What to start from, and what to add to it. Silence corrects nothing, unless it is another card altogether."""
    facts = card_facts.facts_in(told, kind)
    if not (differing := card_facts.differences(known, facts)):
        return known, told
    kept = {} if {"kind", "name"} & set(differing) else known_facts(known)
    corrected = card_facts.sound(kept | facts)
    match (yield from DeckDiffers(known, card_facts.closed(corrected) if told.only else corrected, kinds).ask()):
        case "deck":
            return known, Told(x=told.x, no_gold=told.no_gold) if known.has_x else Told()
        case "correct":
            return corrected, told
    return face_from({"kind": kind}), replace(told, number=None)
