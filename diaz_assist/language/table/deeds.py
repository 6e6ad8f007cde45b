"""Which hit a line describes, from its verbs and from whose cards it names."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile

from diaz_assist.core.engine.hits import Hit
from diaz_assist.core.rulebook.terms import Kind, Side
from diaz_assist.language.refusals import NotHere, TwoReadings
from diaz_assist.language.table.names import cards_named
from diaz_assist.language.vocabulary import IDLE, Symbol, quoted, roles_in

REMOVING = ("removes", "nationalize", "discard", "take", "gone")
_ACTS = (*REMOVING, "beat", "extort", "calm", "sack", "jail", "grudge", "steal", "stop")
DEEDS = (*_ACTS, "adds_unrest", "to_hand")  # the roles that make a line a hit
VERBS = (*_ACTS, "left", "less")  # the roles that say nothing more once the hit is known


def deed_in(text: str, symbols: Sequence[Symbol]) -> Hit | None:
    for before, symbol in pairwise(symbols):
        if before.role == "no" and symbol.role in VERBS:
            raise NotHere.saying("say-what-it-has", symbol, word=quoted(text, symbol))
    if sale := next((symbol for symbol in symbols if symbol.role == "sell"), None):
        raise NotHere.saying("only-yours", sale, word=quoted(text, sale))
    refuse_your_hand(symbols)
    refuse_your_prestige(symbols)
    said, found = roles_in(symbols), set(_deeds_on_cards(symbols))
    if len(found) > 1:
        raise NotHere.saying("two-deeds")
    if found == {Hit.UNREST} and _may_be_there_already(text, symbols):
        raise TwoReadings.saying("add-or-remove")
    if found == {Hit.REMOVE} and "cubes" in said:
        raise NotHere.saying("his-cubes")
    if found:
        return found.pop()
    he_gains = "prestige" in said and said & {"diaz", "victim"} and not said & {"card", "target"}
    if he_gains and not said & {"grudge", "steal", "gold"} and states_a_total(symbols):
        raise TwoReadings.saying("gains-or-has")
    if he_gains or said & {"grudge", "steal", "gold"}:
        return Hit.GRUDGE
    return Hit.HAND if "to_hand" in said and "card" not in said else None


def states_a_total(symbols: Sequence[Symbol]) -> bool:
    """As in "Granja has 1 Unrest", with no word that says that it is added."""
    parts = [list(part) for _, part in groupby(symbols, lambda symbol: symbol.role in ("break", "and"))]
    of_the_hit = (each for part in parts if len(parts) == 1 or not roles_in(part) & {"regime", "us"} for each in part)
    cues = [symbol.value for symbol in of_the_hit if symbol.role in IDLE]
    is_added = "more" in roles_in(symbols) or any(cue in cues for cue in ("adds", "gets", "gives"))
    return ("has" in cues or "is" in cues) and not is_added


def refuse_your_prestige(symbols: Sequence[Symbol]) -> None:
    """As in "1 Outrage for me" or "I get 1 Outrage", which must not go to his Grudge Pile."""
    for _, part in groupby(symbols, lambda symbol: symbol.role in ("break", "and")):
        meant = [each for each in part if each.role not in (*IDLE, "number", "more") and each.letter != "a"]
        said = roles_in(meant)
        i_get = any(one.letter == "i" and other.role == "prestige" for one, other in pairwise(meant))
        if i_get or (said >= {"you", "prestige"} and not said & {"diaz", "victim"}):
            raise NotHere.saying("not-his-prestige")


def refuse_your_hand(symbols: Sequence[Symbol]) -> None:
    if any(one.role == "whose" and other.role == "to_hand" for one, other in pairwise(symbols)):
        raise NotHere.saying("your-hand")


def _deeds_on_cards(symbols: Sequence[Symbol]) -> Iterator[Hit]:
    said = roles_in(symbols)
    is_taken_away = bool(said & {*REMOVING, "less", "calm"}) and "gold" not in said
    if "calm" in said or ("adds_unrest" in said and (is_taken_away or "left" in said or _says_no_unrest(symbols))):
        if said & {"nationalize", "beat"} or _kills_too(symbols):
            yield Hit.REMOVE
        yield Hit.CALM
        return
    if "adds_unrest" in said:
        yield Hit.UNREST
    if "stop" in said or ("extort" in said and is_taken_away):
        yield Hit.WITHDRAW
    elif "beat" in said:
        yield Hit.BEAT
    elif "extort" in said or (not is_taken_away and "adds_unrest" not in said and _puts_a_troop_on_his(symbols)):
        yield Hit.EXTORT
    elif is_taken_away and _names_what_goes(said):
        yield _removal(symbols)
    yield from (hit for hit in (Hit.SACK, Hit.JAIL) if hit in said)


def _may_be_there_already(text: str, symbols: Sequence[Symbol]) -> bool:
    """As in "the Unrest on Granja went", where no word says that any is added."""
    typed = [quoted(text, symbol).lower() for symbol in symbols]
    is_definite = any(
        one == "the" and other.role == "adds_unrest" for one, other in zip(typed, symbols[1:], strict=False)
    )
    has_ended = "off" in typed or typed[-1] == "over"
    return (is_definite or has_ended) and not any(symbol.value == "adds" for symbol in symbols)


def _says_no_unrest(symbols: Sequence[Symbol]) -> bool:
    return any(
        (one.role == "no" or one.value == "0") and other.role == "adds_unrest" for one, other in pairwise(symbols)
    )


def _kills_too(symbols: Sequence[Symbol]) -> bool:
    """Whether a word for removing is aimed at a card, rather than at its Unrest as in "remove Granja's Unrest"."""
    meant = [symbol for symbol in symbols if symbol.role not in IDLE]
    for verb, card, after in zip(meant, meant[1:], meant[2:], strict=False):
        is_its_unrest = after.role == "adds_unrest" or (after.role == "number" and after.start <= card.end + 1)
        if verb.role in ("removes", "discard") and card.role == "card" and not is_its_unrest:
            return True
    return False


def _says_troop(symbols: Sequence[Symbol]) -> bool:
    return any(symbol.value is Kind.TROOP for symbol in symbols)


def _puts_a_troop_on_his(symbols: Sequence[Symbol]) -> bool:
    named = cards_named(symbols)
    return _says_troop(symbols) and any((card.side, card.kind) == (Side.DIAZ, Kind.ENTERPRISE) for card in named)


def _names_what_goes(said: set[str]) -> bool:
    takes_a_card_in_hand = said >= {"take", "to_hand"}
    return bool(said & {"card", "removes", "nationalize", "kind", "enterprise_types"}) and not takes_a_card_in_hand


def _removal(symbols: Sequence[Symbol]) -> Hit:
    """What goes can be a card of his, your Troop from his Enterprise, or your Enterprise from under his Troop."""
    named = cards_named(symbols)
    before_any_card = list(takewhile(lambda symbol: symbol.role != "card", symbols))
    for verb, whose, troop in zip(before_any_card, before_any_card[1:], before_any_card[2:], strict=False):
        if verb.role in (*REMOVING, "less") and whose.role == "whose" and troop.value is Kind.TROOP:
            return Hit.WITHDRAW
    is_your_troop = any(one.role == "whose" and other.value is Kind.TROOP for one, other in pairwise(symbols))
    if is_your_troop and "removes" not in roles_in(symbols) and not any(card.kind is Kind.TROOP for card in named):
        return Hit.WITHDRAW
    is_yours = named and all(card.side is Side.YOU for card in named)
    return Hit.LOSE if is_yours and not _says_troop(symbols) else Hit.REMOVE
