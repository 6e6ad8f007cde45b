"""Where an Orange or Black card goes: clauses `attack` and `named-cards`."""

from itertools import zip_longest
from typing import Any

from diaz_assist.bot import printed, tableaus, ties
from diaz_assist.bot.play import Asking, Play, many, one, order
from diaz_assist.model.cards import Card
from diaz_assist.model.events import Order
from diaz_assist.model.market import COSTS, ROWS
from diaz_assist.model.questions import NONE_KEY, Option, numbered
from diaz_assist.model.rulebook import NamedCard, named_cards
from diaz_assist.model.terms import Kind, Side
from diaz_assist.text import listed

HACENDADO = "hacendado"
X_ZERO, SEVERAL, NAMED, BY_HAND = "x-zero", "several", "named", "by-hand"
SPOILS = "Any victim's Prestige is yours, and any stolen gold is the bank's."
STRAWMAN_KINDS = (Kind.ENTERPRISE, Kind.PARTNER)


def decide(play: Play) -> Asking[Order]:
    named = None
    aim = yield from _ask_aim(play, None)
    if aim == NAMED:
        options = numbered((card.name, card) for card in named_cards().values())
        named = yield from one("named", "Which is it?", "named-cards", options)
        if named.takes_from_market:
            return (yield from _take_from_market(named))
        aim = yield from _ask_aim(play, named)
    if aim == BY_HAND:
        why = "Its text fits none of the questions. He hurts you if he can, and otherwise plays a strawman."
        return order("by-hand", "Play it by its text.", why, "attack")
    if aim == SEVERAL:
        aim = yield from many("aims", "Which kinds?", "attack", _aim_options())

    cited = ("named-cards",) if named else ()
    hint = named.hint if named else "Check what its text asks of a target."
    if aim != X_ZERO and (attack := (yield from _against_you(play, aim, hint, cited))):
        return attack
    excuse = "Its X is 0" if aim == X_ZERO else "It has no target on your side"
    kinds = [kind for kind in STRAWMAN_KINDS if aim == X_ZERO or not aim or kind in aim]
    if choice := (yield from _first_target(play, Side.DIAZ, kinds, hint)):
        text, why = f"Play it on {choice.card.title} as a strawman.", f"{excuse}. {choice.why}"
        clauses = "attack", *cited, *choice.clauses
        return order("strawman", text, why, *clauses, ruling=choice.ruling, cards=[choice.card])
    why = f"{excuse}, and it can hit no Enterprise or Partner of his."
    return order("discard", "Discard it.", why, "attack", *cited, ruling=aim == X_ZERO)


def _aim_options() -> list[Option[Any]]:
    return [*printed.word_options(ties.KIND_ORDER), Option("h", "your Hacendado or gold", HACENDADO)]


def _ask_aim(play: Play, named: NamedCard | None) -> Asking[Any]:
    options: list[Option[Any]] = [Option("0", "its X is 0", X_ZERO)]
    options += [Option(each.key, each.label, (each.value,)) for each in _aim_options()]
    options += [Option("m", "more than one of these", SEVERAL), Option(NONE_KEY, "nothing of yours", ())]
    hint = "If it has an X, work that out first."
    if not named:
        options += [Option("s", "a special card", NAMED), Option("f", "none of this fits", BY_HAND)]
        hint += f" Special cards: {listed(card.name for card in named_cards().values())}."
    return one("aim", "What can it hit?", "attack", options, hint=hint, facts=play.abilities(), about=(named,))


def _first_target(
    play: Play, side: Side, kinds: list[Kind], hint: str, *, or_hacendado: bool = False
) -> Asking[ties.Choice | None]:
    """His pick from the first of `kinds` that has a target."""
    verb = "could it hit" if side is Side.YOU else "could it hit as a strawman"
    kinds = [kind for kind in kinds if not tableaus.is_tracked(play, side) or play.table.his(kind)]
    for kind, following in zip_longest(kinds, kinds[1:]):
        more = f" If none, {following.label}s are asked next." if following else ""
        if cards := (yield from tableaus.eligible(play, side, kind, verb, "attack", hint + more)):
            choice = yield from ties.choose(play, cards)
            if following or or_hacendado:
                return ties.Choice(choice.card, f"{kind.label}s come before other kinds. {choice.why}", True, ("ties",))
            return choice
    return None


def _against_you(play: Play, aim: tuple[str, ...], hint: str, cited: tuple[str, ...]) -> Asking[Order | None]:
    kinds = [kind for kind in ties.KIND_ORDER if kind in aim]
    if choice := (yield from _first_target(play, Side.YOU, kinds, hint, or_hacendado=HACENDADO in aim)):
        text, why = f"Play it on {choice.card.title}.", f"{choice.why} {SPOILS}"
        return order("attack", text, why, "attack", *cited, *choice.clauses, ruling=choice.ruling, cards=[choice.card])
    if HACENDADO in aim:
        why = f"You yourself are its only target on your side. {SPOILS}"
        return order("attack", "Play it on your Hacendado.", why, "attack", *cited)
    return None


def _take_from_market(named: NamedCard) -> Asking[Order]:
    top, bottom = (Card(id=0, side=Side.DIAZ, kind=Kind.BLACK, name=f"the {row} card") for row in ROWS)
    options = [Option("t", "top row only", [top]), Option("b", "bottom row only", [bottom])]
    options += [Option("2", "both rows", [top, bottom]), Option(NONE_KEY, "neither", [])]
    for cost in reversed(COSTS):
        text = f"Is there a card that it lets him take at cost {cost}?"
        if offers := (yield from one("offers", text, "named-cards", options, about=(cost,))):
            card = yield from ties.highest_of(offers)
            text = f"Take {card.label} at cost {cost} for him. A cube of yours on it earns nothing."
            why = f"{named.name} gives him the dearest card on offer"
            why += ", and this has the higher number." if len(offers) > 1 else "."
            return order("take", text, why, "named-cards", "speculation", ruling=True, cards=[card] * bool(card.id))
    return order("discard", "Discard it.", f"{named.name} has no card to offer him.", "named-cards")
