"""docs/words.md: the words and keys of each question, from the same declarations as the help in a game."""

from collections.abc import Iterable, Sequence

from diaz_assist.core.cards.facts import FACTS
from diaz_assist.core.rulebook.catalogue import catalogue
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import MARKET_KINDS, Kind
from diaz_assist.language.card.fact_words import offers_of
from diaz_assist.language.commands import Command
from diaz_assist.language.reader import Offer
from diaz_assist.text import LONGEST_LINE
from scripts.playing import played
from scripts.tables import table

PAGE = """\
# Words and keys

A key, in brackets, is short for its word. In a game, `?` lists those that fit the question. Case, accents, endings and
little words do not matter, and a word can stop early where only one fits. A line has at most {longest} characters.

A line is taken whole or refused whole: for a word that is unknown, one that cannot be true there, or two readings.
Questions, exceptions (`anywhere but Sonora`) and conditions are refused too, so say only what is so.

## A card

{card}

Count in words (`2 outrage`), or repeat the key (`o o`). One Orientation can be `blank` (`n`). Firepower, income,
costs and connections are read as not needed. Factions that you leave out are asked at the first Strife.

On Orange and Black cards, the kinds are what it hits, Prestige is the victim's, `steals gold` stands for any hit on
you yourself, and the Regime keys `p` and `u` become `=p` and `=u`. With `played by its text`, he only picks: you
carry the card out and record the result.

## The menu

[Playing](playing.md#your-turn) explains {usual_moves}. Also:

{other_moves}

## Your hit on him

{hits}

Name his card, or give its place in the list: `unrest on Granja, 1 loyalty` is `a u 1 l`.

## Your cards

After `add` (`+`): {add}.

At the menu or a list, where keys follow `=`: {figures}.

## Any question

{commands}. Also `undo 3` and `undo to turn 5`. The menu adds letters: {letters}.

Only `?` acts without Enter. Where a name or a note is asked, these words and `@` are just text, and Tab skips a name.
Ctrl-C and Ctrl-D quit, and Ctrl-Z suspends.

## Keys at a terminal and on a pipe

At a terminal, keys need their spaces (`t c m`), and a line that reads differently as keys and as words (`o e 2 u`) is
refused. On a pipe, as an argument or with `--one-key`, it is read as keys, and they may run together (`tcm`) unless
they spell a word of the game (`troop`).

A game remembers `--one-key` until `--no-one-key`. A key then answers at once, and only a typed line waits for Enter.
`←` goes back and `→` redoes. A count of 10 or more starts with `+`, and a list that long has two digits an entry.
"""


def _spelt(offer: Offer) -> str:
    return f"`{offer.word}`" + (f" (`{offer.key}`)" if offer.key else "")


def _run(offers: Iterable[Offer]) -> str:
    return ", ".join(map(_spelt, offers))


def _explained(offers: Iterable[Offer]) -> str:
    return "\n".join(f"- {_spelt(offer)}: {offer.meaning}" for offer in offers)


def _offers_after(*lines: str) -> Sequence[Offer]:
    """The first group of words in the help, at the question that these lines lead to."""
    return next(played(lines).prompt.grammar.help())[1]


def _card_table() -> str:
    """Facts that the same kinds have share a row."""
    rows = {"All": [_run(_offers_after("done"))]}
    for name, fact in FACTS.items():
        kinds = [kind for kind in MARKET_KINDS if kind in fact.kinds]
        if name != "kind" and (offers := offers_of(name, kinds[0], standard())):
            rows.setdefault(_heading(kinds), []).append(_run(offers))
    return table(["On", "Words"], [(kinds, "<br>".join(facts)) for kinds, facts in rows.items()])


def _heading(kinds: Sequence[Kind]) -> str:
    others = [kind.label for kind in MARKET_KINDS if kind not in kinds]
    if len(others) > 2:
        return ", ".join(kind.label for kind in kinds)
    return f"All but {', '.join(others)}" if others else "All"


def _hits() -> list[Offer]:
    """A game offers only the hits that his cards allow."""
    labels = catalogue()["hits"]["WhichHit"]["keys"]
    return [Offer(word, key, labels[hit][1]) for hit, (key, word, _) in catalogue()["hit-line"].items()]


def words_page() -> str:
    a_card = "add Cananea 2 cubes"
    menu = _offers_after(a_card)
    return PAGE.format(
        longest=LONGEST_LINE,
        card=_card_table(),
        usual_moves=_run(offer for offer in menu if offer.is_likely),
        other_moves=_explained(offer for offer in menu if not offer.is_likely),
        hits=_explained(_hits()),
        add=_run(offer for offer in _offers_after("add") if offer.key),
        figures=_run(_offers_after(a_card, "correct")),
        commands=_run(Offer(command.word, command.key) for command in Command),
        letters=_run(Offer(command.word, command.menu_key) for command in Command if command.menu_key),
    )
