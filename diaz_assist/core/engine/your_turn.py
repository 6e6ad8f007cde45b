"""Your Headline, Regime change and Topple, and the end of your turn."""

from collections.abc import Sequence
from enum import StrEnum

from diaz_assist.core.clauses import bull_bear, headline, retreat, topple_card, toppling
from diaz_assist.core.engine import corrections, extortions, his_turn, hits, knock_ons
from diaz_assist.core.model import your_prestige
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context, GameOver
from diaz_assist.core.model.descriptions import describe
from diaz_assist.core.model.events import Action, Ended, TopplesSet
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, Question, WhichRegime, YesNo
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.terms import Side

SECTION = "your-turn"


class News(StrEnum):
    """What you can have done without recording it."""

    COST_0 = "zero-cost"
    REGIME = "regime"
    TROOPS = "troops"
    HIT = "hit"
    HEADLINE = "headline"
    TOPPLE = "topple"


class Unrecorded(Question[Sequence[News]]):
    """`held` are the Enterprises with a Troop of the other side on them."""

    held: Sequence[CardInPlay]


class MoreHits(YesNo, topic="more-hits"): ...


class RegimeNow(WhichRegime): ...


class StartsToppling(YesNo, topic="topple"):
    clause = "toppling"


class TableMatches(YesNo, topic="same-table"):
    table: Table

    def reminders(self) -> Sequence[str]:
        cards = [describe(self.table, card) for card in self.table.his()]
        return self.part("regime"), *(cards or [self.part("no-cards")]), self.part("grudge-pile")


class RestoreAndEarn(Order, action=Action.RESTORE, varies_by="folded"):
    folded: bool = False


def change_regime(game: Context) -> Asking[None]:
    yield from knock_ons.change_regime(game, (yield from RegimeNow().ask()))


def play_headline(game: Context) -> Asking[None]:
    yield from headline.play_yours(game)
    yield from bull_bear.add_to_pile(game)
    yield from extortions.confirm(game, extortions.enterprises(game.table))
    yield from knock_ons.settle(game)


def buy_topple(game: Context) -> Asking[None]:
    if (yield from StartsToppling().ask()):
        while not (yield from TableMatches(game.table).ask()):
            yield from corrections.fix_in_play(game)
        count, verdict = yield from toppling.attempt(game)
        your_prestige.set_one_type(game, count.type_, verdict.yours)
        if verdict.toppled:
            game.record(TopplesSet(left=game.table.topples - 1), Ended(winner=Side.YOU))
            raise GameOver
        retreat.lose(game, count.discards)
    else:
        game.give(topple_card.DiscardTopple("declined"))
    topple_card.spend(game)
    yield from bull_bear.add_to_pile(game)
    yield from knock_ons.settle(game)


def end(game: Context) -> Asking[None]:
    """Catch up with all that you have not recorded, then tidy the Market."""
    held = extortions.enterprises(game.table)
    news = yield from Unrecorded(held).ask()
    if News.TROOPS in news:
        yield from extortions.end_some(game, held)
    if News.HIT in news:
        yield from hits.hit(game)
        while (yield from MoreHits().ask()):
            yield from hits.hit(game)
    if News.HEADLINE in news:
        yield from play_headline(game)
    if News.REGIME in news:
        yield from change_regime(game)
    if News.TOPPLE in news:
        yield from buy_topple(game)
    if News.COST_0 in news:
        yield from his_turn.clear_cost_0(game)
    game.give(RestoreAndEarn(game.folds_reminders))
    bull_bear.remind_of_upkeep(game)
