"""Your tableau: a card joins the record, and its pieces are corrected."""

from collections.abc import Sequence
from dataclasses import replace

from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.cards.facts import FACTS, LASTING, facts_of
from diaz_assist.core.clauses import ties
from diaz_assist.core.clauses.extorting_diaz import YourTroopsRegime
from diaz_assist.core.engine import card_edits, extortions
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Gained, Read
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, HowMany, OneOf, WhichCard, without_asking
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import TABLEAU_KINDS, Kind, Regime, Side
from diaz_assist.dialogue.card_in_hand import CardInHand
from diaz_assist.dialogue.card_line import pick_up, with_number_confirmed
from diaz_assist.dialogue.follow_ups import joined
from diaz_assist.dialogue.offers import kind_offers, offer
from diaz_assist.dialogue.plain_questions import given, which_card
from diaz_assist.dialogue.prompts import AboutACard, Prompt
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language import table_forms
from diaz_assist.language.add_forms import ANOTHER, kind_forms
from diaz_assist.language.forms import ONLY, Form
from diaz_assist.language.table_forms import EFFECTS, MOST_PIECES
from diaz_assist.language.tokens import words_of
from diaz_assist.language.told import Told

SECTION = "your-cards"
FIGURES = {"cubes", "more_cubes", "unrest", "more_unrest", "gone"}


class ItsKind(Message, varies_by="name"):
    name: str


class SecondOrSame(OneOf[str], choices=("second", "corrected")):
    card: CardInPlay


class JustPlayed(OneOf[bool], choices=(True, False)):
    card: CardInPlay


class WhichHasChanged(WhichCard): ...


class WhatHasChanged(Message):
    card: CardInPlay


class UnrestOn(HowMany):
    card: CardInPlay


def add(talk: Dialogue, told: Told, *, is_at_list: bool = False) -> Asking[int]:
    """List a card of yours, and return its id. At a list of targets it is his turn, so the card is an old one."""
    game = talk.context
    if told.number and any(isinstance(each, Read) and each.face.number == told.number for each in game.events):
        raise Impossible(say(SECTION, "his-number", number=told.number))
    if not (told.kind or told.number in talk.deck):
        told = yield from _with_kind(game, (yield from with_number_confirmed(talk, told)))
    hand = yield from pick_up(talk, _printed(told, talk.deck.get(told.number or 0)), TABLEAU_KINDS)
    for other in game.table.yours(hand.face.kind):
        if _could_be_one(other.face, hand.face) and (yield from SecondOrSame(other).ask()) == "corrected":
            shown = _as_it_lies(hand.face, told)
            news = {name: getattr(shown, name) for name in LASTING if name in told.said.keys() - {"name", "kind"}}
            return game.change(other, **news, **_pieces(told)).id
    is_new = told.is_new
    if is_new is None and isinstance(told.regime, Regime):
        is_new = True
    regime_is_untold = hand.face.kind is Kind.TROOP and "regime" in hand.face.unknown and not told.only
    if regime_is_untold and not is_at_list and is_new is not False and (yield from _changed_the_regime(talk, hand)):
        is_new = True
    card = game.new_card(Side.YOU, _as_it_lies(hand.face, told), **_pieces(told))
    card = card.changed(name=card_edits.distinct_name(game.table, card, hand.face.name))
    game.record(Gained(card=card))
    if is_new is None and not is_at_list:
        is_new = yield from _is_new(game, card, hand.face.regime)
    if is_new:
        game.add_to_your_prestige(_worth(game, card))
        game.set_regime(hand.face.regime)
    if card.icons:  # a card that was overlooked until now may have been left out of your count
        game.doubt_your_prestige()
    return card.id


def _printed(told: Told, known: CardFace | None) -> Told:
    """What a line tells the deck. A Partner may have two sides, and which one is up is a fact of the table."""
    is_one_sided = known and not known.orientations and "orientations" not in known.unknown
    if told.number and (told.kind or given(known).kind) is Kind.PARTNER and not is_one_sided:
        told = replace(told, prestige=None, faction=None)
    return replace(told, only=False)


def _as_it_lies(face: CardFace, told: Told) -> CardFace:
    if told.prestige is not None and (face.orientations or face.prestige is None):
        return face.model_copy(update={"prestige": told.prestige})
    if face.orientations:  # nobody has said which side is up
        return face.model_copy(update={"prestige": None})
    return face.model_copy(update={"prestige": face.icons}) if told.only or "prestige" in (told.shown or ()) else face


def _changed_the_regime(talk: Dialogue, hand: CardInHand) -> Asking[bool]:
    """This is a question about the table, so the deck never learns that the Troop has no Regime on it."""
    unnumbered = CardInHand(talk.context, talk.deck, hand.face.model_copy(update={"number": 0}))
    regime = (yield from unnumbered.look(YourTroopsRegime())).regime
    hand.apply(replace(unnumbered.said, regime=regime, only=False))
    return regime is not None


def _is_new(game: Context, card: CardInPlay, regime: Regime | None) -> Asking[bool]:
    """It is asked only if playing the card would change the Regime, or your Prestige on record."""
    held = game.table.your_prestige
    adds_prestige = held and held.points.keys() & _worth(game, card)
    return JustPlayed(card).ask() if adds_prestige or regime not in (None, game.table.regime) else without_asking(False)


def _worth(game: Context, card: CardInPlay) -> Icons:
    return {} if card.is_cancelled(game.rules) else card.icons


def _with_kind(game: Context, told: Told) -> Asking[Told]:
    def forms() -> list[Form]:
        return kind_forms(game.table, game.rules, has_name=bool(told.name))

    kinds = [kind for kind in TABLEAU_KINDS if told.said.keys() & FACTS.keys() <= set(facts_of(kind))]
    about = AboutACard(game.rules, kinds, facts=set(LASTING) - told.said.keys(), number=told.number or 0, verb=ANOTHER)
    more = yield from Prompt(ItsKind(told.name or ""), forms, lambda: kind_offers(kinds, ANOTHER), card=about).ask()
    return joined(told, more)


def _pieces(told: Told) -> dict[str, int]:
    return {name: count for name, count in (("cubes", told.cubes), ("unrest", told.unrest)) if count is not None}


def _could_be_one(one: CardFace, other: CardFace) -> bool:
    """Whether one name could be short for the other, and no numbers tell them apart."""
    if one.number and other.number:
        return False
    first, second = set(words_of(one.name)), set(words_of(other.name))
    return bool(first and second) and (first <= second or second <= first)


def whole_figures(game: Context, told: Told, among: Sequence[CardInPlay] = ()) -> Asking[tuple[CardInPlay, Told]]:
    """The card that a line is about, and its new `cubes` or `unrest` as totals, or that it is `gone`."""
    if told.card:
        meant = _could_be_meant(game, told)
        is_in_doubt = len(told.card) > 1 and any(not _misfit(game.table.cards[each], told) for each in meant)
        card = yield from which_card(game, meant, always=is_in_doubt)
    else:
        card = yield from WhichHasChanged(among).ask()
    while not told.said.keys() & {*FIGURES, "open"}:
        told |= yield from _what_has_changed(game, card)
    if misfit := _misfit(card, told):
        raise Impossible(misfit)
    if "cubes" in told.open and told.cubes is None:
        told = replace(told, cubes=(yield from ties.CubesOn(card).ask()))
    if "unrest" in told.open and told.unrest is None:
        told = replace(told, unrest=(yield from UnrestOn(card).ask()))
    cubes = told.cubes if told.more_cubes is None else given(card.cubes) + told.more_cubes
    unrest = told.unrest if told.more_unrest is None else card.unrest + told.more_unrest
    return card, replace(told, cubes=cubes, unrest=unrest, more_cubes=None, more_unrest=None, open=())


def _could_be_meant(game: Context, told: Told) -> list[int]:
    """Of the cards that its name fits, those that its figures fit too. If there are none, any one shows why."""
    named = [card for card in game.table.cards.values() if card.id in given(told.card)]
    return [card.id for card in named if not _misfit(card, told)] or [card.id for card in named[:1]]


def _misfit(card: CardInPlay, told: Told) -> str:
    """Why `card` cannot have the figures that `told` gives or leaves open, or nothing."""
    slots = {*told.said, *told.open} & FIGURES
    if slots & {"cubes", "more_cubes"} and (card.side, card.kind) != (Side.YOU, Kind.ENTERPRISE):
        return say(SECTION, "no-cubes", card=card.title)
    if told.gone and slots != {"gone"}:
        return say("card-in-hand", "said-twice")
    for pieces, now, change in ("cubes", card.cubes, told.more_cubes), ("unrest", card.unrest, told.more_unrest):
        if change is not None and (pieces in slots or now is None or not 0 <= now + change <= MOST_PIECES):
            return say(SECTION, "give-a-total", card=card.title, pieces=pieces)
    return ""


def _what_has_changed(game: Context, card: CardInPlay) -> Asking[Told]:
    form = table_forms.figures([card], game.rules)._replace(needs_lead=False, then=())
    pieces = ["cubes", "unrest"] if (card.side, card.kind) == (Side.YOU, Kind.ENTERPRISE) else ["unrest"]
    offers = [
        *(offer(Told(form.verb, open=(each,)), each) for each in pieces),
        offer(Told(form.verb, gone=True), "gone"),
    ]
    return Prompt(WhatHasChanged(card), lambda: [form], lambda: offers).ask()


def correct(game: Context, card: CardInPlay, told: Told) -> Asking[None]:
    """A card of yours has the figures that `whole_figures` gave."""
    if told.said.keys() & (EFFECTS - {ONLY}):
        raise Impossible(say(SECTION, "not-a-hit", card=card.title))
    if told.gone:
        yield from extortions.lose(game, card)
    else:
        game.change(card, **_pieces(told))
