"""An observation says what the view says, and no more; each legal move has its action; version 1 stays."""

import json
from pathlib import Path

import numpy as np
import pytest

import karibu
from karibu.adapters.core.codec import codec_of
from karibu.adapters.core.episode import MOST_TURNS, Episode
from karibu.adapters.spaces import Spaces, array_of
from karibu.games.registry import RULEBOOKS
from karibu.lab.arena import referee
from tests.adapters.reading import READERS
from tests.engine.subjects import decisions

ROOT = Path(__file__).parents[2]


def episode_of(game):
    return Episode(codec_of(game.name), game, 1)


def fields_of(spaces, observation):
    row = observation.tolist()
    return {name: row[place] for name, place in spaces.fields.items()}


@pytest.mark.parametrize(("name", "games"), [("jambo", 16), ("livingstone", 8)])
def test_each_field_of_an_observation_can_be_read_off_the_view(name, games):
    spaces, lit = Spaces(name), set()
    for game in decisions(name, games):
        seat = game.move_count % game.players
        fields = fields_of(spaces, array_of(episode_of(game).observation(seat), np.int16))
        assert fields == READERS[name](game.view(seat))
        lit |= {field.partition(".")[2] or field for field, numbers in fields.items() if any(numbers)}
    assert lit == {field.partition(".")[2] or field for field in spaces.fields}


@pytest.mark.parametrize("name", RULEBOOKS)
def test_a_view_alone_gives_the_same_observation_and_mask(name):
    spaces = Spaces(name)
    for game in decisions(name, 4, most_moves=150):
        for seat in range(game.players):
            view, episode = game.view(seat), episode_of(game)
            assert spaces.observation(view).tobytes() == bytes(episode.observation(seat))
            assert spaces.action_mask(view).tobytes() == bytes(episode.mask(seat))


@pytest.mark.parametrize("name", RULEBOOKS)
def test_the_legal_actions_are_the_legal_moves(name):
    spaces = Spaces(name)
    for game in decisions(name, 30):
        offered = [spaces.moves[action] for action in episode_of(game).legal_actions()]
        too_large = [move for move in game.legal_moves() if move not in offered]
        assert set(offered) <= set(game.legal_moves())
        assert all(int(move.split()[1]) > 255 for move in too_large)


def test_amounts_stop_at_255_and_entries_at_the_largest():
    position = karibu.new_game("livingstone", seed=1).position()
    position["players"][0]["coins"] = 40_000
    del position["known"]
    game, spaces = karibu.from_position(position), Spaces("livingstone")
    assert spaces.moves[episode_of(game).legal_actions()[-1]] == "donate 255"
    assert fields_of(spaces, spaces.observation(game.view(0)))["coins"] == [spaces.largest]


@pytest.mark.parametrize("name", RULEBOOKS)
def test_version_1_is_as_it_was_promised(name):
    sample = json.loads((Path(__file__).parent / "samples" / f"spaces-1-{name}.json").read_text("utf-8"))
    spaces = Spaces(name)
    assert spaces.version == 1
    assert list(spaces.moves) == sample["moves"]
    assert {field: [place.start, place.stop] for field, place in spaces.fields.items()} == sample["fields"]
    assert spaces.observation(sample["view"]).tolist() == sample["observation"]


@pytest.mark.parametrize("name", RULEBOOKS)
def test_the_manual_names_every_field(name):
    manual = (ROOT / "docs" / "adapters.md").read_text(encoding="utf-8")
    fields = {
        field.partition(".")[2] if field.startswith("player") else field for field in Spaces(name).fields
    }
    assert [field for field in sorted(fields) if f"`{field}`" not in manual] == []


def test_a_spectators_view_or_another_games_is_refused():
    for view in (karibu.new_game("jambo").view(None), karibu.new_game("livingstone").view(0)):
        with pytest.raises(karibu.InvalidInput, match=r"not a seat.s view of jambo"):
            Spaces("jambo").observation(view)


def test_games_are_stopped_when_the_arena_stops_them():
    assert MOST_TURNS == referee.MOST_TURNS
