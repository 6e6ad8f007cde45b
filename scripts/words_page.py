"""docs/words.md: what can be typed, from the forms that read it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import MARKET_KINDS, OFFICES, NamedCard, Prestige, Regime
from diaz_assist.language import table_forms
from diaz_assist.language.card_forms import card_form
from diaz_assist.language.commands import IN_TEXT, Command, command_forms
from diaz_assist.language.forms import Form, Phrase
from diaz_assist.language.reader import MOST_PARTS
from diaz_assist.language.usages import statements, usage, usages
from diaz_assist.language.vocabulary import phrases, spellings_of, verb, words
from diaz_assist.text import LONGEST_LINE, listed

PAGE = """\
# Words

In a game, `?` explains the words that fit. Capitals and accents do not matter, and a word can stop early where only
one word fits. Some words also have a one-letter key, which is shown here in parentheses: `t c m` is
`troop 1 command, martial law`.

A line is refused whole if it holds an unknown word or says the same thing twice, and then nothing changes. It can have
at most {longest} characters, and speak of at most {most_cards} cards. The fillers `a`, `an`, `the`, `and` and `with`
add nothing to its meaning.

## A card

Give its kind, and any facts in any order. The kinds are {kinds}. If you use keys, put the kind first.

Its number and name go at the start, as in `41 Granja: ranch`, or anywhere as `#41` and `"Granja"`. You can mention
firepower, income and cost, except on a Headline or a Topple, but they are not kept. These are the facts that
each kind can have:

{facts}

`N` is a number, and what is in square brackets can be left out. A slash separates choices. `"WORDS"` is any text in
quotes, and the other words in capitals stand for these:

{terms}

On Orange and Black cards, Prestige is what the victim gets. With `played by its text`, he only picks the target: you
carry the card out and record the result. `newspaper` means a Partner with two sides.

`only` is short for `nothing else`. Straight after a target or a district, as in `troop in sonora only`, it could mean
that the card goes only there, so you are asked. To avoid the question, type `troop in sonora, only` or
`troop only in sonora`.

## The menu

The moves are {moves}. A number straight after `topple`, `headline` or `zero`, as in `topple 7 bull`, is the
card's number. You are asked to confirm a new one up to 20, unless you name the card too. End a Headline with
`, decline` if you did not play its event.

- **Hits on him:** {hits}. `CARD` is a word of its name, or its number. Most hits also take a Regime, and
  Prestige that he is awarded goes after a comma: `kill Gazette, 1 outrage`. If the deck knows your card, its number
  is enough: `kill Gazette, #52`.
- **After a card's name:** {figures}. A count without a sign is the new total.
- **After `add`:** the card's kind, name or number, and then its facts: `add Cananea mine, 2 cubes`. A name takes quotes
  if it holds a verb, a fact (even misspelt), a word such as `on` or `new`, or the name of one of his cards:
  `add partner "General Reyes"`. A type of Enterprise, such as `mine`, needs no quotes. End with `, new` if
  you have just played the card, or `, old` if it was already there.

## Any question

These commands work at any question: {commands}. At the menu, some also have a letter: {letters}.
Ctrl-C and Ctrl-D quit, and Ctrl-Z suspends.

When you are asked for a note or a path, only {in_text} are commands. To give a name that is also a
command, put it in quotes.
"""
RULES = standard()
TERMS = {
    "PRESTIGE": Prestige,
    "REGIME": Regime,
    "OFFICE": OFFICES,
    "SPECIAL": NamedCard,
    "COLOUR": RULES.strife.factions,
    "DISTRICT": RULES.targets.districts,
    "TYPE": RULES.targets.enterprise_types,
}
"""The lists that would otherwise be spelt out in each phrase."""


def _with_key(word: str, spellings: Iterable[str]) -> str:
    key = next((each for each in spellings if len(each) == 1), None)
    return f"`{word}` (`{key}`)" if key else f"`{word}`"


def _terms(terms: Iterable[str]) -> str:
    return ", ".join(_with_key(spellings_of(term)[0], spellings_of(term)) for term in terms)


def _first_words(starts: Iterable[Phrase]) -> str:
    """The word that starts each phrase, with its key."""
    spellings = (phrase.elements[0].words for phrase in starts)
    return ", ".join(_with_key(each[0], each) for each in spellings)


def _usages(form: Form) -> list[str]:
    return list(map(_shortened, usages(form, statements(form))))


def _shortened(text: str) -> str:
    for name, terms in TERMS.items():
        text = text.replace("/".join(spellings_of(term)[0] for term in terms), name)
    return f"`{text}`"


def _facts() -> str:
    """Phrases that the same kinds take share a line."""
    kinds_of, lines = defaultdict(list), defaultdict(list)
    for kind in MARKET_KINDS:
        form = card_form(kind, RULES)
        for phrase in _usages(form):
            kinds_of[phrase].append(kind.label)
    for phrase, kinds in sorted(kinds_of.items(), key=lambda each: -len(each[1])):
        lines[_heading(kinds)].append(phrase)
    return "\n".join(f"- **{heading}:** {', '.join(each)}" for heading, each in lines.items())


def _heading(kinds: Sequence[str]) -> str:
    others = [kind.label for kind in MARKET_KINDS if kind.label not in kinds]
    if len(others) > 2:
        return ", ".join(kinds)
    return f"All but {', '.join(others)}" if others else "All"


def words_page() -> str:
    figures = table_forms.figures([], RULES)
    hits = table_forms.hit_forms(Table(), RULES)
    moves = [
        *(Phrase(verb(move)) for move in words()["menu-verbs"]),
        *(phrases(move)[0] for move in ("regime", "lose", "me", "fix", "note")),
    ]
    return PAGE.format(
        longest=LONGEST_LINE,
        most_cards=MOST_PARTS,
        kinds=_terms(MARKET_KINDS),
        facts=_facts(),
        terms="\n".join(f"- `{name}`: {_terms(terms)}" for name, terms in TERMS.items()),
        moves=_first_words(moves),
        hits=", ".join(f"`{usage(form, max(form.leads, key=lambda lead: len(lead.elements)))}`" for form in hits),
        figures=", ".join(_usages(figures)),
        commands=_first_words(form.leads[0] for form in command_forms(Command)),
        in_text=listed([f"`{each}`" for each in IN_TEXT]),
        letters=", ".join(_with_key(each, [key.pattern]) for each in Command for key in phrases(f"{each}-at-menu")),
    )
