"""The card that is being played. A rule looks at it for a fact, and the player is asked only what nobody has told."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from diaz_assist.core.cards.face import CardFace, Orientation
from diaz_assist.core.cards.facts import FACTS, known_facts
from diaz_assist.core.model.context import Context
from diaz_assist.core.model.events import Read
from diaz_assist.core.model.invariants import Impossible
from diaz_assist.core.model.messages import Message
from diaz_assist.core.model.questions import Asking, Look
from diaz_assist.core.rulebook.catalogue import say
from diaz_assist.dialogue import card_facts, card_lessons, follow_ups
from diaz_assist.dialogue.card_offers import offers_for
from diaz_assist.dialogue.follow_ups import FollowUp, WhoseIcon
from diaz_assist.dialogue.offers import CARD, Offer, offer
from diaz_assist.dialogue.prompts import AboutACard, Prompt
from diaz_assist.language import card_forms
from diaz_assist.language.forms import Form
from diaz_assist.language.told import Told


class CardInHand:
    """`known` is what the deck holds of it, or just its kind. `form` is what can be said of it, if not every fact."""

    def __init__(self, game: Context, deck: dict[int, CardFace], known: CardFace, form: Form | None = None) -> None:
        self._game, self._deck, self._known, self.face = game, deck, known, known
        self._form = form or card_forms.card_form(known.kind, game.rules)
        self._facts = {slot for each in form.phrases for slot in form.slots_of(each)} if form else FACTS.keys()
        self.said = Told()  # all that the player has said of it in this step
        self.x_is_zero: bool | None = None  # None until that has been asked
        self._takes_a_number = True  # not after an answer that is true only of this play, or the deck would learn it
        self._side_up: Orientation | None = None
        self._read_at: int | None = None

    # What the rules do with it

    def look(self, question: Look) -> Asking[CardFace]:
        """Its face, once all that `question` needs is known."""
        while lacking := question.lacking(self.face):
            if self._is_unticked(lacking):
                if question.rests_on_absence:
                    self._become(card_facts.lacking(self.face, lacking))
                break
            told = yield from self._ask(question.at(self.face), lacking, Told())
            if question.is_narrower_with_no_number and not self.face.number and (told.none or told.change is not None):
                self._takes_a_number = False
            x_has_become_zero = told.x == 0 and self.said.x != 0
            yield from self.tell(told)
            if told.none:
                self._become(card_facts.lacking(self.face, lacking))
                break
            if x_has_become_zero and not card_facts.lacks_aim(self.face):
                break  # the rules must think again, and may need no more
        return self.face

    def lack_the_unticked(self) -> None:
        """For a card that is being taught, where no rule will look at it."""
        self._become(card_facts.lacking(self.face, self.said.shown or ()))

    def _is_unticked(self, facts: Sequence[str]) -> bool:
        """Whether the pad showed them all. Each is taken to be absent only now, when a rule has need of it."""
        must_be_told = "hits" in facts and card_facts.lacks_aim(self.face)
        return set(facts) <= set(self.said.shown or ()) and not must_be_told

    def look_with_side_up(self, question: Look, side: Orientation) -> Asking[CardFace]:
        """A Faction that the deck has for the whole card may have been read off its other side, so it is left out."""
        self._side_up = side
        self._become(self.face)
        face = yield from self.look(question)
        return face if self.said.faction else face.model_copy(update={"faction": ""})

    def record(self) -> None:
        """Put it in the game's record. That one event grows with the card, however many lines tell it."""
        self._read_at = len(self._game.events)
        self._game.record(Read(face=self.face))

    # What the player says of it

    def tell(self, told: Told) -> Asking[None]:
        self.apply((yield from self.made_clear(told)))

    def made_clear(self, told: Told, in_deck: CardFace | None = None) -> Asking[Told]:
        """`told`, once the player has given each value that it only names, and settled any second reading."""
        told = yield from follow_ups.with_values(told, self._follow_up)
        both = self.said | told
        deck_has_that_icon = in_deck and in_deck.slave_revolt and in_deck.icons == both.prestige
        is_in_doubt = told.slave_revolt and follow_ups.may_be_revolts_icon(both) and not deck_has_that_icon
        if not (is_in_doubt and both.prestige):
            return told
        self._face_after(told)  # a line that is at fault is refused before the question
        if (yield from WhoseIcon(both.prestige).ask()) == "own":
            return told
        if self.said.prestige:  # an earlier line gave it as the card's own
            self.face, self.said = card_facts.without(self.face, "prestige"), replace(self.said, prestige=None)
        return replace(told, prestige=None, revolt_prestige=both.prestige)

    def apply(self, told: Told) -> None:
        """Take a line that is clear. Raises `Impossible` if it contradicts what is known."""
        face = self._face_after(told)
        if face.number != self.face.number:
            self._known = self._deck.get(face.number, self._known)
        self.said |= told
        self.said = replace(self.said, prestige=face.prestige if self._has_told_icons else None)
        # An attack's `only` waits for what it hits, since that line may also say what it does there.
        self._become(card_facts.closed(face) if self.said.only and not card_facts.lacks_aim(face) else face)

    @property
    def _has_told_icons(self) -> bool:
        """Only then can a later line add an icon. Those that the deck holds are all that the card has."""
        return bool(self.said.prestige) and self._known.prestige is None

    def _face_after(self, told: Told) -> CardFace:
        """Raises `Impossible` if `told` contradicts what is known."""
        face, earlier, icons = self.face, self.said.prestige or {}, told.prestige or {}
        if told.second_icon or (earlier and icons and earlier.keys().isdisjoint(icons)):
            face = card_facts.without(face, "prestige") if earlier else face
            told = replace(told, prestige=dict(Counter(earlier) + Counter(icons) + Counter(told.second_icon)))
        if told.change is not None:
            told = replace(told, modifiers={self._game.table.regime: told.change})
        if told.number and not face.number:
            if not self._takes_a_number:
                raise Impossible(say("deck", "number-too-late"))
            face = card_facts.numbered(self._game, face, told.number, self._deck.get(told.number))
        return card_facts.with_more(face, card_facts.facts_in(told, face.kind))

    def _become(self, face: CardFace) -> None:
        is_faction_new = bool(face.faction) and not self._known.faction
        if is_faction_new and self._side_up in face.side_factions:
            as_it_lies = face.model_copy(update={"faction": face.side_factions[self._side_up]})
            card_facts.with_more(as_it_lies, {"faction": face.faction})  # refuses a colour that this side lacks
        self.face = face
        lesson = card_lessons.by_side(face, self._side_up) if is_faction_new else face
        card_lessons.teach(self._game, self._deck, lesson)
        if self._read_at is not None:
            self._game.events[self._read_at] = Read(face=face)

    # Asking

    def _follow_up(self, question: FollowUp, so_far: Told) -> Asking[Told]:
        """A line that is at fault is refused now, or else no answer to this question could be taken."""
        known = known_facts(self._face_after(so_far))
        if question.slot in known and not self._offers(question, [], so_far):
            raise card_facts.contradiction(self.face, [question.slot])
        return self._ask(question, [], so_far)

    def _ask(self, question: Message, lacking: Sequence[str], so_far: Told) -> Asking[Told]:
        entry = question.entry
        sections = [*entry.get("asked", ()), *(["none"] if entry.get("none") else [])]
        return Prompt(
            question,
            lambda: [card_forms.follow_up(self._form, sections)],
            lambda: self._offers(question, lacking, so_far),
            card=self._about(lacking) if isinstance(question, Look) and question.is_about_the_print else None,
        ).ask()

    def _about(self, lacking: Sequence[str]) -> AboutACard:
        rules, face = self._game.rules, self.face
        return AboutACard(rules, face=face, wanted=lacking, facts=self._facts, number=face.number)

    def _offers(self, question: Message, lacking: Sequence[str], so_far: Told) -> list[Offer]:
        entry, rules = question.entry, self._game.rules
        groups = [each for each in entry.get("offers", lacking) if each != "second_icon" or self._has_told_icons]
        first, rest = (offers_for(each, self.face, rules) for each in (entry.get("first", ()), groups))
        none = [offer(Told(CARD, none=entry["none"]), entry["none"])] if entry.get("none") else []
        return [each for each in (*first, *none, *rest) if self._could_be(so_far | each.told)]

    def _could_be(self, told: Told) -> bool:
        try:
            self._face_after(told)
        except Impossible:
            return False
        return True
