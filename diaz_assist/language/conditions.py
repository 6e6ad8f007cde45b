"""Lines that ask, suppose or make an exception. Their words look like an answer, but mean something else."""

import re
from collections.abc import Sequence

from diaz_assist.language.refusals import NotHere, words
from diaz_assist.language.vocabulary import IDLE, Symbol, quoted

_CAN_BE_EXCEPTED = ("districts", "us", "kind", "enterprise_types", "regime", "card")


def refuse_a_question(text: str) -> None:
    if text.rstrip().endswith("?") or re.match(words()["a_question"], text.lower()):
        raise NotHere.saying("a-question")


def refuse_conditions(text: str, symbols: Sequence[Symbol]) -> None:
    """As in: anywhere but Sonora, kill Gazette not Creel, needs Martial Law."""
    for place, symbol in enumerate(symbols):
        later = (each for each in symbols[place + 1 :] if each.role not in (*IDLE, "whose") and each.letter != "a")
        following = next((each.role for each in later), "")
        is_verb_next = any(each.value in ("adds", "brings", "has") for each in symbols[place + 1 : place + 3])
        excepts = (symbol.value == "but" and following in _CAN_BE_EXCEPTED) or (symbol.role, following) == (
            "no",
            "card",
        )
        if symbol.role == "except" or (excepts and not is_verb_next):
            raise NotHere.saying("no-exceptions", symbol, word=quoted(text, symbol))
        if symbol.role == "needs":
            raise NotHere.saying("no-conditions", symbol, word=quoted(text, symbol))
