"""Your tableau: a card joins the record, and its pieces are corrected."""

from collections.abc import Sequence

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
from diaz_assist.dialogue.card_line import kinds_on_offer, pick_up
from diaz_assist.dialogue.plain_questions import which_card
from diaz_assist.dialogue.prompts import Prompt, offered
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language import table_forms
from diaz_assist.language.forms import ONLY, OPEN, VERB, Form, Told
from diaz_assist.language.table_forms import EFFECTS, MOST_PIECES
from diaz_assist.language.tokens import words_of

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
    game, known = talk.game, talk.deck.get(told.get("number", 0))
    if "kind" not in told and not known:
        told = yield from _with_kind(game, told)
    facts = {slot: value for slot, value in told.items() if slot != ONLY}  # the deck learns only what was said
    if known and known.orientations:  # which side is up is a fact of the table
        facts.pop("prestige", None)
    hand = yield from pick_up(game, talk.deck, facts, TABLEAU_KINDS)
    pieces = {slot: told[slot] for slot in ("cubes", "unrest") if slot in told}
    for other in game.table.yours(hand.face.kind):
        if _could_be_one(other.face, hand.face) and (yield from SecondOrSame(other).ask()) == "corrected":
            news = {name: getattr(hand.face, name) for name in LASTING if name in told and name not in ("name", "kind")}
            return game.change(other, **news, **pieces).id
    if hand.face.kind is Kind.TROOP and not (is_at_list or told.get(ONLY)):
        yield from hand.look(YourTroopsRegime())
    card = game.new_card(Side.YOU, hand.face, **pieces)
    prestige = told.get("prestige") if hand.face.orientations else hand.face.prestige
    if prestige is None and told.get(ONLY) and not hand.face.orientations:
        prestige = {}
    card = card.changed(name=card_edits.distinct_name(game.table, card, hand.face.name), prestige=prestige)
    game.record(Gained(card=card))
    if is_at_list and card.icons:
        game.doubt_your_prestige()
    if not is_at_list or "regime" in told:
        game.set_regime(hand.face.regime)
    return card.id


def _with_kind(game: Context, told: Told) -> Asking[Told]:
    def forms() -> list[Form]:
        """With its name told, a word such as bank can only be a type."""
        every = (form._replace(then=(), needs_lead=False) for form in table_forms.new_cards(game.rules))
        return [form._replace(leads=form.leads[:1]) if "name" in told else form for form in every]

    more = yield from Prompt(ItsKind(told.get("name", "")), forms, kinds_on_offer(TABLEAU_KINDS)).ask()
    if any(told.get(slot, value) != value for slot, value in more.items() if slot != VERB):
        raise Impossible(say("card-in-hand", "said-twice"))
    return told | more


def _could_be_one(one: CardFace, other: CardFace) -> bool:
    """Whether one name could be short for the other, and no numbers tell them apart."""
    if one.number and other.number:
        return False
    first, second = set(words_of(one.name)), set(words_of(other.name))
    return bool(first and second) and (first <= second or second <= first)


def whole_figures(game: Context, told: Told, among: Sequence[CardInPlay] = ()) -> Asking[tuple[CardInPlay, Told]]:
    """The card that a line is about, and its new `cubes` or `unrest` as totals, or that it is `gone`."""
    card = yield from which_card(game, told["card"]) if "card" in told else WhichHasChanged(among).ask()
    while not told.keys() & {*FIGURES, OPEN}:
        form = table_forms.figures([card], game.rules)._replace(needs_lead=False, then=())
        has_cubes = (card.side, card.kind) == (Side.YOU, Kind.ENTERPRISE)
        offers = offered(["cubes"] * has_cubes + ["unrest", "gone"])
        told = told | (yield from Prompt(WhatHasChanged(card), lambda form=form: [form], offers).ask())  # type: ignore[misc]
    told = dict(told)
    for slot in told.pop(OPEN, ()):
        if slot in ("cubes", "unrest") and slot not in told:
            told[slot] = yield from (ties.CubesOn if slot == "cubes" else UnrestOn)(card).ask()
    for slot in ("cubes", "unrest"):
        if (change := told.pop(f"more_{slot}", None)) is not None:
            if slot in told or (now := getattr(card, slot)) is None or not 0 <= now + change <= MOST_PIECES:
                raise Impossible(say(SECTION, "give-a-total", card=card.title, pieces=slot))
            told[slot] = now + change
    if "cubes" in told and (card.side, card.kind) != (Side.YOU, Kind.ENTERPRISE):
        raise Impossible(say(SECTION, "no-cubes", card=card.title))
    if "gone" in told and told.keys() & {"cubes", "unrest"}:
        raise Impossible(say("card-in-hand", "said-twice"))
    return card, told


def correct(game: Context, card: CardInPlay, told: Told) -> Asking[None]:
    """A card of yours has the figures that `whole_figures` gave."""
    if told.keys() & (EFFECTS - {ONLY}):
        raise Impossible(say(SECTION, "not-a-hit", card=card.title))
    if told.get("gone"):
        yield from extortions.lose(game, card)
    else:
        game.change(card, **{slot: told[slot] for slot in ("cubes", "unrest") if slot in told})
