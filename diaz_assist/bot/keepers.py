"""The cards that he may keep: clauses `enterprise`, `partner` and `troop`."""

from typing import Any, NamedTuple

from diaz_assist.bot import dice, knock_ons, losses, printed, sketches, tableaus, ties
from diaz_assist.bot.play import Asking, Play, many, order, words
from diaz_assist.bot.prestige import he_has, your_extreme
from diaz_assist.model.events import Gained, Order
from diaz_assist.model.questions import Option
from diaz_assist.model.terms import Kind, Prestige, Side

SLAVE_REVOLT, TWO_SIDED = "slave-revolt", "two-sided"
KEEP = "Put it at the right end of his tableau"


class Keeping(NamedTuple):
    """His decision, and what we learnt of the card on the way."""

    order: Order
    fields: dict[str, Any]


def decide_enterprise() -> Asking[Keeping]:
    only_revolt = Option("s", "only a Slave Revolt's", SLAVE_REVOLT)
    icons = yield from printed.icons_or("enterprise-icons", "Its Prestige icon?", "enterprise", only_revolt)
    if icons == SLAVE_REVOLT:
        why = "A Slave Revolt's icon is enough, though it counts for nothing until the revolt."
        return Keeping(order("tableau", f"{KEEP}.", why, "enterprise"), {"prestige": {}, "slave_revolt": True})
    if icons:
        return Keeping(order("tableau", f"{KEEP}.", "It has a Prestige icon.", "enterprise"), {"prestige": icons})
    return Keeping(order("discard", "Discard it.", "He wants no Enterprise without Prestige.", "enterprise"), {})


def decide_partner(play: Play) -> Asking[Keeping]:
    two_sided = Option("2", "it has two Orientations", TWO_SIDED)
    icons = yield from printed.icons_or("partner-icons", "Its Prestige icon?", "partner", two_sided)
    if icons != TWO_SIDED:
        return Keeping(order("tableau", f"{KEEP}.", "He keeps every Partner.", "partner"), {"prestige": icons})
    first = yield from printed.icon("first-side", "Prestige on one Orientation?", "partner")
    second = yield from printed.icon("second-side", "And on the other?", "partner")
    side, why, ruling = yield from _orient(play, first, second)
    text = f"{KEEP}, {f'turned to {side.label}' if side else 'either way up'}."
    decided = order("tableau", text, why, "partner", ruling=ruling)
    decided = decided.model_copy(update={"orientation": side.value if side else "none"})
    return Keeping(decided, {"prestige": {side: 1} if side else {}})


def _orient(play: Play, first: Prestige | None, second: Prestige | None) -> Asking[tuple[Prestige | None, str, bool]]:
    if first == second:
        return first, "Both Orientations give the same.", False
    if not (first and second):
        return first or second, "He never turns up a blank side when the other has Prestige.", True
    types = [type_ for type_ in Prestige if type_ in (first, second)]
    names = [type_.label for type_ in types]
    yours = yield from your_extreme(types, "most", "partner")
    if len(yours) == 1:
        return yours[0], f"You have more {yours[0].label} than {names[1 - types.index(yours[0])]}.", False
    if not play.knows_diaz:
        yield from sketches.points(play, types)
    his = [he_has(play.table, type_, play.rules) for type_ in types]
    if his[0] != his[1]:
        side = types[his.index(min(his))]
        return side, f"You are level, and he has less {side.label} ({min(his)} against {max(his)}).", False
    pick, roll = yield from dice.break_tie(play, "partner", *names)
    return types[pick], f"You are level, so is he, and {roll}.", False


def decide_troop(play: Play) -> Asking[Keeping]:
    hint = "Check its districts, the connection and any defender's firepower."
    if not play.knows_diaz:
        hint += " Leave out any that hold a Troop of his."
    for side, verb in ((Side.YOU, "could it extort"), (Side.DIAZ, "could it deploy to")):
        if cards := (yield from tableaus.eligible(play, side, Kind.ENTERPRISE, verb, "troop", hint, vacant=True)):
            choice = yield from ties.choose(play, cards)
            return Keeping(_place_troop(choice), {"on": choice.card.id})
    return Keeping(order("discard", "Discard it.", "It can neither extort nor deploy.", "troop"), {})


def _place_troop(choice: ties.Choice) -> Order:
    card = choice.card
    if card.side is Side.YOU:
        action, why = "extort", choice.why
        text = f"Put it on {card.title} with a white Extortion cube. Any Troop of yours there retreats."
    else:
        action, why = "deploy", f"It cannot extort you. {choice.why}"
        text = f"Put it on {card.title}."
        if card.extorted:
            text += " Your Troop there retreats: take back its Extortion cube."
    ruling = choice.ruling or card.extorted
    return order(action, text, why, "troop", *choice.clauses, ruling=ruling, cards=[card])


def keep(play: Play, kind: Kind, keeping: Keeping) -> Asking[None]:
    """Read the rest of the card while it is still in the player's hand, then give the order."""
    fields, regime = dict(keeping.fields), None
    options = [Option("d", '"during Toppling" text', "toppling")]
    if kind is Kind.TROOP:
        fields["prestige"] = yield from printed.icons("troop-icons", "The Troop's Prestige icon?", "troop")
        regime = yield from printed.regime_change("troop", "the Troop")
    else:
        options.append(Option("r", "a Regime change", "regime"))
    if kind is Kind.PARTNER:
        options.append(Option("g", "it is a General, Governor or Federal Court", "office"))
    if kind is Kind.ENTERPRISE and "slave_revolt" not in fields:
        options.append(Option("s", "a Slave Revolt", SLAVE_REVOLT))
    options.append(Option("w", "write its name", "name"))

    extras = yield from many("extras", f"Anything else on the {kind.label}?", kind.value, options)
    if "toppling" in extras:
        fields["during_toppling"] = yield from printed.during_toppling()
    if "regime" in extras:
        regime = yield from printed.regime("Which Regime?", kind.value)
    if "office" in extras:
        fields |= yield from printed.ability()
    if SLAVE_REVOLT in extras:
        fields["slave_revolt"] = True
    card = tableaus.new_card(play, Side.DIAZ, kind, **fields)
    if "name" in extras:
        typed = yield from words("his-name", "Its name?", kind.value, optional=True, hint=printed.NAME_HINT)
        card = card.model_copy(update=printed.name_and_number(play, card, typed))

    play.record(keeping.order, Gained(card=card))
    if card.on:
        play.confirmed.clear()
        if play.table.cards[card.on].extorted:
            losses.end_extortion(play, play.table.cards[card.on])
    yield from knock_ons.change_regime(play, regime)
