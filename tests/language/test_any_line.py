"""Seeded games in which a player types whatever the hints offer, and much else."""

import random

import pytest

from diaz_assist.game.replay import Answered, reading
from diaz_assist.language.commands import command_in
from diaz_assist.language.completion import completed, next_words
from diaz_assist.language.numbers import Text
from diaz_assist.language.reader import Dialect, Line
from diaz_assist.language.refusals import NotHere, Refusal, Unfinished, words
from diaz_assist.language.tokens import plain_words
from diaz_assist.pace import Pace
from diaz_assist.text import LONGEST_LINE
from tests.support.random_player import blank_game

ODD = [*"²½٣ßİ\u0301\u200b\ud800\x00\x1b💥#/\"'=+-:,(", "9" * 400, "-0", "#0", "1e9", "x1", "3+1", "''", "not known:"]


def typed(text):
    return Line(text, Dialect.TERMINAL)


def hinted(game, text):
    offers = next_words(lambda before: game.offers(typed(before)), text)
    return [offer for offer in offers if plain_words(offer.word) and offer.is_likely]


def refusal_of(game, text):
    try:
        game.preview(typed(text))
    except Refusal as refusal:
        return refusal
    return None


def line_from_the_hints(game, dice):
    """Each word that a hint shows on the way must be accepted there, even if more has to follow."""
    text = ""
    while (offers := hinted(game, text)) and len(text) < 60:
        for offer in dice.sample(offers, min(4, len(offers))):
            refusal = refusal_of(game, text + offer.word)
            assert refusal is None or isinstance(refusal, Unfinished), (game.prompt.text, text + offer.word, refusal)
        text += dice.choice(offers).word + " "
        if not refusal_of(game, text) and dice.random() < 0.5:
            break
    if isinstance(game.prompt.grammar, Text):
        return dice.choice(["Granja", "Gazette", "El Oro"])
    return text or str(dice.randint(0, 6))


def any_words(dice):
    spellings = [word for table in (words()["card"], words()["deeds"], words()["facts"]) for word in table]
    pool = [
        *spellings,
        *ODD,
        "Granja",
        "El Oro",
        "add",
        "me",
        "2",
        "a",
        "no",
        "or",
        "troop",
        "orange",
        "topple",
        "loyalty",
    ]
    return dice.choice([" ", " ", ", ", ""]).join(dice.choices(pool, k=dice.choice([1, 2, 3, 5, 8])))


def take(game, text):
    """The reading must be what Enter does, and a refusal must change nothing."""
    before = game.steps[:], game.answers, game.table, dict(game.own_rolls)
    try:
        shown = game.preview(typed(text))
    except Refusal as refusal:
        assert refusal.sentence
        with pytest.raises(Refusal):
            game.answer(typed(text))
        assert (game.steps, game.answers, game.table, game.own_rolls) == before
        return
    assert (game.steps, game.answers, game.table, game.own_rolls) == before
    assert game.preview(Line(text, Dialect.PIPE)) == shown, text
    start = game.progress._replace(trail=[])
    news = game.answer(typed(text))
    assert any(isinstance(item, Answered) for item in news)
    assert reading(start, start._replace(trail=news)) == shown
    assert not game.asked_again


def started(seed):
    game = blank_game(seed, own_dice=seed % 4 == 0)
    game.set_pace(Pace.GUIDED if seed % 3 == 0 else Pace.QUICK)
    return game, random.Random(seed)


@pytest.mark.parametrize("seed", range(1, 5))
def test_the_hints_lead_only_to_lines_that_are_read_as_shown(seed):
    game, dice = started(seed)
    for _ in range(90):
        take(game, "done" if game.prompt.is_menu and dice.random() < 0.4 else line_from_the_hints(game, dice))
        if game.table.winner:
            game.undo()
    assert len(game.steps) > 3


@pytest.mark.parametrize("seed", range(1, 5))
def test_any_line_is_taken_as_shown_or_refused_whole(seed):
    game, dice = started(seed)
    for _ in range(40):
        for text in (any_words(dice)[:LONGEST_LINE] for _ in range(12)):
            try:
                command_in(game.prompt.grammar, text)
                completed(lambda before: game.offers(typed(before)), text)
                hinted(game, text)
                typed(text)
            except NotHere as refusal:
                assert "at most" in str(refusal)
            else:
                take(game, text)
        take(game, line_from_the_hints(game, dice))


def test_a_line_past_the_limit_is_refused_unread(diaz):
    run = diaz("play", "--plain", "--pace", "quick", keys=["note " + "x" * 10_000_000])
    assert (run.status, f"at most {LONGEST_LINE} characters" in run.err) == (2, True)
