"""The house rules that the command was given hold on the deck's pages too."""

from diaz_assist.files import house_rules
from diaz_assist.page.desk import TEACH, Desk


def test_a_colour_of_the_house_rules_can_be_taught(tmp_path):
    (path := tmp_path / "rules.toml").write_text('[strife]\nfactions = ["gold", "grey"]')
    stack = Desk(print, house_rules.load(path)).held(TEACH).conversation
    stack.press(next(button for button in stack.panel.buttons if button.word == "troop"))
    (faction,) = (row for row in stack.panel.rows if row.label == "Faction")
    assert [button.word for button in faction.buttons] == ["gold", "grey", "none"]
