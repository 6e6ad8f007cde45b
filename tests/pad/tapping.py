"""Tapping a pad by the words on it, as a player would. Every card is made up."""

from diaz_assist.core.model.known_cards import learn
from diaz_assist.core.rulebook.terms import Regime
from diaz_assist.language.commands import Command
from diaz_assist.pace import Pace
from diaz_assist.session.conversation import Response
from diaz_assist.session.listener import Listener
from tests.support.script import new_game

TYPES = "loyalty", "outrage", "command", "revolution"
REGIMES = {
    "pax-porfiriana": "pax",
    "us-intervention": "intervention",
    "martial-law": "martial law",
    "anarchy": "anarchy",
}
COLOURS = "white", "blue", "red", "green"
FLAGS = {
    "removes": "kills/nationalizes",
    "steals": "steals gold",
    "slave_revolt": "slave revolt",
    "has_x": "has x",
    "to_hand": "to his hand",
    "by_text": "by text",
    "fixed_income": "fixed income",
}
NAMED = {"cientificos": "científicos", "creels-land-law": "creel"}
BEHIND_MORE = {"name", "faction", "side_factions", "districts", "enterprise_types", "ability", "fixed_income", "gold"}


class Tapping:
    """For any conversation."""

    def words(self, row=None):
        rows = [each for each in self.panel.rows if row in (None, each.label)]
        return [button.word for each in rows for button in each.buttons]

    @property
    def closers(self):
        return [button.word for button in self.panel.answers]

    @property
    def ticked(self):
        return [button.word for row in self.panel.rows for button in row.buttons if button.is_on]

    def tap(self, *words, row=None):
        for word in words:
            panel = self.panel
            buttons = panel.buttons if row is None else next(each for each in panel.rows if each.label == row).buttons
            found = [button for button in buttons if word in (button.word, button.label)]
            assert found, f"no {word} among {[button.word for button in buttons]}"
            self.press(found[-1])
        return self

    def fill(self, text):
        self.press(self.panel.field.submit, text)
        return self


class Tapped(Tapping, Listener):
    """A game with no file, and a deck that is kept in memory."""

    allowed = (Command.BACK,)
    prompt = property(lambda self: self.game.prompt)

    def __init__(self, *script, deck=(), pace=Pace.GUIDED):
        self.start = dict(deck)
        self.game = new_game(*script, deck=self.start)
        super().__init__(lambda: self.deck, pace)

    @property
    def deck(self):
        deck = dict(self.start)
        assert all(learn(deck, lesson) for lesson in self.game.lessons())
        return deck

    def look_ahead(self, answer):
        return self.game.look_ahead(answer)

    def answer(self, *answers):
        for answer in answers:
            self.game.take(answer)
        return Response()

    def obey(self, command, told):
        given = self.game.answers or self.game.steps[-1].answers
        self.game.back()
        return Response(line=self.give_back(given[len(self.game.answers)]))


def any_card(dice):
    """Some facts that one card could have."""

    def some(items, most=2):
        return tuple(each for each in items if each in dice.sample(items, dice.randint(1, most))) or items[:1]

    def two(items):
        picked = dice.sample(items, 2)
        return tuple(each for each in items if each in picked)

    def icons():
        return {each: dice.randint(1, 3) for each in some(TYPES)}

    kind = dice.choice(["enterprise", "partner", "troop", "orange", "black", "headline", "topple"])
    usual = {"prestige": icons(), "regime": dice.choice(list(REGIMES))}
    places = {"districts": some(("sonora", "chihuahua", "us")), "enterprise_types": some(("mine", "bank"))}
    kept = usual | {"faction": dice.choice(COLOURS), "during_toppling": icons()}
    attack = {"targets": dice.choice([2, 3, 99]), "adds_unrest": dice.randint(1, 3), "named": dice.choice(list(NAMED))}
    attack |= dict.fromkeys(["removes", "to_hand", "has_x", "steals", "by_text"], True)
    possible = {
        "enterprise": kept | places | {"slave_revolt": True, "fixed_income": True},
        "partner": kept | {"office": dice.choice(["General", "Federal Court"])},
        "troop": kept | places,
        "headline": {"regime": usual["regime"], "strife": two(COLOURS)},
        "topple": {"modifiers": {each: dice.choice([-2, -1, 1]) for each in some(tuple(REGIMES))}},
    }.get(kind, usual | places | attack) | {"name": dice.choice(["Aurora", 'El "Rey", only'])}
    facts = {"kind": kind, "number": dice.randint(1, 220)}
    facts |= {name: value for name, value in possible.items() if dice.random() < 0.4}
    if kind in ("orange", "black"):
        facts["hits"] = some(("enterprise", "partner", "troop"))
    if kind == "partner" and not facts.keys() & {"prestige", "faction"}:
        facts["orientations"] = two((*TYPES, "none"))
        facts["side_factions"] = {facts["orientations"][0]: dice.choice(COLOURS)}
    for basis, name, value in (("office", "ability", "Adds 1"), ("slave_revolt", "revolt_prestige", icons())):
        facts |= {name: value} if basis in facts else {}
    return facts | ({"gold": dice.randint(1, 3)} if "steals" in facts else {})


def tick(pad, kind, name, value):
    """All the taps for one fact, once its row is in view."""
    is_attack = kind in ("orange", "black")
    match name:
        case "number" | "name" | "ability":
            pad.tap(name).fill(str(value))
        case "prestige":
            _points(pad, value, "Victim gets" if is_attack else "Prestige")
        case "revolt_prestige":
            _points(pad, value, "Revolt's icon")
        case "during_toppling":
            _points(pad.tap("during toppling"), value, "In a Toppling")
        case "orientations":
            pad.tap("two sides").tap(*(side.replace("none", "blank") for side in value), row="Two sides")
        case "side_factions":
            for side, colour in value.items():
                pad.tap(colour, row=f"{side.title()} side")
        case "modifiers":
            for regime, change in value.items():
                step = f"Make it {change:+} under {Regime(regime).label}"
                pad.tap(REGIMES[regime], *[step] * (change != -1), row="Díaz's points")
        case "adds_unrest":
            pad.tap("1 unrest", *["One more Unrest"] * (value - 1))
        case "gold":
            pad.tap("1 gold", *["One more gold"] * (value - 1))
        case "targets":
            pad.tap("2 targets", *(["all"] if value == 99 else ["One more targets"] * (value - 2)))
        case "named":
            pad.tap("special", NAMED[value])
        case "regime":
            pad.tap(REGIMES[value], row="Regime")
        case "office" | "faction":
            pad.tap(value.lower(), row=name.title())
        case "hits" | "strife":
            pad.tap(*value, row=name.title())
        case "districts" | "enterprise_types":
            pad.tap(*value)
        case _:
            pad.tap(FLAGS[name])


def _points(pad, icons, row):
    for type_, count in icons.items():
        pad.tap(type_, *[f"One more {type_.title()}"] * (count - 1), row=row)
