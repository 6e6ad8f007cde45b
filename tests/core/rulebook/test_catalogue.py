"""The catalogue of words against the classes that it words. A new message is covered without a new test."""

import ast
import importlib
import pkgutil
import re
from enum import StrEnum

import pytest

import diaz_assist
from diaz_assist.core.cards.facts import FACTS, face_from
from diaz_assist.core.clauses.partner import Ability
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import HowMany, ItsFace, Look, OneOf, OwnWords, Question, WhichIcons
from diaz_assist.core.rulebook.catalogue import catalogue, clauses, explanation
from diaz_assist.core.rulebook.market import Slot
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import MARKET_KINDS
from diaz_assist.dialogue.card_in_hand import CardInHand
from diaz_assist.dialogue.follow_ups import FollowUp
from diaz_assist.dialogue.prompts import ToThePlayer
from diaz_assist.dialogue.target_questions import WhereItGoes
from diaz_assist.dialogue.typed import answer_to
from diaz_assist.dialogue.your_hits import WhichHit
from diaz_assist.game.replay import replay
from diaz_assist.language.card_forms import SECOND_ICON
from tests.support.named_facts import his, lay_out
from tests.support.program import ROOT
from tests.support.sample_messages import CARDS, descendants, has_entry, instances

for module in pkgutil.walk_packages(diaz_assist.__path__, "diaz_assist."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)

NOT_VARIANTS = ("help", "words", "labels", "rules")
FILLED_IN = {"card": CARDS[0], "slot": Slot("top", 2)}  # by the code, where a part is said once for each of several
MESSAGES = descendants(Message)
WORDED = list(filter(has_entry, MESSAGES))
CONCRETE = [class_ for class_ in MESSAGES if has_entry(class_) or not descendants(class_)]


def each_of(classes):
    return pytest.mark.parametrize("class_", classes, ids=lambda class_: f"{class_.section}.{class_.__name__}")


def entry_of(class_):
    entry = catalogue()[class_.section][class_.__name__]
    return {"say": entry} if isinstance(entry, str) else entry


def variants_in(entry):
    """The name and the parts of each variant, at any depth."""
    for name, parts in entry.items():
        if isinstance(parts, dict) and name not in NOT_VARIANTS:
            yield name, parts
            yield from variants_in(parts)


def templates(entry):
    """Every sentence and label of an entry."""
    for name, part in entry.items():
        if isinstance(part, str):
            yield part
        elif name in ("help", "rules"):
            yield from part.values()


def test_every_entry_has_a_class():
    entries = {(section, name) for section, table in catalogue().items() for name in table if name[0].isupper()}
    assert entries == {(class_.section, class_.__name__) for class_ in WORDED}


def names_in_the_code():
    """A pattern that fits each string, each f-string with words of its own, each enum member and each standard term."""
    names = [re.escape(member.value) for class_ in descendants(StrEnum) for member in class_]
    names += [*standard().targets.districts, *standard().targets.enterprise_types]
    for path in (ROOT / "diaz_assist").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                names.append(re.escape(node.value))
            elif isinstance(node, ast.JoinedStr):
                parts = [re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in node.values]
                names += ["".join(parts)] * any(map(str.isalpha, "".join(parts)))
    return re.compile("|".join({name for name in names if len(name) < 40}))


def test_every_other_sentence_is_named_in_the_code():
    named = names_in_the_code()
    keys = [(section, key) for section, table in catalogue().items() for key in table if not key[0].isupper()]
    assert [(section, key) for section, key in keys if not named.fullmatch(key.removesuffix("-one"))] == []


def test_no_two_classes_share_an_entry():
    assert len({(class_.section, class_.__name__) for class_ in WORDED}) == len(WORDED)


@each_of(CONCRETE)
def test_every_class_has_an_entry_unless_it_needs_no_words(class_):
    is_put_as_it_is = issubclass(class_, OneOf | HowMany | OwnWords | WhichIcons | Look)
    is_put_as_it_is &= class_ is not ItsFace
    is_a_dialogue = issubclass(class_, Question) and not is_put_as_it_is
    borrows_its_words = class_.entry is not Message.entry
    assert has_entry(class_) or is_a_dialogue or borrows_its_words


@each_of(WORDED)
def test_every_sample_is_worded(class_):
    for message in instances(class_):
        assert "say" in message.entry, message
        assert "{" not in str(message)
        if isinstance(message, Order):
            said = message.as_event()
            assert said.text
            assert set(said.clauses) <= set(clauses())


@each_of(WORDED)
def test_every_part_of_every_variant_renders(class_):
    message, entry = instances(class_)[0], entry_of(class_)
    for parts in [entry, *(parts for _, parts in variants_in(entry))]:
        assert set(parts.get("cites", ())) <= set(clauses())
        for template in templates(parts):
            more = {name: value for name, value in FILLED_IN.items() if not hasattr(message, name)}
            text = message.fill(template, **more)
            assert not any(mark in text for mark in ("{", "}", "None", "<")), text


@each_of(WORDED)
def test_no_variant_is_misspelt(class_):
    fields = [path.rpartition(".")[2] for path in class_.varies_by]
    possible = {*fields, *(f"no_{field}" for field in fields)}
    possible |= {variant for message in instances(class_) for variant in message.variants()}
    possible |= {*MARKET_KINDS} if class_ is WhereItGoes else set()
    possible |= {*getattr(class_, "facts", ()), *([*FACTS, SECOND_ICON] if class_ is FollowUp else ())}
    assert {name for name, _ in variants_in(entry_of(class_))} <= possible


@pytest.mark.parametrize("ability", ["say", "unnoted", "no_unnoted"])
def test_the_players_own_words_never_choose_a_wording(ability):
    card = his(1, "partner", office="General", ability=ability)
    assert str(Ability(card)) == f"His H1 gives him: {ability}"


@pytest.mark.parametrize("clause", clauses())
def test_each_clause_has_a_module_and_a_test_file_of_its_name(clause):
    name = clause.replace("-", "_")
    assert (ROOT / f"diaz_assist/core/clauses/{name}.py").is_file()
    assert (ROOT / f"tests/core/clauses/test_{name}.py").is_file()


def test_each_module_among_the_clauses_is_a_clause():
    modules = {path.stem.replace("_", "-") for path in (ROOT / "diaz_assist/core/clauses").glob("[!_]*.py")}
    assert modules == set(clauses())


def prompt_for(question):
    """What the player meets when the rules ask this, with a card in hand of which only the kind has been told."""
    faces = [face_from({"kind": kind}) for kind in MARKET_KINDS]
    face = max(faces, key=lambda face: len(question.lacking(face))) if isinstance(question, Look) else faces[0]

    def just_ask(talk):
        talk.hand = CardInHand(talk.context, talk.deck, face)
        yield question  # unlike `ask`, even when it has one choice

    return replay(just_ask, lay_out(*CARDS), ()).prompt


# The dialogue answers the first itself, and builds the prompts for the others, which no rule asks.
NEVER_PUT = (ItsFace, ToThePlayer, WhereItGoes, WhichHit)
ASKED = [class_ for class_ in CONCRETE if issubclass(class_, Question) and class_ not in NEVER_PUT]


@each_of(ASKED)
def test_every_question_can_be_put_and_takes_each_answer_that_it_offers(class_):
    prompt = prompt_for(instances(class_)[0])
    lines = [offer.word for offer in prompt.offers]
    assert prompt.text
    assert len(lines) == len(set(lines))
    assert all(prompt.reading(answer_to(prompt, line)) for line in lines)


@each_of([class_ for class_ in ASKED if class_.section in clauses()])
def test_each_question_of_a_clause_has_its_help(class_):
    assert explanation(prompt_for(instances(class_)[0]).question.section).text
