"""Hosts, origins, headers and limits."""

import errno
import json
import socket
from contextlib import closing
from http.client import HTTPConnection

import ifaddr
import pytest
from websockets.exceptions import InvalidStatus

from karibu.server import run
from karibu.server.http import address
from karibu.server.http.middleware import client_name
from karibu.server.http.protocol import HEAD_BYTES
from karibu.server.refusal import CannotStart
from karibu.server.settings import Settings
from tests.server.harness import eventually, ok, refusal

TABLE = {"game": "jambo", "seats": ["me", "me"]}
JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    "host", ["evil.example", "localhost.evil.example", "127.0.0.1.example:80", "a; b", ""]
)
def test_a_name_that_is_not_the_server_s_is_refused(server, host):
    for path in ("/", "/api/health"):
        answer = server.http.get(path, headers={"Host": host})
        assert refusal(answer) == (403, "foreign-host")
        assert f"“{host}”" in answer.json()["message"]


@pytest.mark.parametrize("host", ["localhost:1", "LOCALHOST", "127.0.0.1", "[::1]:8642"])
def test_localhost_and_bare_addresses_are_served(server, host):
    ok(server.http.get("/api/health", headers={"Host": host}))


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
def test_another_site_can_use_neither_routes_nor_sockets(server, origin):
    assert refusal(server.http.post("/api/tables", json=TABLE, headers={"Origin": origin})) == (
        403,
        "foreign-origin",
    )
    with pytest.raises(InvalidStatus, match="403"), server.table("jambo", "me", "me").socket(origin=origin):
        pass


def test_the_server_s_own_page_may(server):
    ok(server.http.post("/api/tables", json=TABLE, headers={"Origin": server.url}))
    with server.table("jambo", "me", "me").socket(origin=server.url) as live:
        assert live.next()["version"] == 0


def test_the_public_url_is_a_name_of_the_server_and_starts_links(serve):
    server = serve("--public-url", "https://Games.example.org:443/")
    for host in ("games.example.org", "127.0.0.1"):
        headers = {"Host": host, "Origin": "https://games.example.org"}
        about = ok(server.http.get("/api/server", headers=headers))
        assert (about["url"], about["reach"]) == ("https://games.example.org", "public")


def test_links_of_a_server_on_loopback_work_on_this_device_only(server):
    about = ok(server.http.get("/api/server"))
    assert (about["url"], about["reach"]) == (server.url, "device")


def test_links_of_an_open_server_use_its_address_on_the_network(monkeypatch):
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth0", "169.254.3.4"),
        ("wlan0", "10.0.0.7"),
    ]
    monkeypatch.setattr(address, "_own_addresses", lambda: adapters)
    settings = Settings(database="", host="0.0.0.0")
    assert address.for_friends(settings, "http://localhost:8642/") == ("http://10.0.0.7:8642", "network")
    assert address.for_friends(settings, "http://attic.local:80/") == ("http://attic.local", "network")
    del adapters[1:]
    assert address.for_friends(settings, "http://localhost:8642/") == ("http://localhost:8642", "device")


def test_every_answer_has_a_strict_policy_and_the_api_s_are_not_cached(server):
    for path in ("/", "/docs", "/api/health", "/api/nothing"):
        headers = server.http.get(path).headers
        assert "default-src 'none'" in headers["content-security-policy"]
        assert "unsafe" not in headers["content-security-policy"]
        assert (headers.get("cache-control") == "no-store") == path.startswith("/api")


def test_unknown_routes_and_methods_are_errors_like_any_other(server):
    assert refusal(server.http.get("/api/nothing")) == (404, "no-such-route")
    assert refusal(server.http.put("/api/health")) == (405, "wrong-method")
    assert refusal(server.http.get("/api/tables/%00")) == (404, "no-such-table")


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"\xff", b"[" * 100_000, b"9" * 9_000, b'{"game": "\\ud800", "seats": ["me", "me"]}'],
    ids=lambda body: ascii(body[:12]),
)
def test_a_body_that_makes_no_sense_is_a_422(server, body):
    assert refusal(server.http.post("/api/tables", content=body, headers=JSON))[0] == 422


@pytest.mark.parametrize(
    "value", ["NaN", "1e999", '"\\ud800"', '{"\\ud800": 1}', "9" * 4000], ids=lambda v: v[:12]
)
def test_an_odd_value_anywhere_is_a_422(server, value):
    me = server.table("jambo", "me", "friend")
    start = '{"game": "jambo", "seats": ["me", "me"], '
    for path, body in [
        *(("", f'{start}"{field}": {value}}}') for field in ("rules", "record", "position", "away_seconds")),
        ("", f'{start}"rules": {{"actions": {value}}}}}'),
        ("", f'{start}"position": {{"game": "jambo", "players": [{{"hand": [{value}]}}, {{}}]}}}}'),
        (f"/{me.id}/chat", f'{{"text": {value}}}'),
    ]:
        headers = {**JSON, "Authorization": f"Bearer {me.token}"}
        assert refusal(server.http.post(f"/api/tables{path}", content=body, headers=headers))[0] == 422


def test_a_large_body_is_refused_whether_or_not_it_says_its_size(server):
    me = server.table("jambo", "me", "me")
    assert refusal(me.tries("x" * 20_000)) == (413, "body-too-large")
    chunks = (b" " * 100_000 for _ in range(11))
    assert refusal(server.http.post("/api/tables", content=chunks, headers=JSON)) == (413, "body-too-large")


def test_headers_without_end_are_cut_off(server):
    with socket.create_connection(("127.0.0.1", server.http.base_url.port), timeout=20) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nCookie: ".ljust(HEAD_BYTES + 1, b"x"))
        assert connection.recv(12) == b"HTTP/1.1 400"


def test_tables_and_chat_are_limited_for_each_client(serve):
    server = serve(tables_per_hour=2, chat_lines_per_minute=1)
    ana, ben = server.friends("jambo")
    server.table("jambo", "me", "me")
    answer = server.http.post("/api/tables", json=TABLE)
    assert refusal(answer) == (429, "too-many-tables")
    assert 0 < int(answer.headers["retry-after"]) <= 1800
    # A proxy on the same machine says who its client is.
    ok(server.http.post("/api/tables", json=TABLE, headers={"X-Forwarded-For": "192.0.2.1"}))
    assert [person.post("/chat", text="Hi").status_code for person in (ana, ana, ben)] == [200, 429, 200]


def test_a_proxy_on_ipv4_is_believed_by_a_server_that_listens_on_ipv6_too(serve):
    server = serve("--host", "::", tables_per_hour=1)
    url = f"http://127.0.0.1:{server.http.base_url.port}/api/tables"
    clients = ("192.0.2.1", "192.0.2.2", "192.0.2.1")
    answers = [server.http.post(url, json=TABLE, headers={"X-Forwarded-For": client}) for client in clients]
    assert [answer.status_code for answer in answers] == [201, 201, 429]


def test_costly_requests_have_an_allowance_of_their_own(serve):
    server = serve(costly_requests_per_ten_seconds=2)
    begin = {"game": "jambo", "names": [None, None], "seat": 0}
    answers = [server.http.post("/api/cardboard", json=begin) for _ in range(20)]
    assert answers[0].is_success
    assert (429, "too-many-requests") in [refusal(answer) for answer in answers if answer.is_error]
    assert server.http.get("/api/health").is_success


@pytest.mark.slow
def test_requests_are_limited_and_the_allowance_comes_back(serve):
    server = serve(requests_per_ten_seconds=10)
    assert 429 in [server.http.get("/api/health").status_code for _ in range(40)]
    eventually(lambda: server.http.get("/api/health").is_success)


def test_sockets_are_limited_but_spectators_cannot_shut_a_player_out(serve):
    server = serve(sockets_per_table=1, sockets_per_client=2)
    me = server.table("jambo", "me", "me")

    def first_message(person):
        with person.socket() as live:
            return live.next()

    with me.spectator.socket() as spectator:
        spectator.next()
        assert first_message(me.spectator)["code"] == "server-too-many-sockets"
        eventually(lambda: first_message(me)["type"] == "table")
        spectator.until(lambda table: not table["seats"][0]["connected"])
        with me.socket() as mine:
            mine.next()
            assert refusal(me.call("GET", wait=1)) == (429, "too-many-sockets")


@pytest.mark.slow
def test_no_new_table_gets_bots_while_their_queue_is_full(serve):
    server = serve(bot_queue=1)
    endless = {"game": "jambo", "seats": ["bot:random", "bot:random"], "rules": {"goal_gold": 250}}
    ok(server.http.post("/api/tables", json=endless))
    eventually(lambda: server.http.post("/api/tables", json=endless).status_code == 429)
    assert server.table("jambo", "bot:random", "me").look(wait=20)["my_turn"]


def test_an_uptime_monitor_may_ask_for_the_head_alone(server):
    assert server.http.head("/api/health").status_code == 200


def test_a_request_that_offers_http2_keeps_its_body_and_its_connection(server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
    with closing(HTTPConnection("127.0.0.1", server.http.base_url.port, timeout=20)) as connection:
        for spaces in (0, 300_000, 0):
            connection.request("POST", "/api/tables", " " * spaces + json.dumps(TABLE), JSON | offer)
            answer = connection.getresponse()
            assert (answer.status, "id" in json.load(answer)) == (201, True)


def test_a_reserved_port_does_not_end_the_search_for_a_free_one(monkeypatch):
    create_server = socket.create_server

    def as_on_windows(place, **options):
        if place[1] == 8642:
            raise PermissionError(errno.EACCES, "forbidden by its access permissions")
        return create_server(place, **options)

    monkeypatch.setattr(socket, "create_server", as_on_windows)
    with run._listen("127.0.0.1", [8642, 0]) as listener:
        assert listener.getsockname()[1] != 8642
    with pytest.raises(CannotStart, match="forbidden"):
        run._listen("127.0.0.1", [8642])


def test_a_virtual_adapter_on_windows_is_known_by_its_readable_name(monkeypatch):
    adapters = [
        ifaddr.Adapter(
            "{5B0A}", "VirtualBox Host-Only Ethernet Adapter", [ifaddr.IP("192.168.56.1", 24, "")]
        ),
        ifaddr.Adapter("{77C1}", "Intel(R) Wi-Fi 6 AX201", [ifaddr.IP("192.168.68.4", 24, "")]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    link, _ = address.for_friends(Settings(database="", host="0.0.0.0"), "http://localhost:8642/")
    assert link == "http://192.168.68.4:8642"


def test_a_household_on_ipv6_is_one_client():
    assert client_name("2001:db8::1") == client_name("2001:db8::ffff:2") != client_name("2001:db8:0:1::1")
    assert client_name("::ffff:192.0.2.1") == "192.0.2.1"
