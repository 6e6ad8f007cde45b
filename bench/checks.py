"""Where the product and the full made-up table disagree. Each check gives a line for every fault."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bench import hands
from bench.player import Decision, Offer, Player
from bench.world import MadeUp, World
from diaz_assist.core.clauses.toppling import to_topple
from diaz_assist.core.model.events import Rolled
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.dialogue.from_situation import Resolution
from diaz_assist.dialogue.situation import Situation
from diaz_assist.terminal.views.ruling_json import as_json


def wrong_orders(decisions: Sequence[Decision]) -> Iterator[str]:
    for decision in decisions:
        ruling = Resolution(Situation.model_validate(decision.situation, context=standard()), standard(), seed=0)
        expected = as_json(ruling.game, ruling.order, ruling.number_of)
        by_dice = any(isinstance(event, Rolled) for event in ruling.game.events)
        keys = ("action",) if by_dice else ("action", "target", "orientation", "discards")
        if any(decision.given.get(key) != expected.get(key) for key in keys):
            yield f"{decision.given}, not {expected}"


def wrong_tripartite(table: Table, world: World) -> Iterator[str]:
    tracked = {type_.value: need - 1 for type_, need in to_topple(table, standard()).items()}
    if tracked != world.tripartite():
        yield f"Tripartite {tracked}, not {world.tripartite()}"


def wrong_depression(table: Table, world: World) -> Iterator[str]:
    """It is no fault for the product not to know, as at the guided pace."""
    if table.pile.depression not in (None, world.depression):
        yield f"Depression {table.pile.depression}, not {world.depression}"


def wrong_prestige(table: Table, world: World) -> Iterator[str]:
    """The "You" row must be right, unless it is marked as not sure or you have a change of your own to report."""
    held, real = table.your_prestige, world.your_prestige()
    totals = held.totals if held and not world.has_prestige_to_report else None
    if totals is not None and any(real[type_] != points for type_, points in totals.items()):
        yield f"Your Prestige {totals}, not {dict(real)}"


def forbidden_targets(offers: Sequence[Offer]) -> Iterator[str]:
    """These are faults only if the player has told every district and type."""
    for nth, offer in enumerate(offers, 1):
        if offer.is_forbidden:
            yield f"offer {nth} is a target that its district or type forbids"


def misplaced(player: Player) -> Iterator[str]:
    """Each card or piece that is in the wrong place for a player who has done only what the orders say."""
    world, done = player.world, player.hands
    for card in player.to_put_away:
        if done.places.get(card) != (place := _right_place(card, world)):
            yield f"{card.kind} {card.name} is {done.places.get(card, 'still in hand')}, not {place}"
    his_unrest = {card: card.unrest for card in world.his}
    # The orders put Unrest on a card of yours, but never mention what you take off it, or a card that you discard.
    your_unrest = {card: card.unrest + card.calmed for card in world.yours}
    unrest = {card: count for card, count in done.unrest.items() if card in your_unrest or card in player.to_put_away}
    for piece, found, right in (
        ("white cubes", done.white_cubes, {card: 1 for card in world.yours if world.troop_on(card)}),
        ("Unrest", unrest, his_unrest | your_unrest),
        ("Troops of yours", done.your_troops, {card: 1 for card in world.his if card.extorted}),
        ("Extortion cubes", done.extortion_cubes, {card: card.cubes for card in world.his if card.extorted}),
    ):
        for card in dict.fromkeys([*found, *right]):
            if found.get(card, 0) != right.get(card, 0):
                yield f"{card.name} has {found.get(card, 0)} {piece}, not {right.get(card, 0)}"


def _right_place(card: MadeUp, world: World) -> str:
    if card in world.his:
        return hands.on(card.on) if card.on else hands.HIS_TABLEAU
    if card.grudge_pile:
        return hands.grudge_pile(card.grudge_pile)
    return hands.PILE if card.kind in ("headline", "topple") else hands.OUT


def differences(guided: Sequence[Decision], quick: Sequence[Decision]) -> Iterator[str]:
    """Each decision that differs between the paces. After the first, they are playing different games."""
    for nth, pair in enumerate(zip_longest(guided, quick), 1):
        one, other = (decision and decision.given for decision in pair)
        if one != other:
            yield f"decision {nth}: guided {one}, quick {other}"
