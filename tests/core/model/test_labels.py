"""His unnamed cards are labelled with the least that tells them apart."""

from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.model.events import Changed, Gained, Lost
from diaz_assist.core.model.table import Table


def troop(id_, type_):
    return Gained(card=CardInPlay.of(id=id_, side="diaz", kind="troop", prestige={type_: 1}, tag=f"({id_})"))


def test_labels_follow_cards_that_come_change_and_go():
    table = Table(turn=1)
    for event, labels in [
        (troop(1, "command"), "Troop"),
        (troop(2, "outrage"), "Command Troop, Outrage Troop"),
        (troop(3, "command"), "Command Troop (1), Outrage Troop, Command Troop (3)"),
        (troop(4, "command"), "Command Troop (1), Outrage Troop, Command Troop (3), Command Troop (4)"),
        (Changed(card=2, to={"prestige": {"command": 1}}), ", ".join(f"Command Troop ({n})" for n in (1, 2, 3, 4))),
        (Lost(card=1), "Command Troop (2), Command Troop (3), Command Troop (4)"),
        (Changed(card=4, to={"prestige": {"loyalty": 1}}), "Command Troop (2), Command Troop (3), Loyalty Troop"),
        (Lost(card=2), "Command Troop, Loyalty Troop"),
        (Lost(card=4), "Troop"),
    ]:
        table = table.after(event)
        assert ", ".join(card.label for card in table.his()) == labels
