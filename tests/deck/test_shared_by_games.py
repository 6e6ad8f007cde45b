"""Two games and `diaz cards` take turns at one deck, at random. Every card is made up.

The model knows only what was typed, and by whom. It never predicts the deck, but judges each change to it.
"""

import random
from collections import Counter, defaultdict

import pytest

from diaz_assist.core.cards.facts import known_facts
from diaz_assist.deck import deck_file
from diaz_assist.game import game_file

NUMBERS = (41, 42, 43)
ICONS = {"": {}, "l": {"loyalty": 1}, "o": {"outrage": 1}}
KINDS = {"e": "enterprise", "p": "partner"}
NAMES = ("Mine", "Ranch")
COLOURS = {"r": "red", "b": "blue"}
PLAYER = "diaz cards"


class Model:
    def __init__(self, diaz, folder, seed):
        self.diaz, self.folder, self.random = diaz, folder, random.Random(seed)
        self.entered = defaultdict(list)  # by number: each kind with each icon typed for it, each name and each colour
        self.history = defaultdict(list)  # by number: who made each change that still stands, and what it replaced
        self.taken_back = defaultdict(list)  # by game: each change, as the card before and after it
        self.seen = Counter()

    def line(self, number):
        kind, icon = self.random.choice(list(KINDS)), self.random.choice(list(ICONS))
        self.entered[number].append((KINDS[kind], ICONS[icon]))
        return f"{kind} {icon}"

    def pick(self, number, words):
        self.entered[number].append(word := self.random.choice(words))
        return word

    def changes(self, *arguments, keys=()):
        """The command's status, and each card that it changed as (number, before, after)."""
        old = deck_file.read()
        status = self.diaz(*arguments, keys=keys).status
        new = deck_file.read()
        for number, face in new.items():
            entered = self.entered[number]
            assert (face.kind, face.prestige) in entered
            assert all(word in entered for word in (face.name, face.faction) if word)
        return status, [(each, old.get(each), new.get(each)) for each in NUMBERS if old.get(each) != new.get(each)]

    def command(self):
        number, sheet = self.random.choice(NUMBERS), self.folder / "cards.csv"
        match verb := self.random.choice(["add", "edit", "colour", "forget", "import"]):
            case "add" | "edit":
                arguments = verb, number, self.line(number), "--name", self.pick(number, NAMES)
            case "colour":
                arguments = "edit", number, "--faction", self.pick(number, list(COLOURS.values()))
            case "forget":
                arguments = verb, number
            case _:
                self.line(number)
                kind, icons = self.entered[number][-1]
                sheet.write_text(f"number,kind,prestige\n{number},{kind},{''.join(icons)}")
                arguments = verb, sheet, "--replace"
        status, changed = self.changes("cards", *arguments)
        assert {each for each, _, _ in changed} <= {number}
        if status == 0:
            self.history[number] = [(PLAYER, None)]
            for changes in self.taken_back.values():
                changes[:] = [each for each in changes if each[0] != number]

    def play(self, game, *keys):
        return self.changes("play", self.folder / game, "--plain", "--pace", "quick", "--seed", 1, keys=keys)[1]

    def answer(self, game):
        prompt = game_file.read(self.folder / game)[0].prompt
        number, corrects = getattr(prompt.question, "number", None) or self.random.choice(NUMBERS), False
        match prompt.topic:
            case "card":
                corrects = self.random.random() < 0.5
                keys = f"{number} {self.line(number)}" if corrects else str(number)
            case "teach":
                keys = self.line(number)
            case "card-name":
                keys = self.pick(number, NAMES)
            case "unknown-part":
                keys = "n"
            case "factions":
                corrects, colour = True, self.random.choice(list(COLOURS))
                for each in NUMBERS:
                    self.entered[each].append(COLOURS[colour])
                keys = colour * len(prompt.question.cards)
            case _:
                for keys in self.random.choice([["d"], ["d"], ["h", "srb +"]]):
                    assert not self.play(game, keys)
                return
        for number, old, new in self.play(game, keys):
            assert new
            overwrites = old and not known_facts(old).items() <= known_facts(new).items()
            assert corrects or not overwrites
            self.history[number].append((game, old))
            self.seen["corrected" if overwrites else "taught"] += 1

    def go_back(self, game, key):
        for number, old, new in self.play(game, key):
            while True:
                who, replaced = self.history[number].pop()
                assert who == game
                self.taken_back[game].append((number, replaced, old))
                if (old := replaced) == new:
                    break
            self.seen["taken back"] += 1

    def redo(self, game):
        for number, old, new in self.play(game, ">"):
            while old != new:
                ours = [each for each in self.taken_back[game] if each[:2] == (number, old)]
                assert ours
                self.history[number].append((game, old))
                self.taken_back[game].remove(ours[-1])
                old = ours[-1][2]
            self.seen["redone"] += 1

    def step(self):
        game = self.random.choice(["one.toml", "two.toml"])
        match self.random.choices(["answer", "<", "*", "< >", ">", "resume", "cards"], [12, 2, 2, 2, 2, 1, 3])[0]:
            case "answer":
                self.answer(game)
            case "resume":
                assert not self.play(game)
            case "cards":
                self.command()
            case keys:
                for key in keys.split():
                    self.redo(game) if key == ">" else self.go_back(game, key)


@pytest.mark.parametrize("seed", range(2))
def test_a_card_holds_only_what_was_entered_and_only_its_writer_takes_it_back(diaz, tmp_path, seed):
    model = Model(diaz, tmp_path, seed)
    for game in ("one.toml", "two.toml"):
        model.play(game, "d")
    for _ in range(150):
        model.step()
    assert model.seen.keys() == {"taught", "corrected", "taken back", "redone"}
