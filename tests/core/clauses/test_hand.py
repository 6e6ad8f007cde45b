from diaz_assist.core.clauses.hand import PlayAtOnce
from diaz_assist.core.clauses.named_cards import Offers
from diaz_assist.core.clauses.ties import Eligible
from diaz_assist.core.model.events import Revealed
from diaz_assist.core.model.questions import Look
from diaz_assist.core.rulebook.market import Slot
from tests.support.named_facts import Face, InTurn, from_hand, hitting


def test_a_card_is_played_at_once_even_on_your_turn():
    scene = from_hand("partner", {Look: Face(prestige={"command": 1})})
    assert scene.order(PlayAtOnce)
    assert [(card.source, card.kind) for card in scene.events(Revealed)] == [("hand", "partner")]
    assert scene.need("command") == 6


def test_it_can_chain():
    facts = {
        Look: InTurn(hitting("hacendado", to_hand=True), Face(named="cientificos"), Face()),
        Eligible: [],
        Offers: [Slot("top", 16)],
    }
    scene = from_hand(InTurn("black", "black", "topple"), facts)
    assert (len(scene.orders(PlayAtOnce)), scene.table.topples) == (3, 3)
