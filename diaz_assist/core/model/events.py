"""What happened. A game is its list of events, and these classes are the game file's format."""

from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import Field, StrictBool, StrictInt

from diaz_assist.core.cards.face import CardFace, Icons
from diaz_assist.core.model.card_in_play import CardInPlay
from diaz_assist.core.rulebook.record import Count, Record
from diaz_assist.core.rulebook.terms import Kind, Prestige, Regime, Side, Trend


class Action(StrEnum):
    """What an order has the player do. The game file and the JSON hold these words."""

    SETUP = "setup"
    BUY = "buy"
    RESTORE = "restore"
    UPKEEP = "upkeep"
    REMIND = "remind"
    NOTHING = "nothing"
    DISCARD = "discard"
    TABLEAU = "tableau"
    EXTORT = "extort"
    DEPLOY = "deploy"
    ATTACK = "attack"
    STRAWMAN = "strawman"
    TAKE = "take"
    BY_HAND = "by-hand"
    PICK = "pick"
    EVENT = "event"
    FIRST_LEGAL = "first-legal"  # only in a one-off
    HEADLINE = "headline"
    STRIFE = "strife"
    REMOVE = "remove"
    GRUDGE = "grudge"
    UNREST = "unrest"
    CUBE = "cube"
    NATIONALIZE = "nationalize"
    WITHDRAW = "withdraw"
    REVOLT = "revolt"
    RETREAT = "retreat"
    DISLODGE = "dislodge"
    TOPPLING = "toppling"


class Rolled(Record):
    event: Literal["roll"] = "roll"
    purpose: str  # a Market row, or the tie that it breaks
    dice: tuple[Count, ...] = ()
    total: Count
    cost: Count | None = None


class Revealed(Record):
    """The kind of card that he is about to play."""

    event: Literal["card"] = "card"
    source: str
    kind: Kind


class Ordered(Record):
    """An order, in the words that the player was given."""

    event: Literal["order"] = "order"
    action: Action
    text: str
    why: str = ""  # a few words about this choice
    detail: tuple[str, ...] = ()  # the whole explanation, a sentence at a time
    clauses: Annotated[tuple[str, ...], Field(min_length=1)]  # the main one first
    ruling: StrictBool = False  # one of our rulings decided it
    cards: tuple[Count, ...] = ()  # its target, or what it discards
    orientation: str = ""


class Gained(Record):
    event: Literal["gain"] = "gain"
    card: CardInPlay


class Lost(Record):
    event: Literal["loss"] = "loss"
    card: Count
    label: str = ""  # for whoever reads the file


class Changed(Record):
    event: Literal["change"] = "change"
    card: Count
    label: str = ""
    to: dict[str, Any]


class RegimeSet(Record):
    event: Literal["regime"] = "regime"
    regime: Regime


class GrudgeSet(Record):
    event: Literal["grudge"] = "grudge"
    pile: Icons


class YourPrestigeSet(Record):
    event: Literal["your-prestige"] = "your-prestige"
    points: Icons  # a type that is left out is not known
    sure: StrictBool  # true only in a game of an earlier release, where it stands for every type
    checked: tuple[Prestige, ...] = ()  # the types that you have just counted


class TopplesSet(Record):
    event: Literal["topples"] = "topples"
    left: Count


class PileSet(Record):
    """The Bull-Bear pile. What is None is not known."""

    event: Literal["bull-bear"] = "bull-bear"
    top: Trend | Literal["empty"] | None = None
    depression: StrictBool | None = None


class DiceSet(Record):
    event: Literal["dice"] = "dice"
    own: StrictBool


class Read(Record):
    """All that was told of the card being played."""

    event: Literal["read"] = "read"
    face: CardFace


class Learnt(Record):
    """What the deck was taught: a new `face`, or some `fields` of one that it held as `before`."""

    event: Literal["learn"] = "learn"
    number: Count
    face: CardFace
    fields: tuple[str, ...] = ()
    before: CardFace | None = None


class TurnSet(Record):
    event: Literal["turn"] = "turn"
    turn: Count


class Toppling(Record):
    event: Literal["toppling"] = "toppling"
    regime: Regime
    sums: tuple[tuple[str, StrictInt], ...]
    tripartite: StrictInt
    yours: Count
    toppled: StrictBool


class Noted(Record):
    event: Literal["note"] = "note"
    text: str


class PlayedAs(Record):
    event: Literal["hacendado"] = "hacendado"
    name: str = ""  # empty if the player would rather not say


class Ended(Record):
    event: Literal["end"] = "end"
    winner: Side


Event = (
    Rolled
    | Revealed
    | Ordered
    | Gained
    | Lost
    | Changed
    | RegimeSet
    | GrudgeSet
    | YourPrestigeSet
    | TopplesSet
    | PileSet
    | DiceSet
    | Read
    | Learnt
    | TurnSet
    | Toppling
    | Noted
    | PlayedAs
    | Ended
)
