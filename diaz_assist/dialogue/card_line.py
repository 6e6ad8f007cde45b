"""A card's first line: its kind or its number. The deck answers for a known card, and is never corrected unasked."""

from collections.abc import Sequence

from diaz_assist.core.cards.description import describe_face
from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import face_from, known_facts
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, OneOf
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Kind, one_of_in_words
from diaz_assist.dialogue import card_facts
from diaz_assist.dialogue.card_in_hand import CardInHand
from diaz_assist.dialogue.plain_questions import one_slot
from diaz_assist.dialogue.prompts import Offer, Prompt, offered
from diaz_assist.language import card_forms
from diaz_assist.language.forms import ONLY, Count, Told
from diaz_assist.language.vocabulary import spellings_of

SECTION = "deck"


class WhichFound(Message): ...


class NewCard(Message):
    number: int


class DeckDiffers(OneOf[str], choices=("deck", "correct", "another")):
    known: CardFace
    corrected: CardFace

    def reminders(self) -> Sequence[str]:
        return [say(SECTION, name, card=describe_face(face)) for name, face in vars(self).items()]


def kinds_on_offer(kinds: Sequence[Kind]) -> list[Offer]:
    return offered(spellings_of(kind)[0] for kind in kinds)


def check_not_in_play(game: Context, number: int, beside: int = 0) -> None:
    """`beside` is the number of his other card, if the line gave both."""
    if number and number == beside:
        raise Impossible(say(SECTION, "same-number"))
    for card in game.table.cards.values():
        if number and card.face.number == number:
            raise Impossible(say(SECTION, "in-play", number=number, card=card.title))


def pick_up(game: Context, deck: dict[int, CardFace], told: Told, kinds: Sequence[Kind]) -> Asking[CardInHand]:
    """The card of one of `kinds` that `told` speaks of."""
    if "found" in told:
        told = told | {"number": (yield from _which_found([deck[number] for number in told["found"]]))}
    number = told.get("number", 0)
    check_not_in_play(game, number)
    known = deck.get(number)
    if "kind" not in told and not known:
        forms = [card_forms.without_number(card_forms.card_form(kind, game.rules)) for kind in kinds]
        told = told | (yield from Prompt(NewCard(number), lambda: forms, kinds_on_offer(kinds)).ask())
    kind = known.kind if known and "kind" not in told else Kind(told["kind"])
    hand = CardInHand(game, deck, face_from({"kind": kind}))
    told = yield from hand.made_clear(told)
    if known:
        start, told = yield from _beside_the_deck(known, told, kind)
        hand = CardInHand(game, deck, start)
    if hand.face.kind not in kinds:
        raise Impossible(say(SECTION, "wrong-kind", number=number, kind=one_of_in_words([hand.face.kind])))
    hand.apply(told)
    return hand


def _which_found(faces: Sequence[CardFace]) -> Asking[int]:
    if len(faces) == 1:
        return faces[0].number
    offers = [Offer(str(place), f"{place} {face.label}") for place, face in enumerate(faces, 1)]
    told = yield from Prompt(WhichFound(), lambda: [one_slot("place", Count(range(1, len(faces) + 1)))], offers).ask()
    return faces[int(told["place"]) - 1].number


def _beside_the_deck(known: CardFace, told: Told, kind: Kind) -> Asking[tuple[CardFace, Told]]:
    """What to start from, and what to add to it. Silence corrects nothing, unless it is another card altogether."""
    facts = card_facts.facts_in(told, kind)
    if not (differing := card_facts.differences(known, facts)):
        return known, told
    kept = {} if {"kind", "name"} & set(differing) else known_facts(known)
    corrected = card_facts.sound(kept | facts)
    match (yield from DeckDiffers(known, card_facts.closed(corrected) if told.get(ONLY) else corrected).ask()):
        case "deck":
            return known, {slot: told[slot] for slot in ("x", "no_gold") if slot in told and known.has_x}
        case "correct":
            return corrected, told
    return face_from({"kind": kind}), {slot: value for slot, value in told.items() if slot != "number"}
