"""A player who picks any word that the prompt offers, and now and then types a name or a whole line."""

from datetime import UTC, datetime

from diaz_assist.core.rulebook.switches import standard
from diaz_assist.dialogue.typed import answer_to
from diaz_assist.game.game import Game
from diaz_assist.language.refusals import Refusal

AWKWARD = ["[red]x[/x]", ":a: \"q\" 'q' | \\", "\x1b[31mred", "Díaz #7", "a=b", "\udcedaz", "*_`<b>"]
WHOLE_LINES = {
    "Menu": [
        *["done"] * 8,
        "add Mine 2 cubes",
        "add Ranch 1 cube, 1 unrest, Farm 1 cube",
        "add partner Banco 1 loyalty",
        "add troop Riders",
        'add "[red]x[/x]" 3 cubes',
        "me 3 loyalty, 1 outrage, only",
        "headline pax, strife red blue, bear",
    ],
    "KindBought": [
        "Granja: ranch, 1 loyalty, red, only",
        "plantation, slave revolt",
        "Courier: partner, loyalty or command",
        "general, 1 command, 1 revolution during toppling, blue",
        "troop 1 command, martial law, sonora",
        "orange, 1 unrest on an enterprise, 2 targets, victim gets 1 outrage",
        "black, kills a partner, only",
        "7",
    ],
}


def blank_game(seed=1, **settings):
    return Game(datetime(2026, 1, 1, tzinfo=UTC), seed, standard(), **settings)


def any_line(prompt, dice):
    if prompt.is_text:
        return dice.choice(AWKWARD + [""] * 5 * prompt.is_optional)
    if prompt.topic in WHOLE_LINES and dice.random() < 0.5:
        return dice.choice(WHOLE_LINES[prompt.topic])
    return dice.choice(prompt.offers).word


def answer_anyhow(game, dice):
    """Try answers until one is taken. A refused one must change nothing, and back is always a way on."""
    before = game.steps[:], game.answers, game.table
    for _ in range(60):
        try:
            return game.take(answer_to(game.prompt, any_line(game.prompt, dice)))
        except Refusal:
            assert (game.steps, game.answers, game.table) == before
    return game.back()
