"""One ruling with no game, by the same procedures that a game uses."""

from typing import Any

from diaz_assist.bot import cards, printed, strife, toppling
from diaz_assist.bot.play import Asking, Play, one
from diaz_assist.model.events import Order, RegimeSet
from diaz_assist.model.questions import Option
from diaz_assist.model.terms import MARKET_KINDS, Kind

STRIFE, TOPPLING = "strife", "toppling"


def rule(play: Play) -> Asking[Order]:
    options: list[Option[Any]] = printed.word_options(MARKET_KINDS)
    options += [Option("s", "a Strife", STRIFE), Option("y", "your Toppling", TOPPLING)]
    matter = yield from one("matter", "What did he buy, or what needs a ruling?", "buy", options)
    if matter in (Kind.HEADLINE, TOPPLING):
        play.record(RegimeSet(regime=(yield from printed.regime("Which Regime is it now?", matter))))
    if matter == TOPPLING:
        return (yield from toppling.decide(play))[0]
    decided = (yield from strife.decide(play)) if matter == STRIFE else (yield from cards.decide(play, matter)).order
    play.record(decided)
    return decided
