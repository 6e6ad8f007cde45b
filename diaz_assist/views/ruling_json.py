"""A one-off decision as the JSON of `diaz resolve`."""

from collections.abc import Callable

from diaz_assist.core.clauses import attack, named_cards, strife, ties, toppling, troop
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Toppling
from diaz_assist.core.model.orders import Order
from diaz_assist.core.rulebook.market import Slot
from diaz_assist.core.rulebook.terms import HACENDADO

Naming = Callable[[CardInPlay | Slot], int | str | None]


def number_or_label(card: CardInPlay | Slot) -> int | str | None:
    """How the JSON names a card when there is no situation file to give it a number."""
    return None if isinstance(card, Slot) else card.face.number or card.label


def as_json(game: Context, order: Order, name: Naming = number_or_label) -> dict[str, object]:
    said = order.as_event()
    result: dict[str, object] = {"action": said.action.value, "rule": said.clauses[0], "why": " ".join(said.detail)}
    if said.orientation:
        result["orientation"] = said.orientation
    match order:
        case troop.PlaceTroop() | attack.Attack() | attack.Strawman():
            result["target"] = name(order.target)
        case ties.PlayOnFirstLegal(search=search):
            result["choices"] = [group._asdict() for group in search.groups]
            result["otherwise"] = HACENDADO if search.or_hacendado else "discard"
            result |= {"districts": list(search.districts), "enterprise_types": list(search.enterprise_types)}
        case attack.AttackHacendado():
            result["target"] = HACENDADO
        case named_cards.TakeFromMarket():
            result["target"] = name(order.slot)
        case strife.DiscardFaction() if not order.discards:
            result["discards"] = [order.part("label")]
        case strife.DiscardFaction() | strife.StrifeMisses() | toppling.CountTripartite():
            result["discards"] = [name(card) for card in order.cards]
    if game.events and isinstance(verdict := game.events[-1], Toppling):
        result |= {"tripartite": verdict.tripartite, "toppled": verdict.toppled}
        result["why"] = f"{result['why']} {toppling.YouHave(verdict.yours)}"
    return result
