"""Joining the club, and signing in and out."""

from tests.server.club import PASSWORD, Visitor, member
from tests.server.harness import ok, refusal


def test_a_member_s_tables_follow_them_until_they_sign_out(server):
    ana = member(server)
    table = server.table("jambo", "me", "friend", owner_key=ana.key)
    phone = Visitor(server, ok(Visitor(server).post("/sign-in", name=ana.name, password=PASSWORD))["key"])
    assert [each["id"] for each in ok(phone.get("/tables"))["tables"]] == [table.id]
    assert ok(phone.get("/club"))["me"]["name"] == ana.name

    assert phone.post("/sign-out").status_code == 204
    assert refusal(phone.at(table.id).call("GET")) == (401, "bad-token")
    assert ana.at(table.id).look()["id"] == table.id


def test_a_name_is_taken_once(server):
    again = Visitor(server).post("/members", name=member(server).name.upper(), password=PASSWORD)
    assert refusal(again) == (409, "club-name-taken")
