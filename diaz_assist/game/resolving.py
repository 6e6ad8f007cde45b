"""A situation as the answerer. It reports facts only; every decision is the bot's."""

from collections.abc import Sequence
from typing import Any

from diaz_assist.bot import attacks, keepers, one_off
from diaz_assist.bot.play import Play
from diaz_assist.model.cards import Card
from diaz_assist.model.events import Event, Order, Toppling
from diaz_assist.model.questions import Question
from diaz_assist.model.rulebook import named_cards
from diaz_assist.model.switches import Switches
from diaz_assist.model.table import Table
from diaz_assist.model.terms import Kind, Prestige, Regime, Side
from diaz_assist.storage.situation_file import BLANK, Offer, Situation, TableCard


def _card(card_id: int, side: Side, written: TableCard) -> Card:
    icons = {type_: points for type_, points in written.prestige.items() if points}
    return Card(id=card_id, side=side, **{**vars(written), "prestige": icons})


class Resolution:
    """The outcome of one situation."""

    def __init__(self, situation: Situation, rules: Switches, seed: int) -> None:
        self._situation = situation
        written = [(Side.YOU, card) for card in situation.you.cards]
        written += [(Side.DIAZ, card) for card in situation.diaz.cards]
        written.sort(key=lambda entry: entry[1].number)
        self._cards = {place: _card(place, *entry) for place, entry in enumerate(written, 1)}
        market: Sequence[Offer] = situation.bought.market if situation.bought else ()
        self._offers = [
            (offer.cost, Card(id=place, side=Side.DIAZ, kind=Kind.BLACK, name="card", number=offer.number))
            for place, offer in enumerate(market, len(written) + 1)
        ]
        self.table = Table(regime=situation.regime, cards=self._cards, grudge=situation.diaz.grudge)

        play = Play(self.table, rules, seed)
        procedure = one_off.rule(play)
        try:
            question = next(procedure)
            while True:
                question = procedure.send(self._answer(question))
        except StopIteration:
            self.events = play.events

    def as_json(self) -> dict[str, Any]:
        cards = [*self._cards.values(), *(card for _, card in self._offers)]
        return as_json(self.events, {card.id: card.number for card in cards})

    def _answer(self, question: Question) -> Any:
        situation, about = self._situation, question.about
        match question.topic:
            case "matter":
                return situation.bought.kind if situation.bought else "strife" if situation.strife else "toppling"
            case "regime":
                return situation.regime
            case "first-colour" | "second-colour" if situation.strife:
                return sorted(situation.strife.factions)[question.topic == "second-colour"]
            case "modifier" if situation.toppling:
                return (situation.toppling.modifier > 0) - (situation.toppling.modifier < 0)
            case "modifier-size" if situation.toppling:
                return abs(situation.toppling.modifier)
            case "your-total":
                return situation.you.prestige.get(about[0], 0)
            case "your-prestige":
                held = {type_: situation.you.prestige.get(type_, 0) for type_ in about[1:]}
                extreme = (max if about[0] == "most" else min)(held.values())
                return tuple(type_ for type_ in held if held[type_] == extreme)
            case "same-cubes" | "same-unrest":
                return True
            case "highest":
                return max(about, key=lambda card: card.number)
            case "how-many":
                return 0  # the file lists every card, so none is new to the bot
        return self._read_bought_card(question)

    def _read_bought_card(self, question: Question) -> Any:
        bought = self._situation.bought
        assert bought
        icons = {type_: points for type_, points in bought.prestige.items() if points}
        numbers = set(bought.targets)
        targets = [card for card in self._cards.values() if card.number in numbers]
        match question.topic:
            case "enterprise-icons":
                return icons or (keepers.SLAVE_REVOLT if bought.slave_revolt else {})
            case "partner-icons":
                return keepers.TWO_SIDED if bought.orientations else icons
            case "first-side" | "second-side":
                side = bought.orientations[question.topic == "second-side"]
                return None if side == BLANK else Prestige(side)
            case "restores-pax":
                return bought.regime is Regime.PAX
            case "aim" if bought.named and not question.about[0]:
                return attacks.NAMED
            case "aim" if bought.x == 0:
                return attacks.X_ZERO
            case "aim":
                return (*{card.kind for card in targets}, *({attacks.HACENDADO} & numbers))
            case "named":
                return named_cards()[bought.named]
            case "offers":
                return [card for cost, card in self._offers if cost == question.about[0]]
            case "eligible":
                return [card for card in targets if (card.side, card.kind) == question.about]
        raise LookupError(f"a situation cannot answer {question.topic}")


def as_json(events: Sequence[Event], names: dict[int, Any]) -> dict[str, Any]:
    """The public form of a ruling. `names` gives what to call each card."""
    decided = next(event for event in reversed(events) if isinstance(event, Order))
    cards = [names[card_id] for card_id in decided.cards]
    result: dict[str, Any] = {"action": decided.action, "rule": decided.clauses[0], "why": decided.why}
    if decided.orientation:
        result["orientation"] = decided.orientation
    if decided.action in ("extort", "deploy", "attack", "strawman", "take"):
        result["target"] = cards[0] if cards else attacks.HACENDADO if decided.action == "attack" else None
    if decided.action in ("strife", "toppling"):
        result["discards"] = cards
    if isinstance(verdict := events[-1], Toppling):
        result |= {"tripartite": verdict.tripartite, "toppled": verdict.toppled}
        result["why"] = f"His Tripartite is {decided.why[:-1]} = {verdict.tripartite}, and you have {verdict.yours}."
    return result
