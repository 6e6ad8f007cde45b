"""Set anything that is tracked. A fix from the menu is literal: no rule fires because of it."""

from typing import Any

from diaz_assist.bot import headlines, knock_ons, printed, tableaus
from diaz_assist.bot.play import Asking, Play, count, number, one, words, yes
from diaz_assist.model.cards import Card
from diaz_assist.model.events import Gained, GrudgeSet, Noted, TurnSet
from diaz_assist.model.questions import NONE_KEY, Option, numbered
from diaz_assist.model.table import TOPPLES
from diaz_assist.model.terms import TABLEAU_KINDS, Kind, Prestige, Side

CLAUSE = "setup"
HIS_KINDS = (*TABLEAU_KINDS, Kind.REVOLT)


def ask_side(text: str) -> Asking[Side]:
    return one("side", text, CLAUSE, [Option("d", "Díaz's", Side.DIAZ), Option("y", "yours", Side.YOU)])


def ask_card(play: Play, text: str) -> Asking[Card]:
    cards = play.table.his() + play.table.tableau(Side.YOU)
    return one("any-card", text, CLAUSE, numbered((card.title, card) for card in cards))


def _ask_kind(side: Side) -> Asking[Kind]:
    kinds = HIS_KINDS if side is Side.DIAZ else TABLEAU_KINDS
    return one("card-kind", "Which kind of card?", CLAUSE, printed.word_options(kinds))


def note(play: Play) -> Asking[None]:
    play.record(Noted(text=(yield from words("note", "Your note for the log?", CLAUSE))))


def fix(play: Play) -> Asking[None]:
    options = [
        Option("r", "the Regime", _regime),
        Option("x", "the Topples left", _topples),
        Option("t", "the turn number", _turn),
        Option("g", "his Grudge Pile", _grudge),
        Option("+", "add a card", _add),
    ]
    if play.table.cards:
        options += [Option("c", "change a card", _change), Option("-", "remove a card", _remove)]
    task = yield from one("fix", "Fix what?", CLAUSE, options)
    yield from task(play)


def fix_in_play(play: Play) -> Asking[None]:
    """A fix in the middle of a card or a Toppling, where a new Regime has only just come about."""
    regime = play.table.regime
    yield from fix(play)
    if play.table.regime is not regime:
        yield from knock_ons.check_incomes(play)


def _regime(play: Play) -> Asking[None]:
    knock_ons.set_regime(play, (yield from printed.regime("Which Regime?", CLAUSE)))


def _topples(play: Play) -> Asking[None]:
    options = [Option(str(left), str(left) if left else "none: he wins", left) for left in range(TOPPLES + 1)]
    headlines.set_topples(play, (yield from one("topples", "How many Topples are left?", "topple-card", options)))


def _turn(play: Play) -> Asking[None]:
    play.record(TurnSet(turn=max(1, (yield from number("turn", "Which turn is it?", CLAUSE)))))


def _grudge(play: Play) -> Asking[None]:
    pile = {}
    for type_ in Prestige:
        hint = f"The record says {play.table.grudge.get(type_, 0)}."
        if points := (yield from count("pile", f"{type_.label} in his Grudge Pile?", "toppling", hint=hint)):
            pile[type_] = points
    play.record(GrudgeSet(pile=pile))


def _add(play: Play) -> Asking[None]:
    side = yield from ask_side("Whose card?")
    kind = yield from _ask_kind(side)
    if side is Side.YOU:
        yield from tableaus.list_card(play, side, kind)
        return
    icons = yield from printed.icons("card-icons", "Its Prestige icon?", CLAUSE)
    card = tableaus.new_card(play, side, kind, prestige=icons)
    if kind is Kind.TROOP:
        card = card.model_copy(update={"on": (yield from _ask_place(play))})
        card = card.model_copy(update={"id": play.table.next_id})  # its Enterprise may just have been listed
    play.record(Gained(card=card))
    yield from _edit(play, card)


def _remove(play: Play) -> Asking[None]:
    play.drop((yield from ask_card(play, "Remove which card?")))


def _change(play: Play) -> Asking[None]:
    yield from _edit(play, (yield from ask_card(play, "Change which card?")))


def _edit(play: Play, card: Card) -> Asking[None]:
    while True:
        card = play.table.cards[card.id]
        options = [*_field_options(card), Option(NONE_KEY, "nothing more", "")]
        facts = (play.table.describe(card),)
        if not (field := (yield from one("field", "Set anything on it?", CLAUSE, options, facts=facts))):
            return
        play.change(card, **(yield from _ask_field(play, card, field)))


def _field_options(card: Card) -> list[Option[str]]:
    his, enterprise = card.side is Side.DIAZ, card.kind is Kind.ENTERPRISE
    offered = {
        Option("w", "name", "name"): True,
        Option("i", "card number", "number"): True,
        Option("k", "kind", "kind"): True,
        Option("p", "Prestige", "prestige"): True,
        Option("u", "Unrest", "unrest"): True,
        Option("c", "player cubes", "cubes"): enterprise,
        Option("d", '"during Toppling" text', "during_toppling"): his,
        Option("f", "Faction", "faction"): his,
        Option("s", "Slave Revolt", "slave_revolt"): his and enterprise,
        Option("e", "extorted by you", "extorted"): his and enterprise,
        Option("g", "ability", "ability"): his and card.kind is Kind.PARTNER,
        Option("o", "where it stands", "on"): his and card.kind is Kind.TROOP,
    }
    return [option for option, applies in offered.items() if applies]


def _ask_field(play: Play, card: Card, field: str) -> Asking[dict[str, Any]]:
    value: Any
    match field:
        case "name":
            typed = yield from words("rename", "Its name?", CLAUSE, hint="Type - for no name.")
            return printed.name_and_number(play, card, "" if typed == "-" else typed)
        case "number":
            hint = "0 forgets it, and which cards it is higher or lower than."
            value = yield from number("number", "Its card number?", "ties", hint=hint)
            for other in list(play.table.cards.values()):
                play.change(other, outranks=tuple(lower for lower in other.outranks if lower != card.id))
            return {"number": value, "outranks": ()}
        case "kind":
            return _become(play, card, (yield from _ask_kind(card.side)))
        case "ability":
            return (yield from printed.ability())
        case "extorted":
            value = yield from yes("extorted", "Does a Troop of yours extort it?", "extorting-diaz")
            return {"extorted": value, "cubes": int(value)}
        case "prestige":
            value = yield from printed.icons("card-icons", "Its Prestige icon?", CLAUSE)
        case "during_toppling":
            value = yield from printed.during_toppling()
        case "faction":
            value = yield from printed.faction(play, card)
        case "slave_revolt":
            value = yield from yes("has-revolt", "Does it have a Slave Revolt still to happen?", "slave-revolt")
        case "on":
            value = yield from _ask_place(play)
        case _:
            value = yield from count(f"set-{field}", "How many?", CLAUSE)
    return {field: value}


def _become(play: Play, card: Card, kind: Kind) -> dict[str, Any]:
    """A new kind, without the fields that made sense only for the old one."""
    if kind is card.kind:
        return {}
    for troop in play.table.troops_on(card):
        play.change(troop, on=0)
    return {"kind": kind, "on": 0, "cubes": 0, "extorted": False, "slave_revolt": False, "office": "", "ability": ""}


def _ask_place(play: Play) -> Asking[int]:
    cards = [card for card in play.table.cards.values() if card.kind is Kind.ENTERPRISE]
    options: list[Option[int | None]] = [*numbered((card.title, card.id) for card in cards)]
    options += [Option("+", "one of yours, not listed", None), Option(NONE_KEY, "none", 0)]
    place = yield from one("place", "Which Enterprise does it stand on?", "troop", options)
    return (yield from tableaus.list_card(play, Side.YOU, Kind.ENTERPRISE)).id if place is None else place
