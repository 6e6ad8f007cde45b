"""The card that is being played. A rule looks at it for a fact, and the player is asked only what nobody has told."""

from collections import Counter

from diaz_assist.core.cards.face import CardFace, Icons, Orientation
from diaz_assist.core.cards.facts import face_from, known_facts
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Read
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.known_cards import lesson
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, Look, OneOf, OwnWords
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.dialogue import card_facts
from diaz_assist.dialogue.card_offers import offers_for
from diaz_assist.dialogue.prompts import Prompt, offered
from diaz_assist.language import card_forms
from diaz_assist.language.card_forms import SECOND_ICON
from diaz_assist.language.forms import ONLY, OPEN, VERB, Form, Told

SECTION = "card-in-hand"


class FollowUp(Message, varies_by="slot"):
    """The value of a slot that a line has only named."""

    slot: str


class ItsAbility(OwnWords):
    optional = True


class WhoseIcon(OneOf[str], choices=("own", "revolt")):
    icons: Icons


def teach(game: Context, deck: dict[int, CardFace], face: CardFace) -> None:
    """Record what is new about a card with a number. Whoever keeps the deck's file applies it."""
    known = deck.get(face.number)
    if face.number and (known is None or known_facts(known) != known_facts(face)):
        game.record(lesson(face, known))
        deck[face.number] = face


class CardInHand:
    """`deck` holds the cards that this step has looked up. `form` is what can be said of it, if not all its facts."""

    def __init__(self, game: Context, deck: dict[int, CardFace], face: CardFace, form: Form | None = None) -> None:
        self._game, self._deck, self.face = game, deck, face
        self._form = form or card_forms.card_form(face.kind, game.rules)
        self.said: Told = {}  # all that the player has said of it in this step
        self._had_prestige = face.prestige is not None  # then no later line can add to it
        self._had_faction = bool(face.faction)
        self._side_up: Orientation | None = None
        self._read_at: int | None = None

    def record(self) -> None:
        """Put it in the game's record. That one event grows with the card, however many lines tell it."""
        self._read_at = len(self._game.events)
        self._game.record(Read(face=self.face))

    def turn_up(self, side: Orientation) -> None:
        self._side_up = side
        self._become(self.face)

    def look(self, question: Look) -> Asking[CardFace]:
        while lacking := question.lacking(self.face):
            told = yield from self._ask(question.at(self.face), lacking)
            x_was_zero = self.said.get("x") == 0
            yield from self.tell(told)
            if told.get("none"):
                self._become(card_facts.lacking(self.face, lacking))
                break
            if told.get("x") == 0 and not x_was_zero and not card_facts.lacks_aim(self.face):
                break  # the rules must think again, and may need no more
        return self.face

    def tell(self, told: Told) -> Asking[None]:
        self.apply((yield from self.made_clear(told)))

    def made_clear(self, told: Told) -> Asking[Told]:
        """`told`, once the player has given each value that it only names, and settled any second reading."""
        told = dict(told)
        while slots := [slot for slot in told.pop(OPEN, ()) if slot not in told]:
            if slots[0] == "ability":
                more = {"ability": (yield from ItsAbility().ask())}
            else:
                more = yield from self._ask(FollowUp(slots[0]), [])
            if any(told.get(slot, value) != value for slot, value in more.items() if slot not in (VERB, OPEN)):
                raise Impossible(say(SECTION, "said-twice"))
            is_answered = slots[0] == "adds_unrest" and "unrest_is_x" in more
            told |= more | {OPEN: [*slots[is_answered:], *more.get(OPEN, ())]}
        both = self.said | told
        if "slave_revolt" in told and card_facts.may_be_revolts_icon(both) and not self._knows_whose_icon(both):
            icons = card_facts.facts_in(both, self.face.kind)["prestige"]
            if (yield from WhoseIcon(icons).ask()) == "revolt":
                told = {slot: value for slot, value in told.items() if slot != "prestige"}
                told["revolt_prestige"] = both["prestige"]
                self._forget_prestige()
        return told

    def _knows_whose_icon(self, told: Told) -> bool:
        known = self._deck.get(told.get("number", 0))
        return bool(known and known.slave_revolt and known.icons == told["prestige"])

    def _forget_prestige(self) -> None:
        if self.said.pop("prestige", None):
            self.face = face_from({name: value for name, value in known_facts(self.face).items() if name != "prestige"})

    def apply(self, told: Told) -> None:
        """Take a line that is clear. Raises `Impossible` if it contradicts what is known."""
        told, earlier = dict(told), self.said.get("prestige", {})
        if SECOND_ICON in told or (earlier and told.get("prestige") and earlier.keys().isdisjoint(told["prestige"])):
            further: Counter[str] = Counter(told.pop(SECOND_ICON, {})) + Counter(told.get("prestige", {}))
            told["prestige"] = dict(Counter(earlier) + further)
            self._forget_prestige()
        if "change" in told:
            told["modifiers"] = {self._game.table.regime: told["change"]}
        self.said |= {slot: value for slot, value in told.items() if not (slot == "prestige" and self._had_prestige)}
        face = card_facts.with_more(self.face, card_facts.facts_in(told, self.face.kind))
        # An attack's `only` waits for what it hits, since that line may also say what it does there.
        self._become(card_facts.closed(face) if self.said.get(ONLY) and not card_facts.lacks_aim(face) else face)

    def _become(self, face: CardFace) -> None:
        if self._side_up in face.side_factions and face.faction and not self._had_faction:
            shown = face.model_copy(update={"faction": face.side_factions[self._side_up]})
            card_facts.with_more(shown, {"faction": face.faction})  # refuses a colour that this side is known to lack
        self.face = face
        teach(self._game, self._deck, face if self._had_faction else card_facts.by_side(face, self._side_up))
        if self._read_at is not None:
            self._game.events[self._read_at] = Read(face=face)

    def _ask(self, question: Message, lacking: list[str]) -> Asking[Told]:
        entry = question.entry
        groups = [each for each in entry.get("offers", lacking) if each != SECOND_ICON or self.said.get("prestige")]
        none = [entry["none"]] if entry.get("none") else []
        sections = [*entry.get("asked", ()), *(["none"] if none else [])]
        offers = offered([*entry.get("first", ()), *none, *offers_for(groups, self.face, self._game.rules)])
        return Prompt(question, lambda: [card_forms.follow_up(self._form, sections)], offers).ask()
