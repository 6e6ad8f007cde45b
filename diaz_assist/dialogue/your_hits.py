"""What you do to a card on your turn. On his side that is a hit, and on yours it only corrects the record."""

from collections.abc import Sequence
from dataclasses import replace

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import face_from, known_facts
from diaz_assist.core.clauses import partner
from diaz_assist.core.engine import hits
from diaz_assist.core.engine.hits import Hit
from diaz_assist.core.engine.steps import Move
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, HowMany, Question, WhichCard
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, Kind, Side
from diaz_assist.dialogue import your_cards
from diaz_assist.dialogue.card_in_hand import CardInHand
from diaz_assist.dialogue.offers import Offer, verb_offer, word_for
from diaz_assist.dialogue.plain_questions import given, label_in, which_card
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language import table_forms
from diaz_assist.language.table_forms import EFFECTS
from diaz_assist.language.told import Told

SECTION = "your-hits"


class WhichHit(Question[Hit]):
    table: Table

    def reminders(self) -> Sequence[Message]:
        return partner.abilities(self.table)


class HitCard(WhichCard): ...


class UnrestPutOn(HowMany):
    card: CardInPlay
    possible = range(1, 10)


class UnrestTakenOff(HowMany):
    card: CardInPlay

    @property
    def possible(self) -> range:
        return range(1, self.card.unrest + 1)


def ask(talk: Dialogue, told: Told) -> Asking[Told]:
    """`told` may have named the card already."""
    table, rules = talk.context.table, talk.context.rules
    question = WhichHit(table)
    possible = [each for each in Hit if hits.targets(table, each) != [] and _targets(table, each, told) != []]
    offers = [verb_offer(each, label_in(question, each)) for each in possible]
    if Hit.UNREST in possible:  # the usual amount need not be asked
        word = f"1 {word_for(Hit.UNREST)}"
        offers.insert(0, Offer(Told(Hit.UNREST, count=1), word, label_in(question, "one-unrest")))
    return Prompt(question, lambda: table_forms.hit_forms(table, rules), lambda: offers).ask()


def _targets(table: Table, how: Hit, told: Told) -> list[CardInPlay] | None:
    """The cards that all of `told` could be about. None for a hit that needs no card."""
    if (cards := hits.targets(table, how)) is None:
        return None
    if how is Hit.UNREST and told.card:  # a card's text can put it on a Troop too
        cards = table.his()
    if how in (Hit.UNREST, Hit.CALM) and not (told.open or told.said.keys() & (EFFECTS - {"only"})):
        cards = [*cards, *table.yours()]
    if how is Hit.CALM:
        cards = [card for card in cards if card.unrest >= (told.count or 1)]
    return [card for card in cards if not told.card or card.id in told.card]


def _why_not(how: Hit, card: CardInPlay | None) -> str:
    if not card:
        return say(SECTION, f"cannot-{how}")
    if how is Hit.CALM:
        return say(SECTION, "too-calm", card=card.title, unrest=card.unrest)
    if card.side is Side.YOU:
        return say(your_cards.SECTION, "not-a-hit", card=card.title)
    return say(SECTION, "cannot-that", card=card.title)


def _target(game: Context, how: Hit, told: Told) -> Asking[CardInPlay | None]:
    possible = _targets(game.table, how, told)
    if possible is None:
        return (yield from which_card(game, told.card)) if told.card else None
    if not possible:
        raise Impossible(_why_not(how, game.table.cards.get(told.card[0]) if told.card else None))
    if told.card:
        return (yield from which_card(game, [card.id for card in possible], always=len(told.card) > 1))
    asked = HitCard(possible)  # a card leaves play only if it is named, so even a lone one is asked
    return (yield from Question.ask(asked) if how in (Hit.REMOVE, Hit.BEAT) else asked.ask())


def hit(talk: Dialogue, how: Hit, told: Told) -> Asking[Move]:
    card, count = (yield from _target(talk.context, how, told)), told.count
    if card and how is Hit.UNREST:
        added = count or (yield from UnrestPutOn(card).ask())
        return (yield from change(talk, card, replace(told, unrest=card.unrest + added)))
    if card and how is Hit.CALM:
        taken = count or (1 if card.unrest == 1 else (yield from UnrestTakenOff(card).ask()))
        return (yield from change(talk, card, replace(told, unrest=card.unrest - taken)))
    return (yield from _hit_him(talk, how, told, card))


def change(talk: Dialogue, card: CardInPlay, told: Told) -> Asking[Move]:
    """A card of either side is gone, or has new figures."""
    if card.side is Side.YOU:
        yield from your_cards.correct(talk.context, card, told)
        return Move.YOUR_CARDS
    if told.gone:
        return (yield from _hit_him(talk, Hit.REMOVE, told, card))
    added = given(told.unrest) - card.unrest
    if added <= 0 and told.said.keys() & (EFFECTS - {"only"}):
        raise Impossible(say(SECTION, "no-award"))
    return (yield from _hit_him(talk, Hit.UNREST if added > 0 else Hit.CALM, told, card, abs(added)))


def _hit_him(talk: Dialogue, how: Hit, told: Told, card: CardInPlay | None, unrest: int = 0) -> Asking[Move]:
    """Your card is in hand, though only what it does to him is ever asked."""
    game = talk.context
    form = table_forms.effects(game.rules, table_forms.effects_of(how) - {"number"})
    talk.hand = CardInHand(talk.context, talk.deck, _effects_of(talk, told.number), form)
    yield from talk.hand.tell(
        Told(prestige=told.prestige, regime=told.regime, to_hand=told.to_hand, only=told.only, open=told.open)
    )
    yield from hits.hit(game, how, card, unrest)
    return Move.HIT


def _effects_of(talk: Dialogue, number: int | None) -> CardFace:
    """What the deck knows that your card does to him. The face has no number, since a hit tells too little to teach."""
    known = talk.deck.get(number or 0)
    if number and not (known and known.kind in ATTACK_KINDS):
        raise Impossible(say(SECTION, "not-an-attack", number=number))
    effects = {name: value for name, value in known_facts(known).items() if name in EFFECTS} if known else {}
    return face_from(effects | {"kind": Kind.ORANGE, "hits": (), "number": 0})
