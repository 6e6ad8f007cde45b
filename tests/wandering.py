"""A player who presses any key that the prompt offers."""

from datetime import UTC, datetime

from diaz_assist.answerers.prompts import Form
from diaz_assist.game.game import Game
from diaz_assist.model.switches import standard

AWKWARD = ["[red]x[/x]", ":a: \"q\" 'q' | \\", "\x1b[31mred", "Díaz #7", "a=b", "\udcedaz", "*_`<b>"]


def blank_game(seed=1, **settings):
    return Game(datetime(2026, 1, 1, tzinfo=UTC), seed, standard(), **settings)


def any_keys(prompt, dice):
    if prompt.form is Form.TEXT:
        return dice.choice(AWKWARD + [""] * 5 * prompt.optional)
    if prompt.form in (Form.COUNT, Form.NUMBER):
        return dice.choice("0011223")
    option = dice.choice(prompt.options)
    if prompt.form is Form.ONE or option.alone:
        return option.key
    return " ".join(each.key for each in prompt.options if not each.alone and (each is option or dice.random() < 0.3))
