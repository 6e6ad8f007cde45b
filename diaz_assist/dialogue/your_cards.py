"""Your tableau: a card joins the record, and its pieces are corrected."""

from collections.abc import Sequence
from dataclasses import replace

from diaz_assist.core.cards.face import CardFace
from diaz_assist.core.cards.facts import LASTING
from diaz_assist.core.clauses import ties
from diaz_assist.core.clauses.extorting_diaz import YourTroopsRegime
from diaz_assist.core.engine import card_edits, extortions
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Gained
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, HowMany, OneOf, WhichCard
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import TABLEAU_KINDS, Kind, Side
from diaz_assist.dialogue.card_line import pick_up
from diaz_assist.dialogue.follow_ups import joined
from diaz_assist.dialogue.offers import kind_offers, offer
from diaz_assist.dialogue.plain_questions import which_card
from diaz_assist.dialogue.prompts import Prompt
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


class WhichHasChanged(WhichCard): ...


class WhatHasChanged(Message):
    card: CardInPlay


class UnrestOn(HowMany):
    card: CardInPlay


def add(talk: Dialogue, told: Told, *, is_at_list: bool = False) -> Asking[int]:
    """Returns the card's id. One that is added at a list is not new, so your Prestige may count it already."""
    game, known = talk.context, talk.deck.get(told.number or 0)
    if not (told.kind or known):
        told = yield from _with_kind(game, told)
    facts = replace(told, only=False)  # the deck learns only what was said
    if known and known.orientations:  # which side is up is a fact of the table
        facts = replace(facts, prestige=None)
    hand = yield from pick_up(talk, facts, TABLEAU_KINDS)
    pieces = _pieces(told)
    for other in game.table.yours(hand.face.kind):
        if _could_be_one(other.face, hand.face) and (yield from SecondOrSame(other).ask()) == "corrected":
            news = {name: getattr(hand.face, name) for name in LASTING if name in told.said.keys() - {"name", "kind"}}
            return game.change(other, **news, **pieces).id
    if hand.face.kind is Kind.TROOP and not (is_at_list or told.only):
        yield from hand.look(YourTroopsRegime())
    card = game.new_card(Side.YOU, hand.face, **pieces)
    prestige = told.prestige if hand.face.orientations else hand.face.prestige
    if prestige is None and told.only and not hand.face.orientations:
        prestige = {}
    card = card.changed(name=card_edits.distinct_name(game.table, card, hand.face.name), prestige=prestige)
    game.record(Gained(card=card))
    if is_at_list and card.icons:
        game.doubt_your_prestige()
    if not is_at_list or told.regime:
        game.set_regime(hand.face.regime)
    return card.id


def _with_kind(game: Context, told: Told) -> Asking[Told]:
    def forms() -> list[Form]:
        return kind_forms(game.table, game.rules, has_name=bool(told.name))

    more = yield from Prompt(ItsKind(told.name or ""), forms, lambda: kind_offers(TABLEAU_KINDS, ANOTHER)).ask()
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
    card = yield from which_card(game, told.card) if told.card else WhichHasChanged(among).ask()
    while not told.said.keys() & {*FIGURES, "open"}:
        told |= yield from _what_has_changed(game, card)
    if "cubes" in told.open and told.cubes is None:
        told = replace(told, cubes=(yield from ties.CubesOn(card).ask()))
    if "unrest" in told.open and told.unrest is None:
        told = replace(told, unrest=(yield from UnrestOn(card).ask()))
    cubes = _total(card, "cubes", card.cubes, told.cubes, told.more_cubes)
    unrest = _total(card, "unrest", card.unrest, told.unrest, told.more_unrest)
    if cubes is not None and (card.side, card.kind) != (Side.YOU, Kind.ENTERPRISE):
        raise Impossible(say(SECTION, "no-cubes", card=card.title))
    if told.gone and (cubes, unrest) != (None, None):
        raise Impossible(say("card-in-hand", "said-twice"))
    return card, replace(told, cubes=cubes, unrest=unrest, more_cubes=None, more_unrest=None, open=())


def _what_has_changed(game: Context, card: CardInPlay) -> Asking[Told]:
    form = table_forms.figures([card], game.rules)._replace(needs_lead=False, then=())
    pieces = ["cubes", "unrest"] if (card.side, card.kind) == (Side.YOU, Kind.ENTERPRISE) else ["unrest"]
    offers = [
        *(offer(Told(form.verb, open=(each,)), each) for each in pieces),
        offer(Told(form.verb, gone=True), "gone"),
    ]
    return Prompt(WhatHasChanged(card), lambda: [form], lambda: offers).ask()


def _total(card: CardInPlay, pieces: str, now: int | None, total: int | None, change: int | None) -> int | None:
    if change is None:
        return total
    if total is not None or now is None or not 0 <= now + change <= MOST_PIECES:
        raise Impossible(say(SECTION, "give-a-total", card=card.title, pieces=pieces))
    return now + change


def correct(game: Context, card: CardInPlay, told: Told) -> Asking[None]:
    """A card of yours has the figures that `whole_figures` gave."""
    if told.said.keys() & (EFFECTS - {ONLY}):
        raise Impossible(say(SECTION, "not-a-hit", card=card.title))
    if told.gone:
        yield from extortions.lose(game, card)
    else:
        game.change(card, **_pieces(told))
