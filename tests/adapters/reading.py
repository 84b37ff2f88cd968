"""What each field should hold, worked out from a view as the manual describes it."""

from collections import defaultdict

from karibu.games.jambo.cards import CARD_NAMES as JAMBO_CARDS
from karibu.games.jambo.cards import WARE_NAMES
from karibu.games.jambo.notation import OPTION_NAMES
from karibu.games.jambo.steps import STEP_NAMES
from karibu.games.livingstone.pieces import CARDS_IN_BOX as LIVINGSTONE_CARDS
from karibu.games.livingstone.pieces import GEM_NAMES, STONE_NAMES
from karibu.games.registry import RULEBOOKS

UTILITIES = JAMBO_CARDS[-10:]
ONE_TO_SIX = range(1, 7)


def counts(things, names):
    if isinstance(things, dict):
        return [things.get(name, 0) for name in names]
    return [things.count(name) for name in names]


def as_rows(fields, prefix=""):
    return {
        prefix + name: value if isinstance(value, list) else [int(value)] for name, value in fields.items()
    }


def jambo(view):
    fields, pending = {}, defaultdict(list, view["pending"] or {})
    for later in (0, 1):
        seat = (view["seat"] + later) % 2
        player = view["players"][seat]
        own = {role: view[role] == seat for role in ("active", "to_move", "closer")}
        own |= {key: player[key] for key in ("gold", "stands", "hand_size")}
        own |= {key: counts(player[key], UTILITIES) for key in ("utilities", "used")}
        own["wares"] = counts(player["wares"], WARE_NAMES)
        own["known_hand"] = counts(view["known"]["hands"][seat], JAMBO_CARDS)
        fields |= as_rows(own, f"player{later}.")
    deck = view["known"]["deck"]
    table = {key: view[key] for key in ("over", "actions", "wise_men", "deck_size")} | {
        "hand": counts(view["players"][view["seat"]]["hand"], JAMBO_CARDS),
        "known_deck": [count for place in range(5) for count in counts(deck[place : place + 1], JAMBO_CARDS)],
        "phase": counts([view["phase"]], ["start", "draw", "play"]),
        "supply": counts(view["supply"], WARE_NAMES),
        "discard": counts(view["discard"], JAMBO_CARDS),
    }
    one_of = {"step": STEP_NAMES, "card": JAMBO_CARDS, "borrowed": UTILITIES}
    one_of |= {"ware": WARE_NAMES, "owed": OPTION_NAMES}
    many = {"cards": JAMBO_CARDS, "pool": JAMBO_CARDS, "used": UTILITIES, "wares": WARE_NAMES}
    choice = {key: counts([pending[key]], names) for key, names in one_of.items()}
    choice |= {key: counts(pending[key], names) for key, names in many.items()}
    choice |= {key: pending[key] or 0 for key in ("rival_knows", "cards_size")}
    choice["amount"] = pending["bid"] or pending["amount"] or 0
    return fields | as_rows(table) | as_rows(choice, "pending.")


def livingstone(view):
    rules, players, fields = RULEBOOKS["livingstone"].full_rules(view["rules"]), len(view["players"]), {}
    for later in range(5):
        seat = (view["seat"] + later) % players
        player, chest = view["players"][seat], view["known"]["chests"][seat]
        tents = [tent for tent in view["tents"] if tent["seat"] == seat]
        own = {"seated": True} | {role: view[role] == seat for role in ("active", "starter")}
        own |= {key: player[key] for key in ("passed", "last_die", "score", "money", "hand_size")} | {
            "chest_least": chest["least"],
            "chest_most": chest["most"],
            "tents_left": rules["tents"] - len(tents),
            "gems": counts(player["gems"], GEM_NAMES),
            "tents_at_boat": counts(
                [tent["row"] for tent in tents if tent["column"] == view["boat"]], ONE_TO_SIX
            ),
            "tents": counts([tent["row"] for tent in tents], ONE_TO_SIX),
        }
        rows = as_rows(own, f"player{later}.")
        fields |= rows if later < players else {name: [0] * len(row) for name, row in rows.items()}
    observer = view["players"][view["seat"]]
    table = {key: view[key] for key in ("over", "acted", "must_act", "boat_stays", "boat", "deck_size")} | {
        "hand": counts(observer["hand"], LIVINGSTONE_CARDS),
        "coins": observer["coins"],
        "donated": observer["donated"],
        "columns_left": len(rules["tent_prices"]) - view["boat"],
        "tent_price": rules["tent_prices"][view["boat"] - 1],
        "boxed": len(view["boxed"]),
        "dice": counts(view["dice"], ONE_TO_SIX),
        "bag": counts(view["bag"], STONE_NAMES),
        "aside": counts(view["aside"], STONE_NAMES),
        "discard": counts(view["discard"], LIVINGSTONE_CARDS),
    }
    return fields | as_rows(table)


READERS = {"jambo": jambo, "livingstone": livingstone}
