"""The solo rules, played on the full table. It shares no code with the product, so that it can judge it.

Each move returns every way in which it may rightly end. There are two only where a die decides.
"""

from collections.abc import Container, Iterable

from bench.cards import PAX, Card
from bench.table import Lie, Place, Table

KIND_ORDER = ("enterprise", "troop", "partner")


# His cards


def his_card(before: Table, card: Card) -> list[Table]:
    table = before.copy()
    match card.kind:
        case "headline" if card.regime == PAX != table.regime:
            return _event(table, card)
        case "headline" | "topple":
            _discard_to_pile(table, card)
        case "enterprise":
            table.lies[card] = Lie(Place.HIS if card.prestige or card.slave_revolt else Place.OUT)
        case "partner":
            return [_kept(table, card, turned) for turned in _ways_up(table, card)]
        case "troop":
            _troop(table, card)
        case "black" if card.cientificos:
            _cientificos(table, card)
        case _:
            _attack(table, card)
    return [table]


def _ways_up(table: Table, partner: Card) -> list[bool]:
    yours, his = table.prestige(Place.YOURS), table.prestige(Place.HIS)
    merits = [(yours[side.prestige], -his[side.prestige]) for side in partner.orientations]
    return [bool(place) for place, merit in enumerate(merits) if merit == max(merits)]


def _kept(before: Table, partner: Card, turned: bool) -> Table:
    table = before.copy()
    table.lies[partner] = Lie(Place.HIS, turned=turned)
    return table


def _troop(table: Table, card: Card) -> None:
    target = _best(table, card, Place.YOURS) or _best(table, card, Place.HIS)
    table.lies[card] = Lie(Place.HIS if target else Place.OUT, on=target)
    if target:
        if table.lies[target].place is Place.YOURS:
            table.add(target, "white_cubes", 1)
        if defender := table.troop_on(target, Place.YOURS):
            _leave(table, defender)
        _bring_regime(table, card)


def _attack(table: Table, card: Card) -> None:
    if not table.x_is_zero(card) and (_best(table, card, Place.YOURS) or table.allows_hacendado(card)):
        table.stolen += card.gold
        side, victims_pile = Place.YOURS, Place.YOUR_GRUDGE
    elif _best(table, card, Place.HIS):
        side, victims_pile = Place.HIS, Place.HIS_GRUDGE
    else:
        table.lies[card] = Lie(Place.OUT)
        return
    hit: list[Card | None] = []
    for _ in range(card.targets):
        hit.append(_best(table, card, side, leaving_out=hit))
        _strike(table, card, hit[-1], victims_pile)
    _bring_regime(table, card)


def _strike(table: Table, card: Card, target: Card | None, victims_pile: Place) -> None:
    if target and card.kills:
        _remove(table, [target])
    elif target:
        table.add(target, "unrest", 1)
        table.revolt_if_due(target)
    table.lies[card] = Lie(victims_pile if card.prestige else Place.OUT)
    _settle(table)


def _cientificos(table: Table, card: Card) -> None:
    table.lies[card] = Lie(Place.OUT)
    if table.market:
        table.take(max(table.market, key=lambda slot: (slot.cost, table.market[slot].number)))
        _bring_regime(table, card)


def _best(table: Table, card: Card, side: Place, leaving_out: Container[Card | None] = ()) -> Card | None:
    """The target that he picks on one side."""
    eligible = [target for target in table.cards(side) if table.allows(card, target) and target not in leaving_out]
    if card.kind == "troop":
        eligible = [target for target in eligible if not table.troop_on(target, Place.HIS)]
    elif side is Place.HIS:
        eligible = [target for target in eligible if target.kind != "troop"]
    yours = table.prestige(Place.YOURS)

    def rank(target: Card) -> tuple[int, ...]:
        first_test = (0, 0)
        if target.kind == "enterprise":
            first_test = (1, table.cubes(target))
        elif target.kind == "partner" and (icon := table.icon(target)):
            first_test = (1, yours[icon] if side is Place.YOURS else -yours[icon])
        return -KIND_ORDER.index(target.kind), *first_test, -table.lies[target].unrest, target.number

    return max(eligible, key=rank, default=None)


# Your cards


def your_card(before: Table, card: Card, target: Card | None, topples: bool) -> list[Table]:
    """A card of yours that reaches him: a Headline, a Topple, or one that goes on `target`."""
    table = before.copy()
    match card.kind:
        case "headline":
            return _event(table, card)
        case "topple":
            if topples:
                _remove(table, _election_fraud(table, table.counted_type))
            _discard_to_pile(table, card)
        case "troop" if target and target.kind == "troop":  # it frees an Enterprise of yours
            _remove(table, [target])
            table.lies[card] = Lie(Place.YOURS)
            _bring_regime(table, card)
        case "troop" if target:
            if defender := table.troop_on(target, Place.HIS):
                _remove(table, [defender])
            table.lies[card] = Lie(Place.YOURS, on=target)
            _bring_regime(table, card)
        case _:
            _strike(table, card, target, Place.HIS_GRUDGE)
            _bring_regime(table, card)
    return [table]


def your_gain(before: Table, card: Card) -> list[Table]:
    """A card that you have put into play yourself."""
    _bring_regime(table := before.copy(), card)
    return [table]


def your_loss(before: Table, card: Card) -> list[Table]:
    _remove(table := before.copy(), [card])
    return [table]


def tripartite(table: Table, type_: str) -> int:
    """His total in a Toppling that counts `type_`."""
    return (6 if type_ == "outrage" else 4) + table.prestige(Place.HIS)[type_] + len(_election_fraud(table, type_))


def is_toppled(table: Table) -> bool:
    return table.prestige(Place.YOURS)[table.counted_type] > tripartite(table, table.counted_type)


def _election_fraud(table: Table, type_: str) -> list[Card]:
    """His "during Toppling" cards that are worth more discarded than kept."""
    return [card for card in table.cards(Place.HIS) if card.during_toppling == type_ != table.counts(card)]


# Headlines


def _discard_to_pile(table: Table, card: Card) -> None:
    _add_to_pile(table, card)
    _settle(table)


def _event(table: Table, card: Card) -> list[Table]:
    _add_to_pile(table, card)
    table.regime = card.regime or table.regime
    outcomes = []
    for his_losses in _his_strife_losses(table, card):
        outcomes.append(after := table.copy())
        _remove(after, [*table.your_strife_losses(card), *his_losses])
        _settle(after)
    return outcomes


def _his_strife_losses(table: Table, headline: Card) -> list[list[Card]]:
    factions = table.factions(Place.HIS, headline)
    worth = [len([card for card in cards if table.icon(card)]) for cards in factions]
    return [cards for cards, points in zip(factions, worth, strict=True) if points == min(worth)] or [[]]


def _add_to_pile(table: Table, card: Card) -> None:
    table.lies[card] = Lie(Place.PILE)
    if card.trend == table.top_of_pile:
        table.depression = card.trend == "bear"
    table.top_of_pile = card.trend


# Consequences


def _remove(table: Table, cards: Iterable[Card]) -> None:
    for card in cards:
        _clear(table, card)
        table.lies[card] = Lie(Place.OUT)


def _clear(table: Table, card: Card) -> None:
    """A card is going. His Troop on it is discarded, and yours retreats."""
    _leave(table, card)
    if his := table.troop_on(card, Place.HIS):
        _remove(table, [his])
    if yours := table.troop_on(card, Place.YOURS):
        _leave(table, yours)


def _leave(table: Table, troop: Card) -> None:
    """A Troop takes its cube with it."""
    if enterprise := table.lies[troop].on:
        table.change(troop, on=None)
        table.change(enterprise, white_cubes=0, extortion_cubes=0)


def _bring_regime(table: Table, card: Card) -> None:
    table.regime = card.regime or table.regime
    _settle(table)


def _settle(table: Table) -> None:
    """Carry out each Slave Revolt, and each change to your extortions, that is due."""
    for enterprise in table.cards(Place.HIS, "enterprise"):
        if table.revolts(enterprise):
            _clear(table, enterprise)
            table.lies[enterprise] = Lie(table.revolt_goes_to(enterprise), revolted=True)
        elif table.troop_on(enterprise, Place.YOURS) and table.income(enterprise):
            table.change(enterprise, extortion_cubes=1)
        elif table.lies[enterprise].extortion_cubes:
            _remove(table, [enterprise])  # Nationalized
