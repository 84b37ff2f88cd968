"""What a reaction's clock shows."""

import karibu
from karibu.table import moves, opening, projection
from karibu.table.state import HOST, Seat, State


def test_after_a_restart_the_clock_shows_its_whole_time_even_before_the_server_has_noticed():
    players = [{"hand": ["parrot"]}, {"hand": ["guard"], "wares": {"tea": 1}}]
    game = karibu.from_position({"game": "jambo", "phase": "play", "players": players})
    state = State("jambo", [Seat(HOST), Seat(HOST)], reactions="timed", reaction_seconds=30, created_at=100)
    table = opening.open_table(state, game, {})
    moves.submit(table, HOST, ["play parrot"])

    def seconds_left(now, started_at):
        shown = projection.whole(table, HOST, projection.Look(), projection.Audience(), now, started_at)
        return shown["clock"]["seconds_left"]

    assert seconds_left(110, started_at=50) == 20
    assert seconds_left(500, started_at=499) == 30
