"""What help shows."""

import pytest

from diaz_assist.language.commands import Command
from diaz_assist.terminal import layout
from diaz_assist.views.help import help_for
from tests.support.script import new_game
from tests.terminal.games import rows


def help_at(*script):
    blocks = help_for(new_game(*script).prompt, [Command.BACK])
    return "\n".join(layout.bare(row).strip() for row in rows(blocks, 500))


@pytest.mark.parametrize(
    ("script", "title"),
    [
        (["Your turn > hit"], "Hitting him"),
        (["Your turn > fix"], "Fixing the record"),
        (["Your turn > done"], "Telling a card"),
        (["Your turn > done", "Top card > troop"], "His target"),
    ],
)
def test_it_opens_with_the_question_in_hand(script, title):
    assert help_at(*script).startswith(title)


def test_a_cards_phrases_are_under_its_kind_and_shared_ones_come_once():
    text = help_at("Your turn > done")
    assert "\nHeadline\nStrife white/blue/red/green and …\n" in text
    assert text.count("during Toppling") == 1
    assert "no Strife" not in text


def test_it_gives_the_rule_and_the_commands_that_work():
    text = help_at("Your turn > done")
    assert "What he buys [buy]" in text
    assert text.endswith("At any question\nback  to the question before")
