"""A player who presses any key that the prompt offers."""

from datetime import UTC, datetime

from diaz_assist.core.model.questions import Number, SmallNumber, Words
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.game.game import Game
from diaz_assist.language.choices import Choices, Several
from diaz_assist.language.reader import Line
from diaz_assist.language.refusals import Refusal

AWKWARD = ["[red]x[/x]", ":a: \"q\" 'q' | \\", "\x1b[31mred", "Díaz #7", "a=b", "\udcedaz", "*_`<b>"]
MARKS = "l o c r l/c dl m a =p =u e e p t h u k i 0 1 2 v s g w f s1 s2 swb srg + - x".split()  # noqa: SIM905
LINES = {
    "add-cards": ["Mine 2", "Ranch 1 u, Farm 1", "p Banco l", "p Editor c u", "t Riders", "7 2", "Bank #7 3"],
    "figures": ["1 3", "2u1", "1-", "2 0 u0", "01 2"],
    "totals": ["3102", "0 0 0 0", "1 1 12 0"],
    "both-dice": ["9 3", "77", "12 2", "y"],
    "modifiers": ["n", "m-1", "p-9 a+1"],
}


def blank_game(seed=1, **settings):
    return Game(datetime(2026, 1, 1, tzinfo=UTC), seed, standard(), **settings)


def answer_anyhow(game, dice):
    """Try answers until one is taken. A refused one must change nothing, and back is always a way on."""
    before = game.steps[:], game.answers, game.table
    for _ in range(60):
        try:
            keys = any_keys(game.prompt, dice)
            assert all(offer.word or offer.meaning for offer in game.offers(Line(keys + " ")))
            assert all(offers for heading, offers in game.prompt.grammar.help() if heading)
            return game.answer(keys)
        except Refusal:
            assert (game.steps, game.answers, game.table) == before
    return game.back()


def any_line(prompt, dice):
    if lines := LINES.get(prompt.topic):
        return dice.choice(lines)
    if prompt.topic == "factions":
        return "".join(dice.choice("wbrgn") for _ in prompt.question.cards)
    start = dice.choice("ukkeetcxlsjgh" if prompt.topic == "hit-line" else "eeppttobhxn")
    return " ".join([dice.choice([""] * 9 + [str(dice.randint(1, 9))]), start, *dice.sample(MARKS, dice.randint(0, 3))])


def any_keys(prompt, dice):
    if isinstance(prompt.question, Words):
        return dice.choice(AWKWARD + [""] * 5 * prompt.is_optional)
    if isinstance(prompt.question, SmallNumber | Number):
        return dice.choice("0011223")
    if not isinstance(prompt.grammar, Choices):
        return any_line(prompt, dice)
    option = dice.choice(prompt.options)
    if option.key in prompt.grammar.opens:
        return option.key + dice.choice(LINES["add-cards" if option.value == "add" else "figures"])
    if not isinstance(prompt.grammar, Several) or option.alone:
        return option.key
    return " ".join(each.key for each in prompt.options if not each.alone and (each is option or dice.random() < 0.3))
