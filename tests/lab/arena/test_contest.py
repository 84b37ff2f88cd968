"""Who plays which deal from which seat, and how bots are named."""

from collections import Counter
from itertools import permutations

import pytest

from karibu import InvalidInput
from karibu.bots import LEVELS
from karibu.lab.arena.contest import MOST_GAMES
from karibu.lab.arena.entrant import entrant
from tests.lab.arena.contests import ROGUES, contest, rogue


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_every_bot_plays_every_deal_from_every_seat(players):
    plan = contest("livingstone", *LEVELS[:players], games=players * 30)
    places = Counter(
        (plan.dealt(number).record(), seat, place)
        for number in range(plan.games)
        for seat, place in enumerate(plan.seating(number))
    )
    assert len(places) == 30 * players * players
    assert len({deal for deal, _, _ in places}) == 30


def test_every_bot_follows_every_other_as_often():
    plan = contest("livingstone", *["random"] * 4, games=24)
    seatings = [plan.seating(number) for number in range(24)]
    pairs = Counter((seating[seat - 1], seating[seat]) for seating in seatings for seat in range(4))
    assert (len(pairs), set(pairs.values())) == (12, {8})


@pytest.mark.parametrize(
    "bots",
    ["casual Casual", "casual casual casual casual", "casual novice casual novice", "casual casual novice"],
)
def test_no_game_is_played_twice_and_only_a_repeat_is_dealt_afresh(bots):
    plan = contest("livingstone", *bots.split(), games=MOST_GAMES)
    numbers, kinds = [*range(240), *range(MOST_GAMES - 240, MOST_GAMES)], bots.lower().split()
    games = [(plan.deal_of(n), tuple(kinds[place] for place in plan.seating(n))) for n in numbers]
    assert len(set(games)) == len(games)
    assert all(0 <= deal < MOST_GAMES for deal, _ in games)
    for deal in {deal for deal, _ in games[:240]}:
        seatings = [seating for each, seating in games if each == deal]
        assert set(seatings) == {seatings[0][turn:] + seatings[0][:turn] for turn in range(len(kinds))}


@pytest.mark.parametrize(("game", "players", "games"), [("jambo", None, 120), ("livingstone", 3, 120)])
def test_a_round_robin_plays_every_seating_equally_often(game, players, games):
    plan = contest(game, *LEVELS[:5], games=None, players=players)
    seatings = Counter(plan.seating(number) for number in range(plan.games))
    assert plan.games == games
    assert set(seatings) == set(permutations(range(5), plan.players))
    assert len(set(seatings.values())) == 1


def test_the_usual_number_of_games_is_whole_rounds():
    assert contest("jambo", *["random"] * 7, games=None).games == 3 * 42


def test_no_seed_is_negative_or_shared():
    plans = [contest("jambo", "random", "novice", games=200, seed=seed) for seed in (0, 1)]
    deals = [plan.deal_seed(number) for plan in plans for number in range(0, 200, 2)]
    bots = [plan.bot_seed(number, seat) for plan in plans for number in range(200) for seat in (0, 1)]
    assert len({*deals, *bots}) == len(deals) + len(bots)
    assert min(deals) == 0


def test_a_bots_own_budget_replaces_the_one_for_all():
    assert entrant("Casual", seconds=2).budget == {"seconds": 2}
    own = entrant(f"master:iterations=200,weights={ROGUES}", seconds=2)
    assert (own.kind, own.budget, own.options) == ("master", {}, {"iterations": 200, "weights": ROGUES})


def test_a_files_path_may_hold_a_colon(tmp_path):
    (tmp_path / "a:b.py").write_text("pass")
    named = entrant(f"{tmp_path}/a:b.py:Bot:depth=3")
    assert (named.kind, named.source.text, named.options) == ("Bot", b"pass", {"depth": 3})


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("wizard", "There is no bot “wizard”"),
        ("", "There is no bot"),
        ("casual:depth=3", "no option “depth”"),
        ("casual:seconds=soon", "seconds must be a number above 0"),
        ("casual:seconds=nan", "seconds must be a number above 0"),
        ("casual:iterations=1.5", "iterations must be a whole number"),
        ("casual:seconds=1,iterations=5", "not both"),
        ("casual:seconds=1:seconds=2", "gives seconds twice"),
        ("casual:weights=nowhere.npz", "There is no file “nowhere.npz”"),
        ("casual:0.05", "names no bot"),
        ("bot.py", "names no bot"),
        ("cmd: ", "names no program"),
        ("cmd:bot 'open", "names no program"),
        (":Bot", "names no bot"),
        ("nowhere.py:Bot", "There is no file “nowhere.py”"),
        pytest.param(rogue("First:a=" + "1" * 2000), "too long", id="long"),
    ],
)
def test_a_bad_name_is_refused(name, cause):
    with pytest.raises(InvalidInput, match=cause):
        entrant(name)


@pytest.mark.parametrize(
    ("bots", "options", "cause"),
    [
        (1, {}, "2 to 16 bots, not 1"),
        (17, {}, "2 to 16 bots, not 17"),
        (3, {"games": 5}, "at least 6"),
        (3, {"players": 3}, "--players must be"),
        (2, {"games": 0}, "--games must be"),
        (2, {"seed": -1}, "--seed must be a whole number from 0"),
        (2, {"timeout": float("nan")}, "--timeout must be"),
        (2, {"iterations": 0}, "iterations must be"),
    ],
)
def test_a_bad_contest_is_refused(bots, options, cause):
    with pytest.raises(InvalidInput, match=cause):
        contest("jambo", *["random"] * bots, **options)
