"""A conversation at each kind of question. Every card is made up."""

from collections import deque
from copy import copy
from functools import cache

from diaz_assist.core.rulebook.switches import standard
from diaz_assist.language.commands import Command
from diaz_assist.language.refusals import Refusal
from diaz_assist.pace import Pace
from diaz_assist.session.conversation import Response
from diaz_assist.session.listener import Listener
from diaz_assist.session.one_ruling import OneRuling
from tests.dialogue.helpers import deck_of
from tests.support.script import new_game, say

DECK = deck_of("41 Aurora Vieja: mine, 2 command", "42 Vieja Guardia: troop", "57 Courier: partner, 1 outrage")
TABLE = (
    "add Aurora 3 cubes, Bonanza 2 cubes, 2 unrest",
    "add partner Clerk 1 revolution",
    *("done", "Orchard: ranch, 1 loyalty, only", "Bugle: general, 1 outrage, only"),
    *("done", "Depot: bank, 1 command, only", "Lancers: troop, only", "Depot"),
)
"""Your Aurora, Bonanza and Clerk, and his Orchard, Bugle, Depot and Lancers, have the ids 1 to 7."""
WON = "regime martial law", "topple bull start no change", "9"
STARTS = (
    TABLE,
    (*TABLE, "done", "/vieja"),
    (*TABLE, "done", "99"),
    ("topple 7",),
    ("me 1 loyalty", "add partner Editor 1 loyalty"),
    (*TABLE, "done", "troop in sonora only"),
    (*TABLE, "done", "41 troop"),
    (*TABLE, "done", "plantation, slave revolt, 1 outrage"),
    (*TABLE, "done", "general outrage", "ability"),
    (*TABLE, "done", "partner loyalty or command"),
    (*TABLE, "done", "orange steals gold", "hacendado"),
    (*TABLE, "done", "orange x unrest on an enterprise, only"),
    (*TABLE, "done", "black by text"),
    (*TABLE, "done", "black cientificos"),
    (*TABLE, "regime anarchy", "done", "headline"),
    (*TABLE, "add Aurora 1 cube"),
    (*TABLE, "add Cielo 3 cubes", "done", "troop", "yes"),
    (*TABLE, "add enterprise Cielo", "done", "troop"),
    (*TABLE, "add partner Editor", "done", "black kills a partner"),
    (*TABLE, 'add "Orchard" 1 cube', "Orchard gone"),
    (*TABLE, "headline bull, strife red blue, only"),
    (*TABLE, "calm Bonanza"),
    (*TABLE, "regime anarchy", "done", "headline pax bull"),
    (*TABLE, "done", "troop only", "yes", "empty", "headline bull only"),
    (*TABLE, "extort Orchard only"),
    (*TABLE, "extort Orchard only", "yes", "add troop Scouts, only", "Scouts gone"),
    (*TABLE, "beat Lancers, only"),
    (*TABLE, "me 1 loyalty", "add partner Banker 1 loyalty"),
    (*TABLE, "done", "black kills an enterprise, only", "yours"),
    (*TABLE, "done", "black kills a partner, only", "none"),
    ("done", "troop 1 loyalty, only", "yours", "empty", "topple bull start no change"),
    ("dice", "done"),
    ("dice", "done", "7 7", "partner loyalty or command", "equal"),
    ("done", "partner, 1 loyalty during toppling, only", "empty", "topple bull start no change"),
    ("done", "Cane: plantation, slave revolt, only", "empty", "1 unrest on Cane only"),
    (*TABLE, "zero"),
    (*TABLE, "unrest on Orchard"),
    WON,
    (*WON, ""),
)


@cache
def _game_after(lines):
    if not lines:
        return new_game()
    game = game_after(*lines[:-1])
    say(game, lines[-1], DECK)
    return game


def game_after(*lines):
    return _game_after(lines).snapshot()


class InMemory(Listener):
    """A game that reads lines as a session does, but has no file and obeys no command."""

    allowed = tuple(Command)

    def __init__(self, game, deck=DECK):
        super().__init__(lambda: deck, Pace.GUIDED)
        self.game = game

    prompt = property(lambda self: self.game.prompt)
    progress = property(lambda self: self.game.progress)

    def __copy__(self):
        return InMemory(self.game.snapshot())

    def look_ahead(self, answer):
        return self.game.look_ahead(answer)

    def answer(self, *answers):
        for answer in answers:
            self.game.take(answer)
        return Response()

    def obey(self, command, told):
        return Response()


@cache
def explored():
    """A conversation at each kind of question, and every offer there that was refused.

    From each start, every offer is taken, and so on at each kind of question that is new.
    """
    starts = [InMemory(game_after(*lines)) for lines in STARTS]
    waiting = deque([*starts, OneRuling(standard(), 1, Pace.GUIDED, None)])
    found, seen, refused = {}, set(), []
    while waiting:
        talk = waiting.popleft()
        if not (prompt := talk.prompt) or (kind := _kind_of(talk)) in seen:
            continue
        seen.add(kind)
        found.setdefault(prompt.topic, talk)
        for offer in prompt.offers:
            try:
                (after := copy(talk)).take(offer.word)
                waiting.append(after)
            except Refusal as refusal:
                refused.append(f"{prompt.text} > {offer.word}: {refusal}")
    return found, refused


def _kind_of(talk):
    """A question can have several sets of offers. Counts and places do not make a new one."""
    words = frozenset(offer.word for offer in talk.prompt.offers if not offer.word.isdigit())
    return (
        type(talk),
        talk.prompt.topic,
        words if talk.prompt.topic in ("FollowUp", "WhereItGoes", "WhichField") else (),
    )


def at_every_question():
    return explored()[0].values()
