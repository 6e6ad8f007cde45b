"""Answers the prompts of `diaz resolve` by key, as someone looking at the table would."""


class Reader:
    def __init__(self, table):
        self.table, self.bought = table, table.get("bought", {})
        self.named, self.unnamed, self.fraud = {}, [], []

    def number(self, card):
        """That of the real card behind one that the product listed."""
        return self.fraud[card.id - 1]["number"] if card.face.during_toppling else self.named[card.id]["number"]

    def faction(self, colour):
        return [each for each in self.table["diaz"] if each["faction"] == colour]

    def _counts(self, card, type_):
        return 0 if card["kind"] == "enterprise" and card["unrest"] else card["prestige"].get(type_, 0)

    def _icons(self, points):
        self.icons = [type_[0] for type_, count in points.items() for _ in range(count)] + ["n"]
        return self.icons[0] if len(self.icons) <= 2 else "m"

    def keys(self, question):
        table = self.table
        modifier = table.get("toppling", {}).get("modifier")
        match question.topic:
            case "matter":
                kind = self.bought.get("kind", "strife" if "strife" in table else "y")
                return "x" if kind == "topple" else kind[0]
            case "regime":
                return table["regime"][0]
            case "first-colour" | "second-colour":
                return table["strife"]["factions"][question.topic == "second-colour"][0]
            case "both-factions":
                return "y" if self.faction(question.first) and self.faction(question.second) else "n"
            case "faction-points":
                return sum(sum(each["prestige"].values()) for each in self.faction(question.colour))
            case "fraud-cards":
                self.fraud = [each for each in table["diaz"] if question.type_ in each["during_toppling"]]
                return len(self.fraud)
            case "fraud-adds":
                return self.fraud[question.nth - 1]["during_toppling"][question.type_]
            case "fraud-counts":
                return self._counts(self.fraud[question.nth - 1], question.type_)
            case "his-points":
                cards, type_ = [each for each in table["diaz"] if each not in self.fraud], question.type_
                return table["grudge"].get(type_, 0) + sum(self._counts(each, type_) for each in cards)
            case "modifier":
                return "n+-"[modifier]
            case "modifier-size":
                return abs(modifier)
            case "your-total":
                return table["prestige"].get(question.type_, 0)
            case "your-prestige" | "level-prestige":
                held = {type_: table["prestige"].get(type_, 0) for type_ in question.asked.types}
                best = sorted(held.values())[-1 if question.asked.extreme == "most" else 0]
                keys = "".join(type_[0] for type_ in held if held[type_] == best)
                return "=" if len(keys) > 1 and question.topic == "your-prestige" else keys
            case "next-icon":
                return self.icons.pop(0)
        return self._about_cards(question)

    def _about_cards(self, question):
        bought = self.bought
        targets = {
            side: [each for each in self.table[side] if each["number"] in bought["targets"]] for side in ("you", "diaz")
        }
        match question.topic:
            case "enterprise-icons":
                return self._icons(bought["prestige"])
            case "partner-icons":
                return "2"
            case "first-side" | "second-side":
                return bought["orientations"][question.topic == "second-side"][0]
            case "restores-pax":
                return "ny"[bought["regime"] == "pax-porfiriana"]
            case "aim" | "aims":
                keys = {each["kind"][0] for cards in targets.values() for each in cards}
                keys = "".join(sorted(keys)) + "h" * ("hacendado" in bought["targets"])
                return "0" if not bought["x"] else "m" if len(keys) > 1 and question.topic == "aim" else keys or "n"
            case "how-many":
                self.unnamed = [each for each in targets[question.group.side] if each["kind"] == question.group.kind]
                return len(self.unnamed)
            case "name":
                self.named[question.card.id] = self.unnamed.pop()
                return ""
            case "card-icons":
                return self._icons(self.named[question.card.id]["prestige"])
            case "same-unrest":
                return "yn"[any(self.named[card.id]["unrest"] for card in question.cards)]
            case "highest":
                numbers = [self.number(card) for card in question.cards]
                return 1 + numbers.index(max(numbers))
        return self.named[question.card.id][question.topic]
