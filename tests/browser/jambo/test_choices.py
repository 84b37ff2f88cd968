"""Every choice of every card is made by touching the thing itself, and sends the moves that it says."""

import re
from importlib.resources import files

import pytest

import karibu
from karibu.games.starting import guide
from tests.browser.checks import assert_fits, settled
from tests.browser.jambo.hands import assert_in_sight, button, commit, position, press, touch

DECK = {"deck": ["ape", "lion", "tea+tea+tea", "well", "guard", "snake", "mask"]}
THEIR_TURN = {"active": 1}

# For each: a position, what the player does (`place:piece` is touched, the rest are buttons), and the moves.
CASES = {
    "draw": (
        position(table=DECK),
        "Draw from the deck of 110 > Discard > Draw a card > Keep > End turn, +1 gold",
        "draw, discard, draw, keep, end",
    ),
    "trade": (
        position(hand=["tea+tea+tea"] * 2 + ["small-stand", "wise-man"], wares={"salt": 3}),
        "hand:tea+tea+tea > Buy for 3 + 2 fee > hand:wise-man > Play the Wise Man"
        " > hand:tea+tea+tea > Sell for 12 > hand:small-stand > Build for 6 > End turn",
        "buy tea+tea+tea, play wise-man, sell tea+tea+tea, play small-stand, end",
    ),
    "guard": (
        position("play cheetah", hand=["guard"], rival={"hand": ["cheetah"]}, table=THEIR_TURN),
        "Play the Guard",
        "play guard",
    ),
    "rain-maker": (
        position("buy all-six", hand=["rain-maker"], rival={"hand": ["all-six"]}, table=THEIR_TURN),
        "hand:rain-maker > Play the Rain Maker",
        "play rain-maker",
    ),
    "cheetah": (
        position("play cheetah", hand=["guard"], rival={"hand": ["cheetah"]}, table=THEIR_TURN),
        "Let it happen > Give 2 gold",
        "pass, choose pay",
    ),
    "shaman": (
        position(hand=["shaman"], wares={"tea": 2, "silk": 1}),
        "hand:shaman > Play the Shaman > stand:tea > Give all your tea > supply:salt > Take salt",
        "play shaman, give tea, take salt",
    ),
    "psychic": (
        position("play psychic", hand=["psychic"], table=DECK),
        "mat:ape > mat:well > Take Well",
        "take well",
    ),
    "tribal-elder": (
        position("play tribal-elder", hand=["tribal-elder"]),
        "Fill my hand to 5",
        "choose draw",
    ),
    "their-tribal-elder": (
        position(
            "play tribal-elder",
            "choose discard",
            hand=["well", "well", "ape", "lion", "boat"],
            rival={"hand": ["tribal-elder"]},
            table=THEIR_TURN,
        ),
        "hand:well > hand:well > Discard 2 cards",
        "discard well, discard well",
    ),
    "portuguese": (
        position("play portuguese", hand=["portuguese"], wares={"tea": 2, "silk": 2}),
        "stand:tea > stand:silk > stand:tea > Sell 3 for 6 gold",
        "give tea, give silk, give tea, done",
    ),
    "basket-maker": (
        position("play basket-maker", hand=["basket-maker"], wares={"silk": 4}),
        "supply:tea > Take tea > mat:tea > mat:tea > Store 2 wares for 2 gold",
        "take tea, store tea, store tea",
    ),
    "storing-nothing": (
        position("play basket-maker", "take tea", hand=["basket-maker"], wares={"silk": 5}),
        "Store nothing",
        "done",
    ),
    "traveling-merchant": (
        position("play traveling-merchant", hand=["traveling-merchant"]),
        "supply:tea > supply:tea > Start the auction > Bid more > Bid more > Bid less > Bid 2",
        "take tea, take tea, bid 2",
    ),
    "arabian-merchant": (
        position("play arabian-merchant", "bid 1", "bid 4", hand=["arabian-merchant"], table=DECK),
        "mat:lion > Pass",
        "pass",
    ),
    "dancer": (
        position("play dancer", hand=["dancer", "silk+tea+tea", "tea+tea+tea"], wares={"salt": 3, "tea": 1}),
        "hand:silk+tea+tea > Discard Silk+Tea+Tea > stand:salt > stand:tea > stand:salt > Sell 3 for 11 gold",
        "discard silk+tea+tea, give salt, give tea, give salt",
    ),
    "carrier": (
        position("play carrier", hand=["carrier"]),
        "Take 2 wares > supply:silk > Take silk",
        "choose wares, take silk",
    ),
    "drummer": (
        position("play drummer", hand=["drummer"], table={"discard": ["ape", "boat", "well"]}),
        "mat:well > Take Well",
        "take well",
    ),
    "crocodile": (
        position("play crocodile", hand=["crocodile"], rival={"utilities": ["well", "leopard-statue"]}),
        "their-utilities:leopard-statue > Take Leopard Statue > Use the Leopard Statue"
        " > supply:tea > Take tea",
        "take leopard-statue, use leopard-statue, take tea",
    ),
    "crocodile-with-mask": (
        position("play crocodile", hand=["crocodile"], rival={"utilities": ["mask"]}),
        "Take Mask > Discard it unused",
        "take mask, done",
    ),
    "parrot": (
        position("play parrot", hand=["parrot"], wares={"tea": 1}, rival={"wares": {"tea": 1, "salt": 1}}),
        "their-stand:tea > Take tea",
        "take tea",
    ),
    "hyena": (
        position("play hyena", "pass", hand=["hyena", "boat"], rival={"hand": ["ape", "all-six"]}),
        "mat:all-six > Take All Six > hand:boat > Give Boat",
        "take all-six, give boat",
    ),
    "snake": (
        position("play snake", hand=["snake"], utilities=["well", "boat", "drums"]),
        "utilities:well > utilities:drums > Scrap 2 utilities",
        "scrap well, scrap drums",
    ),
    "elephant": (
        position("play elephant", hand=["elephant"], wares={"tea": 5}, rival={"wares": {"salt": 5}}),
        "mat:salt > Take salt",
        "take salt",
    ),
    "ape": (
        position("play ape", "pass", hand=["ape", *["crocodile"] * 5], rival={"hand": ["small-stand"] * 5}),
        "mat:small-stand > Take Small Stand",
        "take small-stand",
    ),
    "lion": (
        position(
            "play lion", hand=["lion"], utilities=["well"], used=["well"], rival={"utilities": ["boat"]}
        ),
        "mat:well > Take Well",
        "take well",
    ),
    "fourth-utility": (
        position(hand=["kettle"], utilities=["well", "boat", "drums"]),
        "hand:kettle > Lay out the Kettle > utilities:boat > Scrap the Boat > utilities:well > Use the Well",
        "play kettle, scrap boat, use well",
    ),
    "drums": (
        position("use drums", utilities=["drums"], wares={"tea": 1, "salt": 1}),
        "stand:salt > Give salt",
        "give salt",
    ),
    "throne": (
        position(
            "use throne",
            utilities=["throne"],
            wares={"tea": 1, "salt": 1},
            rival={"wares": {"silk": 1, "tea": 1}},
        ),
        "their-stand:silk > Take silk > stand:tea > Give tea",
        "take silk, give tea",
    ),
    "boat": (
        position("use boat", utilities=["boat"], hand=["ape", "lion"]),
        "hand:lion > Discard Lion > supply:fruit > supply:hides > Take hides",
        "discard lion, take hides",
    ),
    "scale": (position("use scale", utilities=["scale"], table=DECK), "mat:lion > Take Lion", "take lion"),
    "mask": (
        position("use mask", utilities=["mask"], hand=["ape", "lion"], table={"discard": ["guard"]}),
        "hand:ape > Discard Ape > Draw a card",
        "discard ape, draw",
    ),
    "supplies": (
        position("use supplies", utilities=["supplies"] * 2, hand=["boat"], table=DECK),
        "Pay 1 gold > utilities:supplies > Use the Supplies > hand:boat > Discard Boat",
        "choose pay, use supplies, discard boat",
    ),
    "kettle": (
        position("use kettle", utilities=["kettle"] * 2, hand=["boat", "drums", "throne"], table=DECK),
        "hand:boat > Discard Boat > utilities:kettle > Use the Kettle"
        " > hand:drums > hand:ape > Discard 2 cards",
        "discard boat, done, use kettle, discard drums, discard ape",
    ),
    "weapons": (
        position("use weapons", utilities=["weapons"], hand=["ape", "lion"]),
        "hand:ape > Discard it for 2 gold",
        "discard ape",
    ),
}
SCREEN_OF = {name: ("desktop", "phone")[number % 2] for number, name in enumerate(CASES)}


@pytest.mark.parametrize("name", CASES)
def test_a_choice_is_made_by_touch(open_table, name):
    start, doings, moves = CASES[name]
    page, seat = open_table("jambo", "me", "bot:random", position=start, screen=SCREEN_OF[name])
    page.emulate_media(reduced_motion="reduce")
    for doing in doings.split(" > "):
        settled(page)
        assert_in_sight(page)
        if ":" in doing:
            touch(page, *doing.split(":"))
        elif doing in ("Bid more", "Bid less"):
            press(button(page, doing))
        else:
            commit(button(page, doing))
    settled(page)
    assert_fits(page)

    game = karibu.from_position(start)
    for move in moves.split(", "):
        game.play(move)
    expected = game.events(0)
    assert expected
    assert seat.look(since=0)["events"][: len(expected)] == expected


def test_the_cases_reach_every_prompt():
    reached = set()
    for start, _, moves in CASES.values():
        game = karibu.from_position(start)
        for move in moves.split(", "):
            reached.add(guide(game.view(0))["prompt"])
            game.play(move)
    catalogue = files("karibu").joinpath("text/en/jambo.ftl").read_text(encoding="utf-8")
    assert reached - {None} == set(re.findall(r"^jambo-prompt-\S+", catalogue, re.MULTILINE))
