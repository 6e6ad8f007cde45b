"""Random cards, and a player who tells one a part at a time and answers every question truthfully."""

from functools import cache
from typing import NamedTuple

from tests.support.script import new_game, say

TYPES = "loyalty", "outrage", "command", "revolution"
REGIMES = "pax", "intervention", "martial law", "anarchy"
KINDS = "enterprise", "partner", "troop", "orange", "black", "headline", "topple"
HIS = "Orchard: ranch, 1 loyalty, red, only", "Bugle: partner, 2 outrage, blue, only"
TABLES = (
    [],
    ["regime anarchy", "done", *HIS],
    [
        *["regime martial law", "add Aurora 3 cubes, Bonanza 2 cubes, 1 unrest", "add partner Clerk 1 command"],
        *["add troop Scouts only", "me 3 loyalty, 1 command, only", "done", *HIS],
    ],
)
# What each question about a card is asking for, and how to say that the card has none of it.
ASKS = {
    "EnterpriseIcons": ("prestige slave_revolt", "none"),
    "PartnerIcons": ("prestige sides", "none"),
    "ItsPrestige": ("prestige", "none"),
    "VictimsPrestige": ("prestige", "none"),
    "WhatItDoes": ("effect", "something else"),
    "WhatItHits": ("hits", ""),
    "RestoresPax": ("regime", "no"),
    "StrifeOnCard": ("strife", "no"),
    "BullOrBear": ("trend", ""),
}
ANYTHING_ELSE = "RestOfCard", "RestOfAttack"


class Card(NamedTuple):
    head: str  # its kind, and whatever is optional and so never asked
    parts: dict[str, str]
    legal: frozenset[str]  # where it can go, of the names on the table and "yours" for a card that is not listed

    @property
    def line(self):
        return ", ".join([self.head, *self.parts.values(), "only"])


@cache
def _his_turn(table):
    game = new_game()
    for line in (*TABLES[table], "done"):
        say(game, line)
    return game


def his_turn(table):
    """A game at his top card."""
    return _his_turn(table).snapshot()


def any_card(dice, number=""):
    kind = dice.choice([*KINDS, "headline"])
    icons = " and ".join(f"{dice.randint(1, 2)} {each}" for each in dice.sample(TYPES, dice.choice([1, 1, 2])))
    kept = {"prestige": icons, "regime": dice.choice(REGIMES), "toppling": f"1 {dice.choice(TYPES)} during toppling"}
    head, certain, possible = [f"{number} Zenith: {kind}".strip()], {}, kept
    if kind in ("enterprise", "troop") and dice.random() < 0.3:
        head.append("in Sonora")
    if kind == "enterprise":
        possible = kept | {"slave_revolt": "slave revolt"}
    elif kind == "partner":
        possible = kept | {"office": dice.choice(["general", "governor", "federal court"])}
        if dice.random() < 0.4:
            del possible["prestige"]
            certain = {"sides": " or ".join(dice.sample([*TYPES, "blank"], 2))}
    elif kind in ("orange", "black"):
        certain = {"hits": "hits " + " or ".join(dice.sample(KINDS[:3], dice.choice([1, 1, 2])))}
        possible = {"prestige": f"victim gets {icons}", "regime": kept["regime"], "targets": "2 targets"}
        possible |= {"effect": dice.choice(["adds 1 unrest", "adds 2 unrest", "removes it"])}
        possible |= dice.choice([{}, {"steals": "steals gold"}, {"hand": "card to his hand"}, {"x": "x is 0"}])
    elif kind != "troop":
        certain = {"trend": dice.choice(["bull", "bear"])}
        possible = {"regime": dice.choice(["pax", "pax", "anarchy"]), "strife": "strife red blue"}
        possible = possible if kind == "headline" else {}
    parts = certain | {fact: words for fact, words in possible.items() if dice.random() < 0.6}
    places = "yours", "Aurora", "Bonanza", "Clerk", "Scouts", "Orchard", "Bugle"
    return Card(", ".join(head), parts, frozenset(each for each in places if dice.random() < 0.5))


def about_the_table(prompt, card):
    """The true answer to a question that is not about what is printed on the card."""
    if prompt.topic == "WhereItGoes":
        asked = prompt.question
        legal = [each for each in asked.cards if each.face.name in card.legal]
        has_yours = any(offer.word == "yours" for offer in prompt.offers) and "yours" in card.legal
        if has_yours and (asked.is_open or not any(each.side == "you" for each in legal)):
            return "yours"
        return legal[0].face.name if legal else "none"
    if prompt.topic == "AnyOther":  # none is said only if no card of yours is legal
        return "yes" if any(each.face.name in card.legal for each in prompt.question.cards) else "no"
    if prompt.topic == "AddedUnrest":  # it may depend on X, so the deck cannot know it
        return card.parts["effect"].split()[1]
    answers = {"WhoseIcon": "its own", "WhichIsGreater": "3 loyalty, 1 command, only", "KindInHand": "enterprise only"}
    return (answers | {"IsXZero": "yes", "Revolts": "no", "WhichWent": "another", "CanHitHacendado": "yes"})[
        prompt.topic
    ]


def tell(game, card, first_line, answer=None, deck=None):
    """Play his top card. `answer` gives the line for a question about it. Returns each prompt with its line."""
    exchanges, line = [], first_line
    while True:
        exchanges.append((game.prompt, line))
        say(game, line, deck)
        prompt = game.prompt
        if prompt.text.startswith("Bottom card"):
            return exchanges
        assert len(exchanges) < 20, [(prompt.text, line) for prompt, line in exchanges]
        is_about_the_card = prompt.topic in (*ASKS, *ANYTHING_ELSE)
        assert answer or not is_about_the_card, f"{prompt.text} is asked after {first_line}"
        line = answer(prompt) if is_about_the_card else about_the_table(prompt, card)


class InParts:
    """Says what was asked and, as the dice fall, some of the rest."""

    def __init__(self, card, dice):
        self._card, self._dice, self._left = card, dice, dict(card.parts)

    def first_line(self):
        return self._line([self._card.head], [])

    def answer(self, prompt):
        if prompt.topic in ANYTHING_ELSE:
            return self._line([], [self._dice.choice(list(self._left))]) if self._left else "no"
        facts, none = ASKS[prompt.topic]
        if asked := [fact for fact in facts.split() if fact in self._left]:
            return self._line([], asked)
        return none

    def _line(self, start, asked):
        facts = [*asked, *(fact for fact in self._left if fact not in asked and self._dice.random() < 0.25)]
        self._dice.shuffle(facts)
        words = [*start, *map(self._left.pop, facts)]
        return ", ".join(words + ["only"] * (not self._left and self._dice.random() < 0.5))
