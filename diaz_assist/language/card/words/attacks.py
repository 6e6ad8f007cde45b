"""The words of an Orange or Black card: whom it hits, how many, and what it does to them."""

from collections.abc import Sequence
from itertools import pairwise

from diaz_assist.core.cards.face import EVERY_TARGET
from diaz_assist.core.rulebook.terms import ATTACK_KINDS, HACENDADO, TABLEAU_KINDS, Kind
from diaz_assist.language.card.words.sentence import VICTIMS, Sentence
from diaz_assist.language.counts import Item
from diaz_assist.language.refusals import NotHere, TwoReadings, words
from diaz_assist.language.vocabulary import Symbol

_TAKING_AWAY = ("removes", "discard", "less")


def read_attack(said: Sentence, before: Item, item: Item, after: Item) -> bool:
    """False for a word that means here what it does on any other card."""
    clause = [each.role for each in said.clause_of(item)]
    aims_at_a_card = after.role in ("kind", "enterprise_types", "all", "us", "districts") and not _is_own_kind(after)
    match item.role:
        case role if role in VICTIMS and not _is_own_kind(item):
            _read_victim(said, item)
        case "adds_unrest":
            if before.role in _TAKING_AWAY and not before.is_key and not item.is_apart:
                raise said.refusal(NotHere, "not-on", before)
            said.claim("adds_unrest", item.count or 1, item)
        case role if role in _TAKING_AWAY and after.role == "gold" and not item.is_key:
            _hits_you(said, item)
        case role if role in _TAKING_AWAY and after.role == "cubes" and not item.is_key:
            said.not_needed(item)
        case role if role in ("discard", "nationalize") or (role == "less" and aims_at_a_card):
            said.claim("removes", True, item)
            said.nationalizes = role == "nationalize"
        case "steal" | "take" if aims_at_a_card and "from" not in after.cues and "gold" not in clause:
            raise said.refusal(TwoReadings, "takes-what", item)
        case "jail" if _names_a_card(said) and not said.with_role("or", "you", "hits"):
            raise said.refusal(TwoReadings, "you-or-card", item)
        case "steal" | "jail":
            if not (aims_at_a_card or "gold" in clause or "to_hand" in clause):
                _hits_you(said, item)
        case "gold":
            _read_gold(said, before, item, after)
        case "you":
            _read_you(said, before, item, after)
        case "all":
            if (item.value != "each" or aims_at_a_card) and after.role != "gold" and not after.count:
                said.claim("targets", EVERY_TARGET, item)
        case "target" if item.count is not None:
            said.claim("targets", item.count, item)
        case "nothing" if before.role == "target" or item.is_key:
            said.hits_nothing = True
        case "to_hand" if item.count not in (None, 1):
            raise said.refusal(NotHere, "one-card-to-hand", item)
        case "diaz" if "prestige" in clause and "to_hand" not in clause and not said.with_role("victim"):
            raise said.refusal(NotHere, "victim-only", item)
        case role:
            return role in ("target", "victim")
    return True


def refuse_descriptions(said: Sentence) -> None:
    for before, item, after in said.with_neighbours():
        if _describes_the_target(said, before, item, after):
            raise said.refusal(TwoReadings, "describes-target", item)


def _describes_the_target(said: Sentence, before: Item, item: Item, after: Item) -> bool:
    """As in: a Troop on a mine, an Enterprise with 2 Unrest, a Loyalty Partner."""
    is_attached = _is_a_card(before) and {"on", "with"} & set(item.cues) and "and" not in item.cues
    if item.role == "adds_unrest":
        return bool(is_attached and said.with_role("removes", "nationalize"))
    if item.role == "prestige" and item.count is None and not item.is_key and "gives" not in item.cues:
        return bool(is_attached) or (_is_a_card(after) and not (after.is_apart or after.is_key))
    return bool(is_attached) and _is_a_card(item) and Kind.TROOP in (before.value, item.value)


def refuse_another_hand(symbols: Sequence[Symbol]) -> None:
    for owner, hand in pairwise(symbols):
        if owner.role in ("whose", "victim") and hand.role == "to_hand":
            raise NotHere.saying("not-his-hand", hand)


def refuse_choices(said: Sentence) -> None:
    """A card has one set of effects and one set of districts, whichever target it hits."""
    sorts = [item for item in said.items if _is_a_card(item)]
    effects = said.with_role("removes", "nationalize", "adds_unrest")
    has_both = said.facts.get("removes") and said.facts.get("adds_unrest")
    if has_both and effects and any(effects[0].start < each.start < effects[-1].start for each in said.with_role("or")):
        raise TwoReadings.saying("one-effect")
    for one, other in pairwise(sorts):
        if "one" in one.cues and {"and", "one"} <= set(other.cues) and one.clause == other.clause:
            raise said.refusal(TwoReadings, "how-many-targets", other)  # a Partner and a Troop
        places = [each for each in said.with_role("districts", "us") if "districts" in said.facts]
        is_set_apart = "any" in other.cues or any(one.start < each.start for each in places)
        if places and places[-1].start < other.start and is_set_apart and other.role == "enterprise_types":
            raise said.refusal(TwoReadings, "say-it-of-each", places[-1])  # a mine in Sonora or any ranch


def implied_targets(said: Sentence) -> tuple[Kind, ...]:
    """What a whole card that names no target must hit. The reading shows it."""
    unrest = [item for item in said.with_role("adds_unrest") if not item.is_key and said.facts.get("adds_unrest")]
    if unrest and said.facts.get("hits") == (HACENDADO,) and not said.with_role("hits"):
        raise said.refusal(TwoReadings, "unrest-on-what", unrest[0])
    if said.extras.get("x") == 0:
        return ()
    if named := said.facts.get("named"):
        return (Kind(hits),) if (hits := words()["named_cards"].get(named)) else ()
    if any(said.word(item).lower().startswith(words()["only_of_a_partner"]) for item in said.with_role("removes")):
        return () if unrest else (Kind.PARTNER,)
    return (Kind.ENTERPRISE,) if unrest and not said.facts.get("removes") else ()


def _is_a_card(item: Item) -> bool:
    return item.role == "enterprise_types" or (item.role == "kind" and item.value in TABLEAU_KINDS)


def _is_own_kind(item: Item) -> bool:
    return item.value in ATTACK_KINDS


def _names_a_card(said: Sentence) -> bool:
    return any(each.value in TABLEAU_KINDS for each in said.with_role("kind"))


def _hits_you(said: Sentence, item: Item) -> None:
    said.claim("hits", (HACENDADO,), item)


def _read_victim(said: Sentence, item: Item) -> None:
    if item.role == "enterprise_types":
        said.claim("enterprise_types", item.value, item)
    elif item.role == "kind" and item.value not in TABLEAU_KINDS:
        raise said.refusal(NotHere, "two-kinds", item)
    said.claim("hits", {"kind": (item.value,), "hits": item.value}.get(item.role, (Kind.ENTERPRISE,)), item)
    if item.count is not None:
        if len([each for each in said.with_role(*VICTIMS) if each.count]) > 1 and not said.with_role("or"):
            raise said.refusal(TwoReadings, "how-many-targets", item)
        said.claim("targets", item.count, item)


def _read_gold(said: Sentence, before: Item, gold: Item, after: Item) -> None:
    """It is either what the card steals, or what it costs."""
    earlier = {each.role for each in said.clause_of(gold) if each.start < gold.start}
    is_taken = after.role == "steal" or earlier & {"steal", "take", "target", "aim", "or", "less", "removes", "you"}
    is_a_cost = "figure" in (before.role, after.role) and not is_taken
    is_from_a_card = after.role in VICTIMS and after.value != (HACENDADO,) and {"from", "per"} & set(after.cues)
    if is_a_cost or is_from_a_card:
        said.not_needed(gold)
    elif is_taken or gold.count is None:
        _hits_you(said, gold)
    else:
        raise said.refusal(TwoReadings, "whose-gold", gold)


def _read_you(said: Sentence, before: Item, you: Item, after: Item) -> None:
    """You are a target in "hits me", but not in "gives me 1 Outrage" or "I lose a Troop"."""
    is_affected = "gives" in you.cues or "gives" in after.cues or after.role in ("less", "take", "discard")
    if is_affected or before.role in ("steal", "take", "gold", "jail", "prestige"):
        return
    is_listed = "and" in you.cues or "or" in (before.role, after.role)
    if not is_listed and any(not _is_own_kind(each) for each in said.with_role(*VICTIMS)):
        raise said.refusal(TwoReadings, "you-or-card", you)
    _hits_you(said, you)
