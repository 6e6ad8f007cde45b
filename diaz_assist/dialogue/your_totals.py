"""Your Prestige: setting it, and comparing two types of it at most once in a step."""

from collections.abc import Sequence

from diaz_assist.core.clauses import attack, headline, ties
from diaz_assist.core.model import your_prestige
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Prestige, icons_in_words
from diaz_assist.dialogue.plain_questions import SAME, one_slot
from diaz_assist.dialogue.prompts import Offer, Prompt, offered
from diaz_assist.language.forms import ONLY, VERB, Count, Told
from diaz_assist.language.table_forms import bare, your_points
from diaz_assist.language.vocabulary import one_of

SECTION = "your-totals"
MOST_ON_OFFER = 15
_MAY_CHANGE_IT = (attack.Attack, attack.AttackHacendado, attack.PlayByText, headline.PlayEvent)


class YourTotalOf(Message):
    type_: Prestige


class WhichIsGreater(Message):
    types: Sequence[Prestige]


class YourTotals:
    def __init__(self, game: Context) -> None:
        self._game = game
        self._counted: set[Prestige] = set()  # in this step, so you cannot have played a card since
        self._greater: dict[tuple[frozenset[Prestige], int], Prestige | None] = {}

    def set(self, told: Told) -> Asking[None]:
        """A line changes just the types that it names. With none, each is asked in turn."""
        for type_ in () if told.keys() - {VERB} else Prestige:
            told = yield from Prompt(
                YourTotalOf(type_),
                lambda: [one_slot("count", Count(range(100))), your_points("points")],
                offered(map(str, range(MOST_ON_OFFER + 1))),
            ).ask()
            if "count" not in told:
                break
            self._record({"points": {type_: told["count"]}})
        self._record(told)

    def change(self, told: Told) -> None:
        """A signed count changes a total that is on record, and makes it no surer."""
        held, changes = self._game.table.your_prestige, told["more_points"]
        if not held or any(
            type_ not in held.points or held.points[type_] + change < 0 for type_, change in changes.items()
        ):
            raise Impossible(say(SECTION, "give-a-total"))
        self._game.set_your_prestige(your_prestige.plus(held, changes))

    def _record(self, told: Told) -> None:
        points = dict.fromkeys(Prestige, 0) if told.get(ONLY) else {}
        points |= {Prestige(type_): total for type_, total in told.get("points", {}).items()}
        self._game.set_your_prestige(your_prestige.told(self._game.table.your_prestige, points))
        self._counted |= points.keys()

    def _on_record(self, types: Sequence[Prestige]) -> dict[Prestige, int]:
        """Empty unless each of `types` can be relied on."""
        held = self._game.table.your_prestige
        return held.points if held and all(map(held.is_sure_of, types)) else {}

    def knows(self, types: Sequence[Prestige]) -> bool:
        return self._counted.issuperset(types) and bool(self._on_record(types))

    def compare(self, asked: ties.YourPrestige) -> Asking[Sequence[Prestige]]:
        best = [asked.types[0]]
        for type_ in asked.types[1:]:
            greater = yield from self._greater_of([best[0], type_])
            if greater is None:
                best.append(type_)
            elif (greater is type_) == (asked.extreme == "most"):
                best = [type_]
        return best

    def _greater_of(self, types: Sequence[Prestige]) -> Asking[Prestige | None]:
        pair = frozenset(types), len([order for order in self._game.orders if isinstance(order, _MAY_CHANGE_IT)])
        while not (self.knows(types) or pair in self._greater):
            held = self._on_record(types)
            told = yield from _ask_greater(types, held)
            if told[VERB] == SAME:
                self._counted |= held.keys()
            elif told[VERB] == "points":
                self._record(told)
            else:
                self._greater[pair] = Prestige(told["greater"]) if "greater" in told else None
                if held and _greater_in(held, types) is not self._greater[pair]:
                    self._game.doubt_your_prestige()
        return _greater_in(self._on_record(types), types) if self.knows(types) else self._greater[pair]


def _greater_in(points: dict[Prestige, int], types: Sequence[Prestige]) -> Prestige | None:
    return None if points[types[0]] == points[types[1]] else max(types, key=points.__getitem__)


def _ask_greater(types: Sequence[Prestige], held: dict[Prestige, int]) -> Asking[Told]:
    same = [Offer(SAME, SAME, icons_in_words(held))] if held else []
    return Prompt(
        WhichIsGreater(types),
        lambda: [one_slot("greater", one_of(types)), bare("equal"), *(bare(SAME) for _ in same), your_points("points")],
        [*offered([*types, "equal"]), *same],
    ).ask()
