"""One card of his, from its kind to its last consequence. Also clause `hand`."""

from diaz_assist.bot import attacks, by_hand, headlines, keepers, knock_ons, losses, printed, standoffs
from diaz_assist.bot.play import Asking, Play, many, one, order
from diaz_assist.model.cards import Card
from diaz_assist.model.events import Revealed
from diaz_assist.model.questions import NONE_KEY, Option
from diaz_assist.model.terms import MARKET_KINDS, Kind, Side


def decide(play: Play, kind: Kind) -> Asking[keepers.Keeping]:
    """What he does with a card. A game goes on to record the results; a one-off ruling stops here."""
    match kind:
        case Kind.ENTERPRISE:
            return (yield from keepers.decide_enterprise())
        case Kind.PARTNER:
            return (yield from keepers.decide_partner(play))
        case Kind.TROOP:
            return (yield from keepers.decide_troop(play))
        case Kind.HEADLINE:
            return keepers.Keeping((yield from headlines.decide(play)), {})
        case Kind.TOPPLE:
            return keepers.Keeping(headlines.decide_topple(), {})
    return keepers.Keeping((yield from attacks.decide(play)), {})


def play_from_row(play: Play, row: str, cost: int) -> Asking[None]:
    options = [*printed.word_options(MARKET_KINDS), Option(NONE_KEY, "empty slot", None)]
    if kind := (yield from one("kind", f"{row.title()} card (cost {cost})?", "buy", options, about=(row,))):
        yield from _play(play, kind, row)
    else:
        play.record(order("nothing", f"He gets nothing from the {row} row.", "The slot is empty.", "buy", ruling=True))


def play_from_hand(play: Play) -> Asking[None]:
    play.record(order("remind", "He plays that card now.", "Nothing stays in his hand.", "hand"))
    kind = yield from one("kind", "What kind is it?", "hand", printed.word_options(MARKET_KINDS), about=("hand",))
    yield from _play(play, kind, "hand")


def _play(play: Play, kind: Kind, source: str) -> Asking[None]:
    play.record(Revealed(source=source, kind=kind))
    decided = yield from decide(play, kind)
    if decided.fields:
        yield from keepers.keep(play, kind, decided)
        return
    play.record(decided.order)
    target = next((play.table.cards[card_id] for card_id in decided.order.cards), None)
    match kind, decided.order.action:
        case Kind.TOPPLE, _:
            yield from headlines.spend_topple(play)
        case Kind.HEADLINE, _:
            yield from headlines.follow_up(play, decided.order)
        case _, "attack":
            yield from _after_attack(play, target)
        case _, "strawman" if target:
            yield from _after_strawman(play, target)
        case _, "take":
            regime = yield from printed.regime_change("named-cards", "Científicos itself")
            yield from knock_ons.change_regime(play, regime)
            yield from play_from_hand(play)
        case _, "by-hand":
            yield from by_hand.carry_out(play)
            yield from side_effects(play)


def _after_attack(play: Play, target: Card | None) -> Asking[None]:
    play.confirmed.clear()
    yield from side_effects(play, target)


def _after_strawman(play: Play, target: Card) -> Asking[None]:
    options = [Option("u", "Unrest", "unrest"), Option("k", "it leaves play", "lost"), Option(NONE_KEY, "neither", "")]
    harm = yield from one("harm", f"What does it do to {target.title}?", "attack", options, about=(target,))
    if harm == "unrest":
        yield from knock_ons.add_unrest(play, target)
    elif harm == "lost":
        text, why = f"Remove {target.title}.", "A strawman costs him what the card says."
        play.record(order("remove", text, why, "attack", ruling=True, cards=[target]))
        losses.lose(play, [target])
    yield from knock_ons.award_grudge(play)
    yield from side_effects(play)


def side_effects(play: Play, target: Card | None = None) -> Asking[None]:
    """What else an Orange or Black card does. `target` is the card of yours that it hit."""
    options = [Option("k", f"{target.title} leaves play", "lost")] if target else []
    options += [
        Option("r", "the Regime changes", "regime"),
        Option("h", "a card enters his hand", "hand"),
        Option("f", "his cards or Grudge Pile change", "by-hand"),
    ]
    effects = yield from many("effects", "Does the card also do any of this?", "attack", options, about=(target,))
    if target and "lost" in effects:
        losses.lose(play, [target])
    if target and target.kind is Kind.TROOP:
        yield from standoffs.check(play, play.table.extorted(Side.DIAZ))
    if "regime" in effects:
        yield from knock_ons.change_regime(play, (yield from printed.regime("Which Regime?", "attack")))
    if "by-hand" in effects:
        yield from by_hand.carry_out(play)
    if "hand" in effects:
        yield from play_from_hand(play)
