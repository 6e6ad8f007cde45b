"""Lines and what they mean, after the lines that lead to their question. Every card is made up."""

from tests.language.places import TABLE

AURORA, BONANZA, CLERK, ORCHARD, BUGLE, DEPOT, LANCERS = ([each] for each in range(1, 8))
PAX, INTERVENTION, MARTIAL_LAW = "pax-porfiriana", "us-intervention", "martial-law"


def said(verb, **slots):
    return {"verb": verb, **slots}


def card(kind="", **slots):
    return said("card", **({"kind": kind} if kind else {}), **slots)


HIS_CARD = {
    "enterprise": card("enterprise"),
    "ENT, no prestige": card("enterprise", prestige={}),
    "e r only": card("enterprise", prestige={"revolution": 1}, only=True),
    "a bank with 2 command": card("enterprise", enterprise_types=["bank"], prestige={"command": 2}),
    "gun store in the US, green": card("enterprise", enterprise_types=["gun-store"], districts=["us"], faction="green"),
    "ranch, cost 3, 3 income, fixed income": card("enterprise", enterprise_types=["ranch"], fixed_income=True),
    "enterprise, revolt worth 2 outrage": card("enterprise", slave_revolt=True, revolt_prestige={"outrage": 2}),
    "enterprise, no slave revolt, nothing else": card("enterprise", slave_revolt=False, only=True),
    "12 Pax Troop Mine: enterprise": card("enterprise", number=12, name="Pax Troop Mine"),
    'enterprise "El ""Rey"", S.A." #9': card("enterprise", name='El "Rey", S.A.', number=9),
    'partner " Editor "': card("partner", name="Editor"),
    "“Doña Sol” partner": card("partner", name="Doña Sol"),
    "partner one loyalty and three outrage": card("partner", prestige={"loyalty": 1, "outrage": 3}),
    "partner loyalty, command": card("partner", prestige={"loyalty": 1, "command": 1}),
    "partner outrage or blank": card("partner", orientations=["outrage", "none"]),
    "partner, two sides": card("partner", open=["orientations"]),
    "partner, outrage side blue": card("partner", side_factions={"outrage": "blue"}),
    'governor, ability "no Troop in Sonora"': card("partner", office="Governor", ability="no Troop in Sonora"),
    "federal court, 2 loyalty during toppling": card("partner", office="Federal Court", during_toppling={"loyalty": 2}),
    "troop, brings U.S. Intervention": card("troop", regime=INTERVENTION),
    "Troops; Pax Porfiriana": card("troop", regime=PAX),
    "troop martial-law, 4 firepower": card("troop", regime=MARTIAL_LAW),
    "t o a": card("troop", prestige={"outrage": 1}, regime="anarchy"),
    "troop, no regime, no faction": card("troop", regime="none", faction="none"),
    "troop in chihuahua or sonora, only on a mine": card(
        "troop", districts=["chihuahua", "sonora"], enterprise_types=["mine"]
    ),
    "orange 2 unrest on a troop": card("orange", adds_unrest=2, hits=["troop"]),
    "orange x unrest on a ranch, x is 3": card(
        "orange", unrest_is_x=True, hits=["enterprise"], enterprise_types=["ranch"], x=3
    ),
    "orange steals 2 gold, no gold": card("orange", steals=True, gold=2, no_gold=True),
    "orange hits partner or troop, all targets": card("orange", hits=["partner", "troop"], targets=99),
    "black nationalizes a bank": card("black", removes=True, hits=["enterprise"], enterprise_types=["bank"]),
    "black, victim gets 2 outrage, card to his hand": card("black", prestige={"outrage": 2}, to_hand=True),
    "black, mormon lumber": card("black", named="mormon-lumber"),
    "black CIENTÍFICOS": card("black", named="cientificos"),
    "black, played by its text": card("black", by_text=True),
    "headline anarchy, strife of red and green, bull": card(
        "headline", regime="anarchy", strife=["red", "green"], trend="bull"
    ),
    "h -": card("headline", trend="bear"),
    "topple, +1 under anarchy, -2 under pax": card("topple", modifiers={"anarchy": 1, PAX: -2}),
    "top bull, no change": card("topple", trend="bull", modifiers={}),
    "troop in sonora and us intervention": card("troop", districts=["sonora"], regime=INTERVENTION),
    "the U.S., troop": card("troop", districts=["us"]),
    "41: troop": card("troop", number=41),
    "newspaper": card("partner", open=["orientations"]),
    "newspaper, loyalty or outrage": card("partner", orientations=["loyalty", "outrage"]),
    "a card to his hand, black": card("black", to_hand=True),
    "troop in sonora only": card("troop", districts=["sonora"], open=["only"]),
    "troop in sonora, only": card("troop", districts=["sonora"], only=True),
    "troop only in sonora": card("troop", districts=["sonora"]),
    "troop in sonora nothing else": card("troop", districts=["sonora"], only=True),
    "troop on mine only, pax": card("troop", enterprise_types=["mine"], regime=PAX, open=["only"]),
    "black kills partner onl": card("black", removes=True, hits=["partner"], open=["only"]),
    "mine only": card("enterprise", enterprise_types=["mine"], only=True),
    "#41": card(number=41),
    "41 57": card(number=41, next_number=57),
    "41, x is 0": card(number=41, x=0),
    "/vieja": card(found=[41, 42]),
    "empty": said("empty"),
}
MENU = {
    "done": said("done"),
    "d": said("done"),
    "hit": said("hit"),
    "correct": said("correct"),
    "tie": said("tie"),
    "dice": said("dice"),
    "zero": said("zero"),
    "zero topple bear": said("zero", kind="topple", trend="bear"),
    "headline martial law, bear": said("headline", regime=MARTIAL_LAW, trend="bear"),
    "topple bull, decline": said("topple", trend="bull", starts=False),
    "regime": said("regime"),
    "regime: intervention": said("regime", regime=INTERVENTION),
    "me 12 outrage and 0 command": said("me", points={"outrage": 12, "command": 0}),
    "me no prestige": said("me", only=True),
    "me -1 loyalty": said("me-changed", more_points={"loyalty": -1}),
    "fix regime": said("fix", what="regime"),
    "note kill Bugle, then: done": said("note", note="kill Bugle, then: done"),
    "add": said("add"),
    "add Cielo": said("add", name="Cielo"),
    "add El Cielo mine 1 cube": said("add", kind="enterprise", name="El Cielo mine", cubes=1),
    "add partner Don Luis": said("add", kind="partner", name="Don Luis"),
    "add partner General Luna: 1 command": said("add", kind="partner", name="General Luna", prestige={"command": 1}),
    "add enterprise 2 cubes": said("add", kind="enterprise", cubes=2),
    'add "Black Troop Mill" 1 cube': said("add", kind="enterprise", name="Black Troop Mill", cubes=1),
    "add troop Texas Scouts, anarchy": said("add", kind="troop", name="Texas Scouts", regime="anarchy"),
    "add partner Editor 2 loyalty": said("add", kind="partner", name="Editor", prestige={"loyalty": 2}),
    'add "Luna, Sol" in Sonora, 2 cubes': said(
        "add", kind="enterprise", name="Luna, Sol", districts=["sonora"], cubes=2
    ),
    "add Cielo 2 cubes, troop Scouts": said(
        "add", kind="enterprise", name="Cielo", cubes=2, then=[said("another", kind="troop", name="Scouts")]
    ),
    "Aurora 4 cubes": said("figures", card=AURORA, cubes=4),
    "aur +2 cubes, no unrest": said("figures", card=AURORA, more_cubes=2, unrest=0),
    "Bonanza -1 unrest, Clerk gone": said(
        "figures", card=BONANZA, more_unrest=-1, then=[said("figures", card=CLERK, gone=True)]
    ),
    "his Orchard has 2 unrest": said("figures", card=ORCHARD, unrest=2),
    "lose Clerk": said("lose", card=CLERK),
    "2 unrest on the Depot": said("unrest", count=2, card=DEPOT),
    "unrest on Aurora": said("unrest", card=AURORA),
    "kill": said("remove"),
    "kill his general, victim gets 1 loyalty": said("remove", card=BUGLE, prestige={"loyalty": 1}),
    "nationalize Orchard": said("remove", card=ORCHARD),
    "extort Orchard, martial law": said("extort", card=ORCHARD, regime=MARTIAL_LAW),
    "beat Lancers": said("beat", card=LANCERS),
    "calm Bonanza": said("calm", card=BONANZA),
    "calm 2 unrest from Bonanza": said("calm", count=2, card=BONANZA),
    "withdraw": said("withdraw"),
    "sack": said("sack"),
    "jail him, anarchy": said("jail", regime="anarchy"),
    "grudge 2 revolution": said("grudge", prestige={"revolution": 2}),
    "hand": said("hand"),
}
TARGETS = {
    "yes": said("yes", card=AURORA),
    "n": said("no", card=AURORA),
    "none": said("none"),
    "yours": said("yours"),
    "2": said("figures", card=BONANZA),
    "his orchard": said("figures", card=ORCHARD),
    "Bonanza 5 cubes, yes": said("figures", card=BONANZA, cubes=5, then=[said("legal")]),
    "add Cielo 4 cubes, yes": said("add", kind="enterprise", name="Cielo", cubes=4, then=[said("legal")]),
}
LINES = {
    ("done",): HIS_CARD,
    TABLE: MENU,
    (*TABLE, "done", "troop"): TARGETS,
    ("done", "enterprise"): {
        "none": card(none="none"),
        "none onl": card(none="none", only=True),
        "41 Cielo: ranch": card("enterprise", number=41, name="Cielo", enterprise_types=["ranch"]),
        "loyalty, #41": card(prestige={"loyalty": 1}, number=41),
        "outrage, slave revolt": card(prestige={"outrage": 1}, slave_revolt=True),
        "Cielo: 2 loyalty only": card(name="Cielo", prestige={"loyalty": 2}, only=True),
    },
    ("done", "99"): {
        "Cielo: troop, pax": card("troop", name="Cielo", regime=PAX),
        "99 Cielo: troop": card("troop", number=99, name="Cielo"),
    },
    ("done", "partner outrage", "during toppling"): {"2 command": card(during_toppling={"command": 2})},
    ("done", "black kills"): {"troop or partner": card(hits=["troop", "partner"])},
    ("done", "general outrage", "ability"): {"no, only": said("text", text="no, only"), "skip": said("skip")},
    ("regime anarchy", "done", "headline"): {"yes, bear": card(regime=PAX, trend="bear"), "no": card(none="no")},
    ("topple bull",): {"y": said("choice", choice="yes")},
    ("topple bull start",): {"-1": card(change=-1), "no change": card(none="no change")},
    ("topple bull start no change",): {"eleven": said("count", count=11)},
    ("done", "partner loyalty or command"): {
        "command": said("greater", greater="command"),
        "equal": said("equal"),
        "2 loyalty, 1 command": said("points", points={"loyalty": 2, "command": 1}),
    },
    ("dice", "done"): {"9": said("totals", totals=[9]), "7, 7": said("totals", totals=[7, 7])},
    (*TABLE, "headline bull, strife red blue, only"): {
        "green": said("colours", colours=["green"]),
        "red red none blue": said("colours", colours=["red", "red", "none", "blue"]),
    },
}
COMMANDS = {
    "back": said("back"),
    "<": said("back"),
    "undo": said("undo"),
    "undo 3": said("undo", steps=3),
    "undo to turn 5": said("undo", turn=5),
    "redo two": said("redo", steps=2),
    "Why?": said("why"),
    "table": said("table"),
    "l": said("log"),
    "odds": said("odds"),
    "pace": said("pace"),
    "?": said("help"),
    "exit": said("quit"),
}
