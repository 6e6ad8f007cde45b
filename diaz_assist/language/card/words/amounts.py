"""The numbers of a card line: its X, a Topple's changes to Díaz, and how many of each thing."""

from diaz_assist.core.cards.description import noun
from diaz_assist.core.rulebook.terms import Kind, Regime
from diaz_assist.language.card.words.sentence import COUNTED, VICTIMS, Sentence
from diaz_assist.language.counts import Item, bind_numbers
from diaz_assist.language.refusals import NotHere, TwoReadings, Unfinished

NOT_ZERO = -1  # an X of which only that is known
_MONEY = ("figure", "gold")


def read_x(said: Sentence) -> None:
    """An x is the card's X, or else it multiplies, as in command x2."""
    for before, item, after in said.with_neighbours():
        if item.role != "x":
            continue
        if _multiplies(before, item, after):
            if after.role == "adds_unrest" and (len(said.with_role("x")) > 1 or said.with_role("has_x")):
                raise said.refusal(TwoReadings, "times-x", item)
            said.drop(item)
        elif said.is_attack:
            _read_the_cards_x(said, before, item, after)
        elif {before.role, after.role} & {"number", *_MONEY}:
            said.drop(item)
        else:
            raise said.refusal(NotHere, "has-no", item, fact=noun("has_x"))


def _multiplies(before: Item, x: Item, after: Item) -> bool:
    if before.role == "number" and before.count and before.end == x.start:
        return after.role in COUNTED
    is_a_word = before.role in COUNTED and not before.is_key
    return is_a_word and after.role == "number" and bool(after.count) and after.start == x.end


def _read_the_cards_x(said: Sentence, before: Item, x: Item, after: Item) -> None:
    x.role, x.value = "has_x", True
    later = said.later_than(x)
    if later and later[0].role == "number" and "is" in later[0].cues:  # an X, which is 0
        after = later[0]
    is_its_value = after.cues or not after.count or after.start == x.end or (not after.is_apart and later == [after])
    if after.role == "no" and [each.count for each in later[1:2]] == [0]:  # x is not 0
        said.extras["x"] = NOT_ZERO
        said.drop(*later[:2])
    elif after.role == "number" and is_its_value:
        if after.is_apart and "is" not in after.cues and after is not said.clause_of(x)[-1]:
            return
        if (after.count or 0) < 0 or said.extras.setdefault("x", after.count) != after.count:
            raise said.refusal(NotHere, "contradiction", after)
        said.drop(after)
    elif after.role in (*VICTIMS, "target") and not (after.is_apart or after.is_key):  # on X Enterprises
        said.counted_by_x = "targets"
    elif any(each.role == "adds_unrest" and not each.is_key for each in (before, after)):
        is_joined = (after.role == "adds_unrest" and not after.is_apart) or (
            before.role == "adds_unrest" and not x.is_apart
        )
        said.counted_by_x = "adds_unrest" if is_joined and after.role != "gold" else ""


def read_changes_to_diaz(said: Sentence) -> None:
    """Each is a number with its sign, and a Regime or the Prestige that counts under it."""
    numbers = [
        item
        for before, item, after in said.with_neighbours()
        if item.role == "number" and before.role not in _MONEY and after.role not in _MONEY
    ]
    signs, types = said.with_role("less", "more"), said.with_role("prestige")
    regimes = [item for item in said.with_role("regime", "us") if not item.is_denied]
    if not numbers and not regimes:
        return
    if you := next((item for item in said.with_role("you") if item in said.clause_of((numbers or regimes)[0])), None):
        raise said.refusal(NotHere, "not-his-points", you)
    by_type = [regime for item in types for regime in Regime if regime.counts in item.value]
    under = [item.value or Regime.INTERVENTION for item in regimes] or by_type
    if not numbers or not under or set(by_type) - set(under):
        raise said.refusal(NotHere if types else Unfinished, "which-change", (numbers or regimes)[0])
    unsigned = [item for item in numbers if not item.is_signed]
    is_a_total = any("to" in each.cues for each in unsigned)  # drops to 1
    if len(numbers) not in (1, len(under)) or len(unsigned) > len(signs) or is_a_total:
        raise said.refusal(Unfinished, "which-change", numbers[-1])
    for number, sign in zip(unsigned, signs, strict=False):
        number.count = (number.count or 0) * (-1 if sign.role == "less" else 1)
    for regime, number in zip(under, numbers * len(under), strict=False):
        said.claim("modifiers", {regime: number.count}, number)
    said.drop(*numbers, *signs, *regimes, *types)


def read_counts(said: Sentence) -> None:
    """Make each number the count of its word."""
    for before, item, after in said.with_neighbours():
        if item.role == "about" and item.value == "prestige" and not item.is_denied:
            _read_the_word_prestige(said, before, item, after)
        elif item.role == "more" and after.role in (*COUNTED, "number"):
            after.cues, after.is_apart = (*item.cues, "adds", *after.cues), after.is_apart or item.is_apart
            said.drop(item)
        elif item.role == "target" and after.role == "number" and _counts_victims(said, after):
            item.role = "aim"
    victims = (*VICTIMS, "to_hand") if said.is_attack else ()
    said.items = bind_numbers(said.line, said.items, COUNTED, victims, needy=("figure", "cubes", "target"))
    for before, item, after in said.with_neighbours():
        if item.role == "number":
            _read_lone_number(said, before, item, after)
        if (item.count or 0) < 0 and item.role not in _MONEY:
            raise said.refusal(NotHere, "negative", item)


def _counts_victims(said: Sentence, number: Item) -> bool:
    """As in: hits 2 Enterprises."""
    return any(each.role in VICTIMS for each in said.later_than(number)[:1])


def _read_the_word_prestige(said: Sentence, before: Item, item: Item, after: Item) -> None:
    """Beside a type it adds nothing, so it is taken from between that type and its number."""
    types, zeros = said.with_role("prestige"), [each for each in (before, after) if each.count == 0]
    if zeros and not types:
        item.is_denied = True
        said.drop(*zeros)
        return
    if (before.count or 0) > 1 and len(types) > 1 and len(said.with_role("number")) < len(types):
        raise said.refusal(TwoReadings, "use-commas", before)  # 2 prestige loyalty command
    if not types and not said.with_role("during_toppling", "orientations", "nothing", "blank"):
        raise said.refusal(Unfinished, "which-prestige", item)
    if after:
        after.is_apart, after.cues = after.is_apart or item.is_apart, (*item.cues, *after.cues)
    said.drop(item)


def _read_lone_number(said: Sentence, before: Item, number: Item, after: Item) -> None:
    uncounted = [each for each in said.with_role("adds_unrest") if each.count is None]
    if after.value == "each" and len(uncounted) == 1:  # unrest on all Enterprises, 2 each
        uncounted[0].count = number.count
        said.drop(number)
    elif (not said.in_play and said.word(number).lower() == "one") or (
        before.role == "figure" and {"to", "on"} & set(number.cues)
    ):  # the black one
        said.drop(number)
    elif said.in_play and said.kind is Kind.ENTERPRISE and not number.is_signed:
        number.role = "cubes"
    elif said.is_attack and all(each.is_key or not each for each in (before, after)):  # o e 2
        number.role = "target"
    else:
        raise said.refusal(Unfinished if number is said.items[-1] else NotHere, "stray-number", number)
