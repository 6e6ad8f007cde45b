"""The example game: the simulated player, given names for its cards and enough Prestige to win late on."""

from itertools import cycle

from bench.games import STARTED, enter
from bench.guided import GuidedPlayer
from bench.world import TYPES, World
from diaz_assist.answerers.prompts import Prompt
from diaz_assist.game.game import Game
from diaz_assist.rulebook.switches import standard

SEED = 1
NAMES = {
    "enterprise": ("Mine", "Ranch", "Bank", "Railway", "Smelter", "Casino", "Plantation", "Sawmill"),
    "partner": ("Banker", "Editor", "Senator", "Lawyer", "Bishop"),
    "troop": ("Riders", "Militia", "Guards"),
}


class Namer(GuidedPlayer):
    def __init__(self, world: World) -> None:
        super().__init__(world)
        self.names = {kind: cycle(names) for kind, names in NAMES.items()}

    def _name(self, prompt: Prompt) -> str:
        super()._name(prompt)
        return next(self.names[prompt.question.card.kind])


def example_game() -> Game:
    game, player = Game(STARTED, SEED, standard()), Namer(World(SEED))
    for keys in ("p", "w", "An example, played by a simulated player. Every card in it is made up."):
        game.answer(keys)
    while not game.table.winner:
        if game.prompt.topic == "menu" and game.table.turn % 2 == 0:
            player.world.your_grudge.update(TYPES)
        enter(game, player, player.answer(game.prompt))
    return game
