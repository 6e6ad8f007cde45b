"""The simulated player at the quick pace: it types whole cards, keeps its tableau right, and records its deeds."""

from collections import Counter
from collections.abc import Iterable

from bench import card_lines
from bench.guided import GuidedPlayer, key_for
from bench.world import TYPES, MadeUp, World
from diaz_assist.answerers.prompts import Prompt
from diaz_assist.engine.hits import Hit
from diaz_assist.engine.steps import Move
from diaz_assist.language import card_keys
from diaz_assist.language.choices import Option, numbered
from diaz_assist.model import events
from diaz_assist.model.cards import CardInPlay
from diaz_assist.model.table import Table
from diaz_assist.rulebook.catalogue import catalogue
from diaz_assist.rulebook.market import Slot
from diaz_assist.rulebook.terms import Kind, Regime, Side

HITS = {"k": Hit.REMOVE, "u": Hit.UNREST, "e": Hit.EXTORT}


class QuickPlayer(GuidedPlayer):
    """The quick pace falls back on the guided questions, and so does its player."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.shown = Table()  # the tableaus on the screen
        self.moves: list[Move] = []  # the menu keys that this turn still needs
        self.adding: list[MadeUp] = []

    def begins_turn(self, prompt: Prompt) -> bool:
        return super().begins_turn(prompt) and not self.moves

    def observe(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            self.shown = self.shown.after(event)
            if isinstance(event, events.Gained) and event.card.side is Side.YOU:
                self.known[event.card.id] = self.adding.pop(0)
            elif isinstance(event, events.Ordered) and event.action == "restore":
                self.moves += self._clear_cost_0()
            super().observe([event])

    # The menu

    def _quick_menu(self, prompt: Prompt) -> str:
        if not self.moves:
            self.take_turn()
            self.moves = [*self._deeds(), *self._clear_cost_0(), Move.DIAZ]
        return key_for(prompt, self.moves.pop(0))

    def _deeds(self) -> list[Move]:
        if self.deed.kind:
            return [Move(self.deed.kind)]
        moves = [Move.HIT] if self._lost_from_under_his_troops() else []
        return [*moves, Move.REGIME] if self.world.regime != self.regime_told else moves

    def _clear_cost_0(self) -> list[Move]:
        self.take_zero_cost()
        return [Move.COST_0] * len(self.zero_cost)

    def _lost_from_under_his_troops(self) -> list[CardInPlay]:
        return self.broken(self.shown.extorted(Side.YOU))

    def _hit_line(self, prompt: Prompt) -> str:
        card, rest = self.card, ""
        if self.deed.kind:
            hit, target = HITS[self.deed.key], self.deed.target
            rest = ("" if hit is Hit.EXTORT else card_lines.icons(card.prestige)) + (
                card_keys.key_for("regime", Regime(card.regime), Kind.ORANGE) if card.regime else ""
            )
        else:
            hit, target = Hit.LOSE, self.known[self._lost_from_under_his_troops()[0].id]
        possible = prompt.grammar.numbered(hit)
        which = next(key for key, each in possible.items() if self.known[each.id] is target)
        return catalogue()["hit-line"][hit][0] + (which if len(possible) > 1 else "") + rest

    def _topple(self, prompt: Prompt) -> bool:
        if self.deed.topples:
            self.begin_toppling()
        return self.deed.topples

    # Cards

    def _card(self, prompt: Prompt) -> str:
        source = prompt.question.source
        if source == "cost-0":
            self.next_zero_cost()
        elif source in ("top", "bottom", "hand") and not self.pick_up(source):
            return "n"
        return self.enter(prompt)

    def enter(self, prompt: Prompt) -> str:
        """The card in hand, at a card line."""
        return card_lines.whole(self.card) if len(prompt.question.kinds) > 1 else card_lines.printed(self.card)

    def _modifiers(self, prompt: Prompt) -> str:
        return "n"

    def _factions(self, prompt: Prompt) -> str:
        return "".join(self.known[card.id].faction[0] for card in prompt.question.cards)

    def _dearest(self, prompt: Prompt) -> str:
        return key_for(prompt, Slot(*self.dearest[:2]) if self.dearest else None)

    def _totals(self, prompt: Prompt) -> str:
        totals = [self.world.your_prestige()[type_] for type_ in TYPES]
        return ("" if max(totals) < 10 else " ").join(map(str, totals))

    # The list of targets

    def _targets(self, prompt: Prompt) -> str:
        asked = prompt.question
        if self._missing(asked.your_kinds):
            self.adding = self._missing(asked.your_kinds)
            return key_for(prompt, "add") + self._add_cards(prompt, asked.your_kinds[0])
        if any(map(self._correction, asked.cards)):
            return key_for(prompt, "figures") + self._figures(prompt)
        if asked.totals is not None and Counter(asked.totals) != self.world.your_prestige():
            return key_for(prompt, "totals")
        for option, card in zip(prompt.options, asked.cards, strict=False):
            if self.known[card.id] in self.targets:
                return option.key
        return "n"

    def _missing(self, kinds: list[str]) -> list[MadeUp]:
        listed = [self.known[card.id] for card in self.shown.yours()]
        return [card for card in self.world.yours if card in self.targets and card.kind in kinds and card not in listed]

    def _correction(self, shown: CardInPlay) -> str:
        """What to type after a listed card's key: nothing if it is right, or cannot be the target anyway."""
        card = self.known[shown.id]
        if shown.side is Side.DIAZ:
            return ""
        if card not in self.world.yours:
            return "-"
        if card not in self.targets:
            return ""
        if card.cubes > 9 and card.cubes != shown.cubes:  # a correction takes one digit, so it is added afresh
            return "-"
        cubes = str(card.cubes) if card.kind == "enterprise" and card.cubes != shown.cubes else ""
        return cubes + (f"u{card.unrest}" if card.unrest != shown.unrest else "")

    def _add_cards(self, prompt: Prompt, assumed: str) -> str:
        return ",".join(card_lines.yours(card, assumed) for card in self.adding)

    def _figures(self, prompt: Prompt) -> str:
        options = numbered(Option("", self._correction(card), card) for card in prompt.question.cards)
        return "".join(option.key + option.label for option in options if option.label)

    def _highest_legal(self, prompt: Prompt) -> str:
        legal = [card for card in prompt.question.cards if self.known[card.id] in self.targets]
        return key_for(prompt, max(legal, key=lambda card: self.known[card.id].number))
