"""Clause `toppling`: what his cards count, and your attempt to beat his Tripartite."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.clauses import retreat
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Action, Gained, GrudgeSet, Toppling
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, HowMany, Look
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import Switches
from diaz_assist.core.rulebook.terms import Kind, Prestige, Regime, Side, phrase

SECTION = "toppling"


class Tripartite(NamedTuple):
    """His total in one Prestige type, item by item, and the cards that he discards to reach it."""

    sums: tuple[tuple[str, int], ...]
    discards: tuple[CardInPlay, ...]

    @property
    def total(self) -> int:
        return sum(points for _, points in self.sums)

    @property
    def needed(self) -> int:
        """The least Prestige that topples him."""
        return self.total + 1


class Modifier(Look, facts="modifiers", varies_by="face.number"):
    """The Topple card's change to Díaz's own points."""

    regime: Regime = Regime.PAX


class YourTotal(HowMany):
    type_: Prestige
    needed: int
    on_record: int | None  # None unless you have counted it on this turn

    @property
    def same(self) -> int | None:
        return self.on_record

    @property
    def likely(self) -> range:
        return self.possible[: self.needed + 5]


class HisPrestige(HowMany, varies_by="unrest_cancels has_fraud_cards"):
    """For a one-off with no table."""

    type_: Prestige
    unrest_cancels: bool
    has_fraud_cards: bool


class FraudCards(HowMany):
    """His cards that add `type_` "during Toppling", for a one-off with no table."""

    type_: Prestige
    possible = range(10)


class FraudAdds(HowMany):
    type_: Prestige
    nth: int


class FraudCounts(FraudAdds): ...


class CountTripartite(Order, action=Action.TOPPLING, varies_by="discards"):
    type_: Prestige
    tripartite: Tripartite
    then: Sequence[Message]

    @property
    def discards(self) -> Sequence[CardInPlay]:
        return self.tripartite.discards

    @property
    def sums(self) -> str:
        return " + ".join(f"{label} {points}" for label, points in self.tripartite.sums)


class PutToppleAway(Message): ...


class YouHave(Message):
    total: int


def counts(card: CardInPlay, type_: Prestige, rules: Switches) -> int:
    """What a card adds if he keeps it."""
    return 0 if card.is_cancelled(rules) else card.icons.get(type_, 0)


def he_has(table: Table, type_: Prestige, rules: Switches) -> int:
    """What his cards and Grudge Pile count as they lie."""
    return table.grudge.get(type_, 0) + sum(counts(card, type_, rules) for card in table.his())


def his_prestige(game: Context, type_: Prestige) -> Asking[int]:
    """His Prestige of one type. A one-off asks for it, apart from any "during Toppling" cards already given."""
    if game.knows_diaz:
        return he_has(game.table, type_, game.rules)
    return (yield from HisPrestige(type_, game.rules.prestige.unrest_cancels, bool(game.table.his())).ask())


def add_to_grudge_pile(game: Context, icons: Icons) -> None:
    game.record(GrudgeSet(pile=dict(Counter(game.table.grudge) + Counter(icons))))


def tripartite(table: Table, type_: Prestige, rules: Switches, modifier: int = 0, unlisted: int = 0) -> Tripartite:
    """`unlisted` is the Prestige of cards that `table` lacks."""
    fixed = rules.tripartite
    sums = [(phrase("díaz"), max(0, fixed.diaz + modifier)), (phrase("corral"), fixed.corral)]
    if type_ is Prestige.OUTRAGE:
        sums.append((phrase("great-britain"), fixed.great_britain))
    discards = []
    for card in table.his():
        kept, discarded = counts(card, type_, rules), card.face.during_toppling.get(type_, 0)
        if discarded > kept:
            discards.append(card)
            sums.append((phrase("discarding", card=card.fully_labelled.label), discarded))
        elif kept:
            sums.append((card.fully_labelled.label, kept))
    if unlisted:
        sums.append((phrase("unlisted"), unlisted))
    if grudge := table.grudge.get(type_):
        sums.append((phrase("grudge-pile"), grudge))
    return Tripartite(tuple(sums), tuple(discards))


def to_topple(table: Table, rules: Switches) -> dict[Prestige, int]:
    """The least Prestige of each type that would topple him under its Regime."""
    return {type_: tripartite(table, type_, rules).needed for type_ in Prestige}


def _list_fraud_cards(game: Context, type_: Prestige) -> Asking[None]:
    for nth in range(1, 1 + (yield from FraudCards(type_).ask())):
        adds = yield from (asked := FraudAdds(type_, nth)).ask()
        kept = yield from FraudCounts(type_, nth).ask()
        face = CardFace(
            kind=Kind.PARTNER, name=asked.part("name"), prestige={type_: kept}, during_toppling={type_: adds}
        )
        game.record(Gained(card=game.new_card(Side.DIAZ, face)))


def attempt(game: Context) -> Asking[tuple[CountTripartite, Toppling]]:
    """Count his side, then yours, and record the verdict."""
    regime = game.table.regime
    type_, unlisted = regime.counts, 0
    if not game.knows_diaz:
        yield from _list_fraud_cards(game, type_)
        unlisted = yield from his_prestige(game, type_)
    modifiers = (yield from Modifier(regime=regime).ask()).modifiers or {}
    adding = [card for card in game.table.his() if type_ in card.icons or type_ in card.face.during_toppling]
    yield from retreat.confirm_his_troops(game, adding, "toppling")
    his = tripartite(game.table, type_, game.rules, modifiers.get(regime, 0), unlisted)
    order = CountTripartite(type_, his, [*retreat.pieces_left_by(game.table, *his.discards), PutToppleAway()])
    game.give(order)
    held = game.table.your_prestige
    on_record = held.points.get(type_) if held and game.table.counted_on.get(type_) == game.table.turn else None
    yours = yield from YourTotal(type_, his.needed, on_record).ask()
    verdict = Toppling(regime=regime, sums=his.sums, tripartite=his.total, yours=yours, toppled=yours >= his.needed)
    game.record(verdict)
    return order, verdict
