"""Seeded properties of Díaz's decisions."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from diaz_assist.core.clauses.strife import DiscardFaction
from diaz_assist.core.clauses.ties import PlayOnFirstLegal
from diaz_assist.core.engine import one_off
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Ordered
from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.catalogue import clauses
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Prestige, Regime
from diaz_assist.dialogue.from_situation import Resolution
from diaz_assist.dialogue.situation import Situation
from diaz_assist.dialogue.typed import answer_to
from diaz_assist.game.replay import replay
from diaz_assist.views.ruling_json import as_json
from tests.support.random_player import answer_anyhow, blank_game
from tests.support.script import play, say
from tests.support.table_reader import Reader

TYPES = [type_.value for type_ in Prestige]


def ruled(you, diaz, prestige, grudge, seed=0, **rest):
    """The decision, as from a situation file."""
    written = {"you": {"cards": you, "prestige": prestige}, "diaz": {"cards": diaz, "grudge": grudge}, **rest}
    found = Resolution(Situation.model_validate(written, context=standard()), standard(), seed)
    return as_json(found.game, found.order, found.number_of)


def situation(seed):
    dice = random.Random(seed)

    def points(most=2):
        return {type_: dice.randint(1, most) for type_ in dice.sample(TYPES, dice.choice((0, 1, 1, 2)))}

    def cards(numbers):
        return [
            {
                "number": number,
                "kind": dice.choice(("enterprise", "partner", "troop")),
                "cubes": dice.randint(0, 1),
                "unrest": dice.choice((0, 0, 1)),
                "prestige": points(),
                "during_toppling": points(),
                "faction": dice.choice(("white", "blue", "red")),
            }
            for number in numbers[: dice.randint(0, 7)]
        ]

    numbers = dice.sample(range(1, 221), 14)
    you, diaz = cards(numbers[:7]), cards(numbers[7:])
    kind = dice.choice([*MARKET_KINDS, "black", "orange", "troop", "partner"])
    bought = {
        "kind": str(kind),
        "prestige": points(),
        "regime": dice.choice(list(Regime)).value,
        "targets": [each["number"] for each in you + diaz if dice.random() < 0.7] + ["hacendado"] * dice.randint(0, 1),
        "x": dice.choice((0, 1, 2, 3)),
        "orientations": dice.sample([*TYPES, "none"], 2) if kind == "partner" else [],
    }
    matters = [{"strife": {"factions": ["white", "blue"]}}, {"toppling": {"modifier": dice.randint(-1, 1)}}]
    matter = dice.choice(matters + [{"bought": bought}] * 6)
    regime = dice.choice(list(Regime)).value
    return {"you": you, "diaz": diaz, "prestige": points(7), "grudge": points(), "regime": regime, **matter}


situations = st.integers(0, 10**9).map(situation)


@settings(max_examples=200)
@given(situations)
def test_a_target_is_always_eligible(table):
    result = ruled(**table)
    sides = {"extort": "you", "attack": "you", "deploy": "diaz", "strawman": "diaz"}
    assert ("target" in result) == (result["action"] in sides)
    if side := sides.get(result["action"]):
        allowed = {"extort": ["enterprise"], "deploy": ["enterprise"], "strawman": ["enterprise", "partner"]}
        kinds = {each["number"]: each["kind"] for each in table[side]} | {"hacendado": "hacendado"}
        assert result["target"] in table["bought"]["targets"]
        assert kinds[result["target"]] in allowed.get(result["action"], kinds.values())


@settings(max_examples=200)
@given(situations, st.randoms(use_true_random=False))
def test_the_order_of_cards_never_matters(table, dice):
    expected = ruled(**table)
    for holder in (table, table.get("bought", {}), table.get("strife", {})):
        for value in holder.values():
            if isinstance(value, list):
                dice.shuffle(value)
    assert ruled(**table) == expected


def is_true_tie(table):
    if "strife" in table:
        factions = [[each for each in table["diaz"] if each["faction"] == colour] for colour in ("white", "blue")]
        return all(factions) and len({sum(sum(each["prestige"].values()) for each in cards) for cards in factions}) == 1
    sides = table.get("bought", {}).get("orientations")
    if not sides or "none" in sides:
        return False
    counting = [each["prestige"] for each in table["diaz"] if each["kind"] != "enterprise" or not each["unrest"]]
    his = [sum(points.get(side, 0) for points in [*counting, table["grudge"]]) for side in sides]
    return his[0] == his[1] and table["prestige"].get(sides[0]) == table["prestige"].get(sides[1])


def test_dice_decide_only_true_ties_and_pick_both_ways():
    ties = 0
    for table in map(situation, range(600)):
        outcomes = {str(ruled(**table, seed=seed) | {"why": ""}) for seed in range(8 if is_true_tie(table) else 3)}
        assert len(outcomes) == 1 + is_true_tie(table), table
        ties += is_true_tie(table)
    assert ties >= 10


def asked_of(reader):
    """The decision, as by question and answer."""
    answers = []
    while True:
        game = Context(Table(), standard(), 0, knows_diaz=False)
        progress = replay(lambda talk: one_off.decide(talk.context), game, answers)
        if not progress.prompt:
            return game, progress.result
        answers.append(answer_to(progress.prompt, str(reader.line(progress.prompt))))


@settings(max_examples=200)
@given(situations)
def test_asking_and_reading_a_file_give_the_same_decision(table):
    reader, expected = Reader(table), ruled(**table)
    game, order = asked_of(reader)
    if isinstance(order, PlayOnFirstLegal):
        actions = ("extort", "deploy") if table["bought"]["kind"] == "troop" else ("attack", "strawman")
        side, target = reader.first_legal(order.search)
        action = {"you": actions[0], "diaz": actions[1], None: "discard"}[side]
        assert (action, target) == (expected["action"], expected.get("target"))
        return
    asked = as_json(game, order, lambda card: reader.fraud[card.id - 1]["number"])
    if isinstance(order, DiscardFaction):
        asked["discards"] = [each["number"] for each in reader.faction(order.colour)]
    if "discards" in asked:
        asked["discards"].sort()
    assert asked | {"why": ""} == expected | {"why": ""}


# Chance alone seldom leads to a Slave Revolt.
RARE_CARDS = (
    "Your turn > hand",
    "entered his hand > black, cientificos, only",
    "dearest card > none",
    "Your turn > hand",
    "entered his hand > Granja: plantation, slave revolt, only",
    "Your turn > 1 unrest on Granja, only",
)


def test_no_run_of_answers_breaks_a_game_and_every_clause_is_cited():
    cited = set()
    for seed in range(6):
        game, dice = blank_game(seed, own_dice=seed % 2 == 0), random.Random(seed)
        play(game, *RARE_CARDS)
        for _ in range(170):
            if game.table.winner:
                game.undo()
            lines = [offer.word for offer in game.prompt.offers]
            assert len(lines) == len(set(lines)), game.prompt.text
            if game.prompt.topic == "Menu" and dice.random() < 0.3:  # the rarest clauses follow a hit
                say(game, "hit")
            answer_anyhow(game, dice)
        orders = [event for step in game.steps for event in step.events if isinstance(event, Ordered)]
        cited.update(clause for order in orders for clause in order.clauses)
    assert cited == set(clauses())
