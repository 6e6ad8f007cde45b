"""docs/words.md: what can be typed, from the forms that read it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from diaz_assist.core.model.table import Table
from diaz_assist.core.rulebook.switches import standard
from diaz_assist.core.rulebook.terms import MARKET_KINDS, OFFICES, NamedCard, Prestige, Regime
from diaz_assist.language import table_forms
from diaz_assist.language.card_forms import card_form
from diaz_assist.language.commands import Command, command_forms
from diaz_assist.language.descriptions import shown, usage
from diaz_assist.language.forms import OPEN, Form, Phrase
from diaz_assist.language.reader import MOST_PARTS
from diaz_assist.language.vocabulary import phrases, spellings_of, verb, words
from diaz_assist.text import LONGEST_LINE

PAGE = """\
# Words

In a game, `?` explains the words that fit. Case and accents do not matter, and a word can stop early where
only one fits. A key, in parentheses, needs its spaces: `t c m` is `troop 1 command, martial law`. An unknown word
refuses the whole line, which has at most {longest} characters and {most_cards} cards.

## A card

Give its kind, and any facts in any order: {kinds}. A key for the kind comes first. A name goes before a colon or in
quotes. Firepower, income and cost are ignored.

{facts}

`[N]` is an optional count, and:

{terms}

On Orange and Black cards, Prestige is the victim's. With `played by its text`, he only picks: you carry the card out
and record the result.

## The menu

{moves}.

- **Hits on him:** {hits}. Most take his Prestige or a Regime too. `CARD` is a word of its name, or `#41`.
- **After a card's name:** {figures}. A bare count is a total.

## Any question

{commands}. The menu adds {letters}. Ctrl-C and Ctrl-D quit, and Ctrl-Z suspends.

Where a name or a note is asked, only `back`, `undo`, `help` and `quit` are commands.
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


def _usages(form: Form, some: Sequence[Phrase]) -> list[str]:
    """One way to say each thing. A denial such as "no Strife" is left out, since `only` says it too."""
    first: dict[tuple[str, ...], str] = {}
    for phrase in shown(some):
        holes = [element.hole for element in phrase.elements if element.hole]
        stated = [slot for slot, value in phrase.sets.items() if value and value != "none"]
        if form.slots_of(phrase) - {"kind"} and OPEN not in stated and (holes or stated):
            first.setdefault((*holes, *stated), _shortened(usage(form, phrase)))
    return list(first.values())


def _shortened(text: str) -> str:
    for name, terms in TERMS.items():
        text = text.replace("/".join(spellings_of(term)[0] for term in terms), name)
    return f"`{text}`"


def _facts() -> str:
    """Phrases that the same kinds take share a line."""
    kinds_of, lines = defaultdict(list), defaultdict(list)
    for kind in MARKET_KINDS:
        form = card_form(kind, RULES)
        for phrase in _usages(form, form.phrases):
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
        figures=", ".join(_usages(figures, figures.phrases)),
        commands=_first_words(form.leads[0] for form in command_forms(Command)),
        letters=", ".join(_with_key(each, [key.pattern]) for each in Command for key in phrases(f"{each}-at-menu")),
    )
