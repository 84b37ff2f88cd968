import json

import pytest
from websockets.exceptions import ConnectionClosed

import karibu
from tests.server.harness import Person, ok, play_out


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.next()
    return closed.value.rcvd.code


def test_every_watcher_is_pushed_their_own_view_of_a_move(server):
    ana, ben = server.friends("jambo")
    with ana.socket() as hers, ben.socket() as his, ana.spectator.socket() as theirs:
        ana.plays("draw")
        for person, socket in ((ana, hers), (ben, his), (ana.spectator, theirs)):
            assert socket.until(lambda table: table["version"] == 1)["view"] == person.look()["view"]


def test_pushed_frames_add_up_to_the_whole_game(server):
    me = server.table("livingstone", "me", "bot:random", "bot:random")
    with me.socket(since=0, frames=True) as socket:
        socket.next()
        play_out([me], karibu.bot("random", seed=1).choose)
        socket.until(lambda table: table["status"] == "over")
    game = karibu.replay(me.call("GET", "/record").text)
    frames = [frame for table in socket.heard for frame in table["frames"]]
    assert [frame["view"] for frame in frames] == [game.at(n + 1).view(0) for n in range(game.move_count)]
    assert [frame["mover"] for frame in frames] == [seat for seat, _ in game.history()]
    assert [event for frame in frames for event in frame["events"]] == game.events(0)
    assert [event for table in socket.heard for event in table["events"]] == game.events(0)


def test_a_socket_catches_up_from_the_version_that_it_names(server):
    ana, ben = server.friends("jambo")
    ana.plays("draw", "keep", "end")
    with ben.socket(since=1, frames=True) as socket:
        assert [frame["move_count"] for frame in socket.next()["frames"]] == [2, 3]


def test_presence_and_chat_are_pushed_and_leave_the_version_alone(server):
    ana, ben = server.friends("jambo")
    with ana.socket() as socket:
        assert [seat["connected"] for seat in socket.next()["seats"]] == [True, False]
        with ben.socket(), ben.spectator.socket():
            socket.until(lambda table: table["seats"][1]["connected"] and table["spectators"] == 1)
        socket.until(lambda table: not table["seats"][1]["connected"] and table["spectators"] == 0)
        ok(ben.post("/chat", text="<b>Jambo!</b>"))
        assert [(line["seat"], line["text"]) for line in socket.next()["chat"]] == [(1, "<b>Jambo!</b>")]
    assert {table["version"] for table in socket.heard} == {0}


def test_a_second_hello_changes_seat_and_a_ping_is_answered(server):
    me = server.table("jambo", "me", "me")
    with me.socket() as socket:
        assert socket.next()["seat"] == 0
        socket.connection.send(json.dumps({"token": me.token, "seat": 1}))
        assert socket.next()["seat"] == 1
        socket.connection.send(json.dumps({"type": "ping"}))
        assert socket.next() == {"type": "pong"}


def test_a_socket_that_may_not_look_is_told_why_and_closed(server):
    ana, _ = server.friends("jambo")
    for person, hello, code in [
        (ana.using("wrong"), {}, 4401),
        (ana, {"seat": 1}, 4403),
        (Person(server, "nowhere"), {}, 4404),
        (ana, {"since": "yesterday"}, 4422),
    ]:
        with person.socket(**hello) as socket:
            assert socket.next()["type"] == "error"
            assert closing_code(socket) == code


def test_a_socket_is_closed_when_its_seat_is_freed_or_its_table_erased(server):
    ana, ben = server.friends("jambo")
    with ana.socket() as hers, ben.socket() as his:
        hers.next(), his.next()
        ok(ana.call("DELETE", "/seats/1"))
        assert his.until(lambda message: message["type"] == "error")["code"] == "server-bad-token"
        ana.call("DELETE")
        assert hers.until(lambda message: message["type"] == "error")["code"] == "server-no-such-table"


@pytest.mark.parametrize(
    ("message", "code"), [("{", 4422), (b"\xff", 4422), ("[" * 900, 4422), ("x" * 2000, 1009)]
)
def test_a_bad_message_closes_the_socket(server, message, code):
    with server.table("jambo", "me", "me").socket() as socket:
        socket.next()
        socket.connection.send(message)
        if code != 1009:
            assert socket.next()["type"] == "error"
        assert closing_code(socket) == code
