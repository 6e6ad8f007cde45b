"""Answers the questions of `diaz resolve` by key, as someone looking at the table would."""


class Reader:
    def __init__(self, table):
        self.table, self.bought = table, table.get("bought", {})
        self.named, self.unnamed, self.fraud = {}, [], []

    def numbers(self, card):
        """The real cards behind one that the product listed or stood in."""
        if card.id in self.named:
            return [self.named[card.id]["number"]]
        if card.during_toppling:
            return [self.fraud[card.id - 1]["number"]]
        return [each["number"] for each in self.table["diaz"] if each["faction"] == card.faction]

    def _counts(self, card, type_):
        return 0 if card["kind"] == "enterprise" and card["unrest"] else card["prestige"].get(type_, 0)

    def _icons(self, points):
        self.icons = [type_[0] for type_, count in points.items() for _ in range(count)] + ["n"]
        return self.icons[0] if len(self.icons) <= 2 else "m"

    def keys(self, question):
        table, about = self.table, question.about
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
                return "ny"[set(about) <= {each["faction"] for each in table["diaz"]}]
            case "faction-points":
                return sum(sum(each["prestige"].values()) for each in table["diaz"] if each["faction"] == about[0])
            case "fraud-cards":
                self.fraud = [each for each in table["diaz"] if about[0] in each["during_toppling"]]
                return len(self.fraud)
            case "fraud-adds":
                return self.fraud[about[1]]["during_toppling"][about[0]]
            case "fraud-counts":
                return self._counts(self.fraud[about[1]], about[0])
            case "his-points":
                cards = [each for each in table["diaz"] if each not in self.fraud]
                return table["grudge"].get(about[0], 0) + sum(self._counts(each, about[0]) for each in cards)
            case "modifier":
                return "n+-"[modifier]
            case "modifier-size":
                return abs(modifier)
            case "your-total":
                return table["prestige"].get(about[0], 0)
            case "your-prestige" | "level-prestige":
                held = {type_: table["prestige"].get(type_, 0) for type_ in about[1:]}
                best = sorted(held.values())[-1 if about[0] == "most" else 0]
                keys = "".join(type_[0] for type_ in held if held[type_] == best)
                return "=" if len(keys) > 1 and question.topic == "your-prestige" else keys
            case "next-icon":
                return self.icons.pop(0)
        return self._about_cards(question)

    def _about_cards(self, question):
        bought, about = self.bought, question.about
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
                self.unnamed = [each for each in targets[about[0]] if each["kind"] == about[1]]
                return len(self.unnamed)
            case "name":
                self.named[about[0].id] = self.unnamed.pop()
                return ""
        cards = [self.named[card.id] for card in about]
        match question.topic:
            case "card-icons":
                return self._icons(cards[0]["prestige"])
            case "same-unrest":
                return "yn"[any(each["unrest"] for each in cards)]
            case "highest":
                return 1 + cards.index(max(cards, key=lambda each: each["number"]))
        return cards[0][question.topic]
