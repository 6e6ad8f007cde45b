"""Two games, `diaz resolve`, `diaz cards` and imports take turns at one deck, at random. Every card is made up.

The model knows only what was typed, and by whom. It never predicts the deck, but judges each change to it.
"""

import json
import random
from collections import Counter, defaultdict

from diaz_assist.deck import deck_file
from diaz_assist.game import game_file
from diaz_assist.views.listing import as_json

NUMBERS = range(41, 47)
GAMES = ("one.toml", "two.toml")
KINDS = ("enterprise", "partner")
WORDS = {
    "name": ("Granja", "Banco"),
    "prestige": ("loyalty", "outrage"),
    "regime": ("anarchy",),
    "faction": ("red", "blue"),
}
NONE = ({}, "none")
ANSWERS = {*KINDS, *WORDS["prestige"], *WORDS["faction"], "none", "no", "the deck", "correct it", "another card"}


def deck():
    """Each card's known facts, of those that the model tells."""
    cards = {number: as_json(face) for number, face in deck_file.read().items()}
    return {n: {key: card[key] for key in ("kind", *WORDS) if card[key] is not None} for n, card in cards.items()}


def loses_a_fact(old, new):
    return bool(old) and not old.items() <= (new or {}).items()


class Model:
    def __init__(self, diaz, folder, seed):
        self.diaz, self.folder, self.random = diaz, folder, random.Random(seed)
        self.told = defaultdict(set)  # by number: every word that was typed for it
        self.closed = set()  # the numbers for which somebody has said that a fact is absent
        self.history = defaultdict(list)  # by number: who made each change that still stands, and what it replaced
        self.taken_back = defaultdict(list)  # by game: each change, as its number and the card before and after
        self.shown = {}  # by game: the last question that it printed
        self.seen = Counter()

    def facts(self, number):
        """Some of that card's facts, now and then with a slip."""
        facts = {}
        for key, words in {"kind": KINDS, **WORDS}.items():
            if key == "kind" or self.random.random() < 0.4:
                facts[key] = words[(number + (self.random.random() < 0.15)) % len(words)]
        self.told[number].update(facts.values())
        return facts

    def line(self, number):
        facts = self.facts(number)
        name = f"{facts.pop('name')}: " if "name" in facts else ""
        return name + ", ".join([facts.pop("kind"), *facts.values()])

    def run(self, *arguments, keys=()):
        """The run, and each card that it changed as (number, before, after). No fact comes from nowhere."""
        old = deck()
        run = self.diaz(*arguments, keys=keys)
        new = deck()
        for number, facts in new.items():
            for value in facts.values():
                if value in NONE:
                    assert number in self.closed
                else:
                    assert self.told[number] >= (set(value) if type(value) is dict else {value})
        return run, [(each, old.get(each), new.get(each)) for each in NUMBERS if old.get(each) != new.get(each)]

    def outside_a_game(self):
        number, sheet, keys = self.random.choice(NUMBERS), self.folder / "cards.csv", []
        verb = self.random.choice(
            ["add", "stack", "edit", "forget", "forget", "import", "import", "replace", "resolve", "resolve"]
        )
        if verb in ("import", "replace"):
            facts = {"number": str(number), **self.facts(number)}
            sheet.write_text(f"{','.join(facts)}\n{','.join(facts.values())}")
            arguments = ["cards", "import", sheet, *["--replace"] * (verb == "replace")]
        elif verb == "resolve":
            pace = self.pace(number)
            arguments = ["resolve", "--json", "--pace", pace, "--card", f"{number} {self.line(number)}"]
        else:
            self.closed.add(number)
            line = self.line(number)
            arguments, keys = {
                "stack": (["cards", "add"], [f"{number} {line}"]),
                "forget": (["cards", "forget", number], []),
            }.get(verb, (["cards", verb, number, line], []))
        run, changed = self.run(*arguments, keys=keys)
        assert verb != "resolve" or run.status == 2 or json.loads(run.out)["action"]
        self.seen["kept its own"] += "differently" in run.text + run.err or "Differs" in run.text
        for each, old, new in changed:
            assert each == number
            assert verb in ("edit", "forget", "replace") or not loses_a_fact(old, new)
            assert verb != "replace" or not old or old["kind"] != new["kind"] or old.keys() <= new.keys()
            self.history[number] = [(verb, None)]
            self.seen[verb] += 1

    def pace(self, number):
        if self.random.random() < 0.7:
            return "guided"
        self.closed.add(number)
        return "quick"

    def play(self, game, *keys, pace="guided"):
        run, changed = self.run("play", self.folder / game, "--pace", pace, "--seed", 1, keys=keys)
        self.shown[game] = run.text.rpartition("? Your deck has")[2]
        return changed

    def answer(self, game):
        prompt, pace = game_file.read(self.folder / game)[0].prompt, "guided"
        offered = [offer.word for offer in prompt.offers]
        if prompt.is_menu:
            line = self.random.choice(["done", "done", "headline strife red blue, bull, only"])
        elif prompt.topic == "KindBought":
            number = self.random.choice(NUMBERS)
            line, pace = self.random.choice([str(number), *[f"{number} {self.line(number)}"] * 3]), self.pace(number)
        else:  # an offered word, about whichever card is in hand or on the table
            line = self.random.choice([each for each in offered if each in ANSWERS] or ["back"])
            if line == "back":
                return self.go_back(game, line)
            for number in NUMBERS:
                self.told[number].add(line)
            self.closed.update(NUMBERS if line in ("none", "no", "only") else ())
        shown = self.shown[game]
        for number, old, new in self.play(game, line, pace=pace):
            assert new
            if loses_a_fact(old, new):
                assert line == "correct it"
                assert all(word.title() in shown for word in [old["kind"], *old.get("prestige", ())])
                self.seen["corrected"] += 1
            self.history[number].append((game, old))
            self.seen["taught"] += 1
        return None

    def go_back(self, game, command):
        for number, old, new in self.play(game, command):
            while True:
                who, replaced = self.history[number].pop()
                assert who == game
                self.taken_back[game].append((number, replaced, old))
                if (old := replaced) == new:
                    break
            self.seen["taken back"] += 1

    def redo(self, game):
        for number, old, new in self.play(game, "redo"):
            while old != new:
                ours = [each for each in self.taken_back[game] if each[:2] == (number, old)]
                assert ours
                self.history[number].append((game, old))
                self.taken_back[game].remove(ours[-1])
                old = ours[-1][2]
            self.seen["redone"] += 1

    def step(self):
        game = self.random.choice(GAMES)
        match self.random.choices(["answer", "back", "undo", "back redo", "redo", "outside"], [12, 2, 2, 2, 1, 6])[0]:
            case "answer":
                self.answer(game)
            case "outside":
                self.outside_a_game()
            case commands:
                for command in commands.split():
                    self.redo(game) if command == "redo" else self.go_back(game, command)


def test_no_known_fact_is_changed_or_lost_unless_the_player_said_so(diaz, tmp_path):
    model = Model(diaz, tmp_path, seed=3)
    for game in GAMES:
        model.play(game, "done")
    for _ in range(220):
        model.step()
    assert set(+model.seen) >= {"taught", "corrected", "kept its own", "taken back", "redone", "resolve", "replace"}
