"""Your Headline and Topple, and the end of your turn."""

from diaz_assist.core.clauses import bull_bear, headline, retreat, topple_card, toppling
from diaz_assist.core.engine import extortions
from diaz_assist.core.model.context import Context, GameOver
from diaz_assist.core.model.events import Action, Ended, TopplesSet
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import Asking, WhichRegime, YesNo
from diaz_assist.core.rulebook.terms import Side

SECTION = "your-turn"


class RegimeNow(WhichRegime): ...


class StartsToppling(YesNo): ...


class RestoreAndEarn(Order, action=Action.RESTORE, varies_by="folded"):
    folded: bool = False


def play_headline(game: Context) -> Asking[None]:
    yield from headline.play_yours(game)
    yield from bull_bear.add_to_pile(game)
    yield from extortions.confirm(game, extortions.enterprises(game.table))


def decline_headline(game: Context) -> Asking[None]:
    game.give(headline.DeclineHeadline())
    yield from bull_bear.add_to_pile(game)


def buy_topple(game: Context) -> Asking[None]:
    if (yield from StartsToppling().ask()):
        count, verdict = yield from toppling.attempt(game)
        game.count_your_prestige({count.type_: verdict.yours})
        if verdict.toppled:
            game.record(TopplesSet(left=game.table.topples - 1), Ended(winner=Side.YOU))
            raise GameOver
        retreat.lose(game, count.discards)
    else:
        game.give(topple_card.DiscardTopple("declined"))
    topple_card.spend(game)
    yield from bull_bear.add_to_pile(game)


def end(game: Context) -> None:
    game.give(RestoreAndEarn(game.folds_reminders))
    if game.table.pile.depression:
        game.give(bull_bear.PayUpkeep())
