"""The catalogue of words against the classes that it words. A new message is covered without a new test."""

import importlib
import pkgutil

import pytest

import diaz_assist
from diaz_assist.core.clauses.bull_bear import BullOrBear
from diaz_assist.core.clauses.partner import Ability
from diaz_assist.core.clauses.ties import ItsFace
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.orders import Order
from diaz_assist.core.model.questions import AnyOf, Number, OneOf, Question, SmallNumber, WhichIcons, Words
from diaz_assist.core.rulebook.catalogue import catalogue, clauses, explanation
from diaz_assist.dialogue.answering import prompting, unprompted
from diaz_assist.dialogue.guided import answerer
from diaz_assist.language.numbers import Roll
from diaz_assist.language.reader import Line
from tests.support.named_facts import his, lay_out
from tests.support.program import ROOT
from tests.support.sample_messages import CARDS, descendants, has_entry, instances

for module in pkgutil.walk_packages(diaz_assist.__path__, "diaz_assist."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)

NOT_VARIANTS = ("keys", "help", "words")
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
        elif name == "keys":
            yield from (label for _, label, *_ in part.values())
        elif name == "help":
            yield from part.values()


def test_every_entry_has_a_class():
    entries = {(section, name) for section, table in catalogue().items() for name in table if name[0].isupper()}
    assert entries == {(class_.section, class_.__name__) for class_ in WORDED}


def test_no_two_classes_share_an_entry():
    assert len({(class_.section, class_.__name__) for class_ in WORDED}) == len(WORDED)


@each_of(CONCRETE)
def test_every_class_has_an_entry_unless_it_needs_no_words(class_):
    is_put_as_it_is = issubclass(class_, OneOf | AnyOf | SmallNumber | Number | Words | WhichIcons)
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
    choices = message.choices() if isinstance(message, OneOf | AnyOf) else []
    for parts in [entry, *(parts for _, parts in variants_in(entry))]:
        assert set(parts.get("cites", ())) <= set(clauses())
        for template in templates(parts):
            more = {"choice": next(iter(choices), None)} | ({} if hasattr(message, "card") else {"card": CARDS[0]})
            text = message.fill(template, **more)
            assert not any(mark in text for mark in ("{", "}", "None", "<")), text


@each_of(WORDED)
def test_no_variant_is_misspelt(class_):
    fields = [path.rpartition(".")[2] for path in class_.varies_by]
    possible = {*fields, *(f"no_{field}" for field in fields)}
    possible |= {variant for message in instances(class_) for variant in message.variants()}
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


def just(question):
    """Unlike `ask`, this puts the question even when it has one choice."""
    yield question


def test_the_guided_pace_is_never_asked_for_a_bull_or_a_bear():
    assert unprompted(BullOrBear().ask(), answerer.Guided(lay_out())) is None


@each_of([class_ for class_ in CONCRETE if issubclass(class_, Question) and class_ not in (BullOrBear, ItsFace)])
def test_the_guided_pace_can_put_every_question(class_):
    prompt = next(prompting(just(instances(class_)[0]), answerer.Guided(lay_out(*CARDS))))
    options = [option for option in prompt.options if "same" not in option.names]  # another word for yes or for no
    keys = [option.key for option in options]
    assert prompt.text
    assert prompt.topic
    assert len(keys) == len(set(keys))
    assert all(
        prompt.grammar.read(Line(option.key)).reading
        == (str(option.value) if isinstance(prompt.grammar, Roll) else option.label)
        for option in options
        if option.key not in prompt.grammar.opens
    )


@each_of([class_ for class_ in CONCRETE if issubclass(class_, Question) and class_.section in clauses()])
def test_each_question_of_a_clause_has_its_help(class_):
    assert explanation(instances(class_)[0].clause).text
