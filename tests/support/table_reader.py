"""Somebody who looks at a table, answers the questions of `diaz resolve`, and applies its order by eye."""


def _in_words(points):
    return ", ".join(f"{count} {type_}" for type_, count in points.items())


def _counts(card, type_):
    return 0 if card["kind"] == "enterprise" and card["unrest"] else card["prestige"].get(type_, 0)


class Reader:
    def __init__(self, table):
        self.table, self.bought, self.fraud = table, table.get("bought", {}), []

    def faction(self, colour):
        return [each for each in self.table["diaz"] if each["faction"] == colour]

    def line(self, prompt):
        table, question = self.table, prompt.question
        match prompt.topic:
            case "WhatToDecide":
                return self._card() if self.bought else "strife" if "strife" in table else "toppling"
            case "CurrentRegime":
                return table["regime"].split("-")[0]
            case "WhichColours":
                return " ".join(table["strife"]["factions"])
            case "HoldsBoth":
                return "yes" if self.faction(question.first) and self.faction(question.second) else "no"
            case "FactionPrestige":
                return sum(sum(each["prestige"].values()) for each in self.faction(question.colour))
            case "FraudCards":
                self.fraud = [each for each in table["diaz"] if question.type_ in each["during_toppling"]]
                return len(self.fraud)
            case "FraudAdds":
                return self.fraud[question.nth - 1]["during_toppling"][question.type_]
            case "FraudCounts":
                return _counts(self.fraud[question.nth - 1], question.type_)
            case "HisPrestige":
                cards, type_ = [each for each in table["diaz"] if each not in self.fraud], question.type_
                return table["grudge"].get(type_, 0) + sum(_counts(each, type_) for each in cards)
            case "Modifier":
                return f"{change:+}" if (change := table["toppling"]["modifier"]) else "no change"
            case "YourTotal":
                return table["prestige"].get(question.type_, 0)
            case "WhichIsGreater":
                return _in_words({type_: table["prestige"].get(type_, 0) for type_ in question.types})
        raise AssertionError(f"nothing on the table answers {question!r}")

    def _card(self):
        bought = self.bought
        match kind := bought["kind"]:
            case "enterprise":
                return f"enterprise {_in_words(bought['prestige'])} only"
            case "partner":
                return f"partner {' or '.join(bought['orientations'])}"
            case "headline":
                return f"headline {bought['regime'].split('-')[0]}"
            case "orange" | "black":
                kinds = sorted({each["kind"] for each in self._targets("you") + self._targets("diaz")})
                hits = " or ".join(kinds + ["hacendado"] * ("hacendado" in bought["targets"])) or "nothing"
                return f"{kind}, hits {hits}, x is {bought['x']}"
        return kind

    def _targets(self, side):
        return [each for each in self.table[side] if each["number"] in self.bought["targets"]]

    def first_legal(self, search):
        """The side and the number of the card that his order of preference leads to."""
        for side, kind in search.groups:
            if cards := [each for each in self._targets(side) if each["kind"] == kind]:
                return side, max(cards, key=lambda card: self._rank(side, card))["number"]
        return ("you", "hacendado") if search.or_hacendado else (None, None)

    def _rank(self, side, card):
        if card["kind"] == "troop":
            return card["number"]
        if card["kind"] == "enterprise":
            return card["cubes"], -card["unrest"], card["number"]
        fits = [self.table["prestige"].get(type_, 0) * (1 if side == "you" else -1) for type_ in card["prestige"]]
        return bool(fits), max(fits, default=0), -card["unrest"], card["number"]
