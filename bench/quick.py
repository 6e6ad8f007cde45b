"""The practised player at the quick pace: a whole step or a whole card in one line, in any of the three spellings."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from bench import card_lines
from bench.guided import GuidedPlayer, key_for
from bench.keys import Fact, Spelling, closed_up
from bench.world import TYPES, MadeUp, World
from diaz_assist.core.engine.hits import Hit
from diaz_assist.core.engine.steps import Move
from diaz_assist.core.model import events
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.rulebook.catalogue import catalogue
from diaz_assist.core.rulebook.market import Slot
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import Kind, Prestige, Side
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.language.choices import Option
from diaz_assist.language.refusals import Refusal
from diaz_assist.language.table.hit_on_him import HitGrammar

AIMED = ("extort", "deploy", "attack", "strawman")
HITS = {"k": Hit.REMOVE, "u": Hit.UNREST, "e": Hit.EXTORT}


class QuickPlayer(GuidedPlayer):
    """The quick pace falls back on the guided questions, and so does its player."""

    def __init__(
        self,
        world: World,
        spelling: Spelling = Spelling.SHORTEST,
        *,
        tells_districts: bool = False,
        reports_prestige: bool = False,
    ) -> None:
        super().__init__(world, spelling)
        self.tells_districts, self.reports_prestige = tells_districts, reports_prestige
        self.moves: list[Move] = []  # what this turn still has to record
        self.adding: list[MadeUp] = []
        self._rest = ""  # with --one-key, the line that follows the menu's key

    def answer(self, prompt: Prompt) -> str:
        if rest := self._rest:
            self._rest = ""
            return rest
        answer = super().answer(prompt)
        option = next((each for each in prompt.options if each.key == answer), None)
        return self._in_words(prompt, option) if option and self.spelling is Spelling.WORDS else answer

    def _in_words(self, prompt: Prompt, option: Option) -> str:
        """`same` or `yes` if that picks the option, or else what the screen calls it."""
        for words in ("same", "yes", option.word or option.label):
            try:
                if prompt.grammar.read(self.line(words)).text == option.key:
                    return words
            except Refusal:
                continue
        raise AssertionError(f"no words pick {option.label!r} at {prompt.text}")

    def begins_turn(self, prompt: Prompt) -> bool:
        return super().begins_turn(prompt) and not self.moves

    def observe(self, happened: Iterable[events.Event]) -> None:
        for event in happened:
            if isinstance(event, events.Gained) and event.card.side is Side.YOU:
                self.known[event.card.id] = self.adding.pop(0)
            elif isinstance(event, events.Ordered) and event.action == "restore":
                self.moves += self._clear_cost_0()
            elif isinstance(event, events.Ordered) and event.action in AIMED and event.cards:
                self.note_offer(event.cards[0])  # in case he took it without asking
            super().observe([event])

    # The menu

    def _quick_menu(self, prompt: Prompt) -> str:
        if not self.moves:
            self.take_turn()
            self.moves = [*self._deeds(), *self._clear_cost_0(), Move.DIAZ]
        if self.moves == [Move.DIAZ] and self.reports_prestige and self.prestige_to_report() is not None:
            self.moves.insert(0, Move.YOUR_PRESTIGE)
        move = self.moves.pop(0)
        option, rest = next(each for each in prompt.options if each.value == move), self._rest_of(move)
        if self.spelling is Spelling.ONE_KEY:
            self._rest = rest
            return option.key
        if self.spelling is Spelling.SHORTEST:
            return closed_up(f"{option.key} {rest}").strip()
        is_implied = move is Move.HIT and not rest[0].isdecimal()
        return rest if is_implied else f"{option.word} {rest}".strip()

    def _deeds(self) -> list[Move]:
        if self.deed.kind:
            return [Move(self.deed.kind)]
        moves = [Move.HIT] if self._lost_from_under_his_troops() else []
        return [*moves, Move.REGIME] if self.world.regime != self.regime_told else moves

    def _clear_cost_0(self) -> list[Move]:
        self.take_zero_cost()
        return [Move.COST_0] * len(self.zero_cost)

    def _lost_from_under_his_troops(self) -> list[CardInPlay]:
        return self.broken(self.record.extorted(Side.YOU))

    def _rest_of(self, move: Move) -> str:
        match move:
            case Move.HIT:
                return self.hit()
            case Move.HEADLINE:
                return self.enter(says_kind=False)
            case Move.TOPPLE:
                return self._your_topple()
            case Move.COST_0:
                self.next_zero_cost()
                return self.enter()
            case Move.REGIME:
                return self.spelling.line(card_lines.regime(self.world.regime, Kind.HEADLINE))
            case Move.YOUR_PRESTIGE:
                return self._four_totals()
        return ""

    def hit(self) -> str:
        hit, card, facts = self._hit_made(), self.card, list[Fact]()
        if hit in (Hit.REMOVE, Hit.UNREST):
            facts += card_lines.icons(card.prestige)
        if hit is not Hit.LOSE:
            facts += card_lines.regime(card.regime, Kind.ORANGE)
        (key, word, _), which = catalogue()["hit-line"][hit], self._card_hit()
        return self.spelling.line([Fact(f"{word} {which.words}", f"{key} {which.keys}".strip()), *facts])

    def _hit_made(self) -> Hit:
        return HITS[self.deed.key] if self.deed.kind else Hit.LOSE

    def _card_hit(self) -> Fact:
        """Which card was hit. It needs no key if only one card could be."""
        target = self.deed.target or self.known[self._lost_from_under_his_troops()[0].id]
        possible = HitGrammar(self.record, standard()).numbered(self._hit_made())
        key, card = next((key, card) for key, card in possible.items() if self.known[card.id] is target)
        return Fact(card.label, key if len(possible) > 1 else "")

    def _your_topple(self) -> str:
        if not self.deed.topples:
            return self.enter(card_lines.DECLINES, says_kind=False)
        self.begin_toppling()
        return self.enter(card_lines.NO_CHANGE, card_lines.STARTS, says_kind=False)

    # Cards

    def _card(self, prompt: Prompt) -> str:
        return self.enter() if self.pick_up(prompt.question.source) else self.spelling.line([Fact("empty", "n")])

    def enter(self, *more: Fact, says_kind: bool = True) -> str:
        """The card in hand, at a card line."""
        return self.spelling.line([*[card_lines.kind(self.card)] * says_kind, *self.facts(self.card), *more])

    def facts(self, card: MadeUp) -> Iterator[Fact]:
        yield from card_lines.printed(card)
        yield from card_lines.where(card) if self.tells_districts else ()

    def _factions(self, prompt: Prompt) -> str:
        colours = (self.known[card.id].faction for card in prompt.question.cards)
        return self.spelling.line(Fact(colour, colour[0]) for colour in colours)

    def _dearest(self, prompt: Prompt) -> str:
        return key_for(prompt, Slot(*self.dearest[:2]) if self.dearest else None)

    # Your Prestige

    def _totals(self, prompt: Prompt) -> str:
        asked, held = prompt.question, self.world.your_prestige()
        if asked.compared and not self.reports_prestige:
            greater = max(asked.compared, key=lambda type_: held[type_])
            is_level = len({held[type_] for type_ in asked.compared}) == 1
            return "equal" if is_level else self.spelling.line([Fact(greater, Prestige(greater).key)])
        is_same = asked.held is not None and Counter(asked.held) == held
        return "same" if is_same and self.spelling is not Spelling.ONE_KEY else self._four_totals()

    def _four_totals(self) -> str:
        held = self.world.your_prestige()
        if self.spelling is Spelling.WORDS:
            return self.spelling.line(card_lines.icons(held)) or "none"
        runs_together = self.spelling is Spelling.ONE_KEY and max(held.values(), default=0) < 10
        return ("" if runs_together else " ").join(str(held[type_]) for type_ in TYPES)

    # The list of targets

    def _targets(self, prompt: Prompt) -> str:
        asked = prompt.question
        corrections = [
            fact
            for option, card in zip(prompt.options, asked.cards, strict=False)
            for fact in self._correction(option.key, card)
        ]
        is_prestige_stale = asked.totals is not None and Counter(asked.totals) != self.world.your_prestige()
        if missing := self._missing(asked.your_kinds):
            return self._add(prompt, missing) + self._yes(not corrections and not is_prestige_stale)
        if corrections:
            names_a_legal_card = not all(fact.words.endswith(" gone") for fact in corrections)
            return self._correct(prompt, corrections) + self._yes(names_a_legal_card and not is_prestige_stale)
        if is_prestige_stale:
            return key_for(prompt, "totals")
        if asked.cards:
            self.note_offer(asked.cards[0].id)
        legal = (card for card in asked.cards if self.known[card.id] in self.targets)
        return key_for(prompt, card) if (card := next(legal, None)) else "n"

    def _yes(self, is_list_right: bool) -> str:
        """The player adds and corrects only legal cards, and says so in the line that leaves the list right."""
        if not is_list_right or self.spelling is Spelling.ONE_KEY:
            return ""
        return ", yes" if self.spelling is Spelling.WORDS else ",yes"

    def _add(self, prompt: Prompt, cards: list[MadeUp]) -> str:
        self.adding = cards
        lines = [self.yours(card, prompt.question.your_kinds[0]) for card in cards]
        return (
            "add " + ", ".join(lines) if self.spelling is Spelling.WORDS else key_for(prompt, "add") + ",".join(lines)
        )

    def _correct(self, prompt: Prompt, corrections: list[Fact]) -> str:
        opener = key_for(prompt, "figures") if self.spelling is Spelling.ONE_KEY else ""
        needs_words = any(self.known[card.id].cubes > 9 for card in prompt.question.cards)  # a key is one digit
        return opener + (Spelling.WORDS if needs_words else self.spelling).line(corrections)

    def _missing(self, kinds: Sequence[Kind]) -> list[MadeUp]:
        listed = [self.known[card.id] for card in self.record.yours()]
        return [card for card in self.world.yours if card in self.targets and card.kind in kinds and card not in listed]

    def yours(self, card: MadeUp, assumed_kind: Kind) -> str:
        """A card of yours, for the line that adds it."""
        kind = "" if card.kind == assumed_kind else self.spelling.line([card_lines.kind(card)])
        facts = [*card_lines.icons(card.prestige if card.kind == "partner" else {}), *card_lines.pieces(card)]
        if self.tells_districts and card.kind == "enterprise":
            where = list(card_lines.where(card))
            if self.spelling is Spelling.WORDS:
                return (
                    f"{kind} {card.name} {' '.join(fact.words for fact in where)}, {self.spelling.line(facts)}".strip()
                )
            return " ".join([kind, card.name, self.spelling.line(facts), *(fact.short for fact in where)]).strip()
        runs_on = self.spelling is not Spelling.WORDS and card.kind == "enterprise" and card.cubes < 10
        return f"{kind} {card.name}{'' if runs_on else ' '}{self.spelling.line(facts)}".strip()

    def _correction(self, key: str, shown: CardInPlay) -> Iterator[Fact]:
        """Nothing if a listed card is right, or cannot be the target anyway."""
        card = self.known[shown.id]
        if shown.side is Side.DIAZ:
            return
        if card not in self.world.yours:
            yield Fact(f"{shown.label} gone", f"{key} -")
        elif card in self.targets:
            figures = [card_lines.cubes(card.cubes)] if card.kind == "enterprise" and card.cubes != shown.cubes else []
            figures += [Fact(f"{card.unrest} unrest", f"u{card.unrest}")] * (card.unrest != shown.unrest)
            if figures:
                words, keys = Spelling.WORDS.line(figures), Spelling.SHORTEST.line(figures)
                yield Fact(f"{shown.label} {words}", f"{key} {keys}")

    def _highest_legal(self, prompt: Prompt) -> str:
        legal = [card for card in prompt.question.cards if self.known[card.id] in self.targets]
        return key_for(prompt, max(legal, key=lambda card: self.known[card.id].number))
