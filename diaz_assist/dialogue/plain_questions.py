"""The questions that need no dialogue: one of some choices, a count, some Prestige, or the player's own words."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from diaz_assist.core.cards.face import Icons
from diaz_assist.core.cards.values import LARGEST_COUNT
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, HowMany, OneOf, OwnWords, Question, WhichCard, WhichIcons
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.core.rulebook.terms import Prestige, Regime, label_of
from diaz_assist.dialogue.offers import Offer, card_offers, offer, term_offer, verb_offer
from diaz_assist.dialogue.prompts import Prompt, ToThePlayer
from diaz_assist.language.card_forms import point
from diaz_assist.language.forms import Form, FreeText, Keyword, Many, Number, OnTable, Phrase, Type, own_slots
from diaz_assist.language.told import Told
from diaz_assist.language.vocabulary import bare, spellings_of, words
from diaz_assist.text import capital

SECTION = "answers"
T = TypeVar("T")
SAME, NONE, SEVERAL = "same", "none", "several"


class WhichOfThese(WhichCard): ...


class IconsOfOneType(HowMany):
    type_: Prestige
    possible = range(LARGEST_COUNT + 1)


def ask(question: Question[Any], about: Sequence[int] = ()) -> Asking[Any]:
    """`about` has the numbers of any cards of the deck that the answer may teach."""
    match question:
        case OneOf():
            return _choose(question, about)
        case HowMany():
            return _count(question)
        case WhichIcons():
            return _icons(question, about)
        case OwnWords():
            return _text(question)
    raise TypeError(f"no dialogue puts {question!r} to the player")


def prompt_for(question: Question[Any]) -> Prompt:
    """For a question that is asked on its own, outside any step."""
    first = next(ask(question))
    assert isinstance(first, ToThePlayer)
    return first.prompt


def given(value: T | None) -> T:
    """A slot that its form always fills. Only an answer that was edited by hand can lack it."""
    if value is None:
        raise LookupError("a slot is empty")
    return value


def one_slot(slot: str, type_: Type, pattern: str = "") -> Form:
    """A line that is a single value. Its verb is the slot's name."""
    return Form(slot, own_slots(**{slot: type_}), [Phrase(pattern or f"{{{slot}}}")])


def name_of(choice: object) -> str:
    """What a choice is called in a save, and in its question's tables of words and labels."""
    if isinstance(choice, bool):
        return "yes" if choice else "no"
    return NONE if choice is None else str(choice)


def _spellings(question: Message, choice: object) -> list[str]:
    name = name_of(choice)
    return list(question.entry.get("words", {}).get(name) or [*spellings_of(name), label_of(name)])


def choice_words(question: Message, choices: Sequence[object]) -> Keyword:
    """The question's own words for each choice, or else the vocabulary's."""
    spellings = {name_of(each): _spellings(question, each) for each in choices}
    labels = {name_of(each): each.label for each in choices if isinstance(each, Regime)}
    return Keyword({name: [labels.get(name, each[0]), *each] for name, each in spellings.items()})


def choice_offers(question: Message, choices: Iterable[object]) -> list[Offer]:
    offers = []
    for choice in choices:
        name, word = name_of(choice), _spellings(question, choice)[0]
        usual = word if name in question.entry.get("words", {}) else label_of(name)
        offers.append(offer(Told("choice", choice=name), word, label_in(question, name) or capital(usual)))
    return offers


def label_in(question: Message, name: str) -> str:
    """The plain words that a question has for one of its answers, if it has any."""
    return question.fill(question.entry.get("labels", {}).get(name, ""))


def count_offers(counts: Iterable[int]) -> list[Offer]:
    return [offer(Told("count", count=count), str(count)) for count in counts]


def _choose(question: OneOf[T], about: Sequence[int]) -> Asking[T]:
    cards = [each for each in question.choices() if isinstance(each, CardInPlay)]
    others = [each for each in question.choices() if not isinstance(each, CardInPlay)]
    same = [SAME] * (question.same is not None)
    told = yield from Prompt(
        question,
        lambda: [
            one_slot("choice", choice_words(question, others)),
            *map(bare, same),
            one_slot("card", OnTable(cards, len(cards))),
        ],
        lambda: [*card_offers(cards), *choice_offers(question, others)],
        about=about,
    ).ask()
    answer: Any = question.same
    if told.card:
        answer = yield from WhichOfThese([card for card in cards if card.id in told.card]).ask()
    elif told.verb != SAME:
        answer = {name_of(each): each for each in others}[given(told.choice)]
    chosen: T = answer
    return chosen


def which_card(game: Context, ids: Sequence[int], *, always: bool = False) -> Asking[CardInPlay]:
    """The one that was meant, of the cards that a name fits. With `always`, even a lone one is confirmed."""
    if not (cards := [game.table.cards[each] for each in ids if each in game.table.cards]):
        raise Impossible(say(SECTION, "left-play"))
    return Question.ask(WhichOfThese(cards)) if always else WhichOfThese(cards).ask()


def _count(question: HowMany) -> Asking[int]:
    unit, same = question.part("unit"), [SAME] * (question.same is not None)
    type_ = Number(question.possible, words={NONE: 0} if 0 in question.possible and not unit else {})
    told = yield from Prompt(
        question,
        lambda: [one_slot("count", type_, f"{{count}} {unit}?" if unit else ""), *map(bare, same)],
        lambda: [*(verb_offer(SAME, note=str(question.same)) for _ in same), *count_offers(question.likely)],
    ).ask()
    return given(question.same if told.verb == SAME else told.count)


def _icons(question: WhichIcons, about: Sequence[int]) -> Asking[Icons]:
    points = Many(point(range(1, LARGEST_COUNT + 1)), words()["joints"]["and"])
    form = Form("icons", own_slots(icons=points), (), [Phrase("{icons}")], needs_lead=False)
    none, several = choice_offers(question, [NONE, SEVERAL])
    told = yield from Prompt(
        question,
        lambda: [one_slot("choice", choice_words(question, [NONE, SEVERAL])), form],
        lambda: [none, *(term_offer(Told("icons", icons={type_: 1}), type_) for type_ in Prestige), several],
        about=about,
    ).ask()
    found = dict(told.icons or {})
    for type_ in Prestige if told.choice == SEVERAL else ():
        if some := (yield from IconsOfOneType(type_).ask()):
            found[type_] = some
    return found


def _text(question: OwnWords) -> Asking[str]:
    skip = [Form("skip", {}, [Phrase(""), Phrase(words()["verbs"]["skip"])])] if question.optional else []
    quoted = [one_slot("text", FreeText("in quotes"))] if question.is_name else []
    told = yield from Prompt(
        question,
        lambda: [*skip, *quoted, one_slot("text", FreeText("the rest"))],
        lambda: [verb_offer("skip") for _ in skip],
    ).ask()
    return told.text or ""
