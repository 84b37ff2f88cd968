"""A member's data is handed over and deleted in every part of the club."""

import time

from sqlalchemy import select

from karibu.server.store import members, subscriptions
from karibu.server.store.schema import metadata
from tests.server.club import PASSWORD, Visitor, in_database, new_name, organiser, quick_member
from tests.server.harness import new_key, ok

# Others' results and ratings are worked out from these, which then hold an id that leads to nobody.
KEEP_THE_ID = {
    *("tables", "result_players", "rating_history", "ratings", "rivalries"),
    *("tournaments", "organiser_log"),
}


def holding(server, text):
    """The tables of the database in which some row holds the text."""

    def search(at):
        return {
            name for name, table in metadata.tables.items() if text in str(at.execute(select(table)).all())
        }

    return in_database(server, search)


def rated_game(host, rival):
    made = ok(host.post("/tables", game="jambo", seats=["me", "friend"], rated=True))
    ok(rival.at(made["id"]).post("/join", invite=made["invite"]))
    return host.at(made["id"])


def test_all_of_a_member_s_life_in_the_club_is_downloaded_and_then_deleted(server):
    guest, name, bo, olga = Visitor(server, new_key()), new_name(), quick_member(server), organiser(server)
    study = ok(guest.post("/studies", game="jambo"))["id"]
    ok(guest.post(f"/studies/{study}/title", title="My opening"))
    ana = Visitor(server, ok(guest.post("/members", name=name, password=PASSWORD))["key"], name)
    id = in_database(server, lambda at: members.named(at, name)).person_id
    over, running = rated_game(ana, bo), rated_game(ana, bo)
    ok(over.post(f"/seats/{over.look()['seat']}/resign"))
    ok(running.post("/chat", text="hello"))
    plan = {"game": "jambo", "system": "swiss", "starts_at": time.time() + 86400, "clock": {"bank": 60}}
    cup = ok(olga.post("/tournaments", name="Cup", **plan))["tournament"]["id"]
    ok(ana.call("PUT", f"/tournaments/{cup}/entry"))
    ok(ana.post("/challenges", name=bo.name, terms={"game": "jambo"}))
    ok(ana.post("/account/learnt", marks={"jambo/lessons/trade": "done"}))
    ok(ana.call("PUT", f"/account/blocks/{olga.name}"))
    ok(olga.patch(f"/organiser/members/{name}", muted=True, reason=f"{name} was rude"))
    device = subscriptions.Subscription(id, f"http://127.0.0.1:9/{id}", "secret", "secret", "it")
    in_database(server, lambda at: subscriptions.add(at, device, None, 1))

    data = ok(ana.get("/account/data"))
    assert [each["id"] for each in data["results"]] == [over.id]
    assert data["ratings"]["jambo"]["games"] == 1
    assert [each["id"] for each in data["tournaments"]] == [cup]
    assert [each["record"] for each in data["studies"]] == [ana.get(f"/studies/{study}/record").text]
    assert data["notices"] == [{"service": "127.0.0.1", "language": "it", "renewed_at": 1}]
    assert not [part for part, value in data.items() if not value]

    assert ana.post("/account/delete", password=PASSWORD).status_code == 204
    assert holding(server, name) == set()
    assert holding(server, id) <= KEEP_THE_ID
    assert bo.get(f"/studies/{study}").status_code == 404
    results = ok(bo.get(f"/members/{bo.name}/results"))["results"]
    places = [{seat["name"]: seat["place"] for seat in result["seats"]} for result in results]
    assert places == [{bo.name: 1, None: 2}] * 2
    assert bo.at(running.id).call("GET", "/record").is_success
    ok(olga.post(f"/tournaments/{cup}/end"))
