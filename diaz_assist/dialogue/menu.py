"""One step of a game. The moves are imported late, so that the first screen does not wait for the rules."""

from diaz_assist.core.clauses import setup
from diaz_assist.core.engine.steps import Move
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking
from diaz_assist.core.rulebook.terms import Kind, Side
from diaz_assist.dialogue.offers import Offer, verb_offer, word_for
from diaz_assist.dialogue.prompts import Prompt
from diaz_assist.dialogue.state import Dialogue
from diaz_assist.language.forms import Form
from diaz_assist.language.told import Told
from diaz_assist.language.vocabulary import spellings_of

SECTION = "menu"


class Menu(Message, varies_by="is_first_turn folded"):
    is_first_turn: bool
    folded: bool


class GameIsOver(Message): ...


def next_step(talk: Dialogue) -> Asking[Move]:
    """Run one step, and return what it was about."""
    table = talk.context.table
    if not table.turn:
        setup.begin(talk.context)
        return Move.SETUP
    follows_the_last = table.hacendado is None if table.winner else bool(table.vacated)
    told = None if follows_the_last else (yield from _menu(talk.context).ask())
    from diaz_assist.dialogue import moves

    if told:
        return (yield from moves.make(talk, told))
    return (yield from moves.name_hacendado(talk) if table.winner else moves.fill_vacancies(talk))


def _menu(game: Context) -> Prompt:
    table, menu = game.table, Menu(game.table.turn == 1, game.folds_reminders)

    def forms() -> list[Form]:
        from diaz_assist.dialogue import moves

        return moves.forms(table, game.rules)

    if table.winner:
        return Prompt(GameIsOver(), forms, lambda: [verb_offer("note", menu.entry["labels"]["note"])], is_menu=True)
    is_of_use = {"correct": table.yours(), "lose": table.yours() or table.extorted(Side.YOU)}
    labels = {move: label for move, label in menu.entry["labels"].items() if is_of_use.get(move, True)}
    offers = [_offer(move, label)._replace(is_rare=move not in menu.entry["common"]) for move, label in labels.items()]
    return Prompt(menu, forms, lambda: offers, is_menu=True)


def _offer(move: str, label: str) -> Offer:
    verb, _, kind = move.partition("-")
    if kind:
        return Offer(Told(verb, kind=Kind(kind)), f"{word_for(verb)} {spellings_of(kind)[0]}", label)
    if verb == "decline":
        return Offer(Told("headline", starts=False), f"{word_for('headline')} {word_for('your-headline')}", label)
    return verb_offer(verb, label)._replace(is_main=verb == "done")
