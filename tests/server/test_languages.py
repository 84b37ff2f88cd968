"""The server words a refusal in the asker's language, and its code stays the same."""

import pytest


@pytest.mark.slow
def test_each_asker_is_answered_in_their_own_language(serve):
    http = serve().http
    for accepted, message in [
        ("es-MX,es;q=0.9,en;q=0.8", "Esa mesa no existe."),
        ("de, en;q=0.5, it;q=0.7", "Questo tavolo non esiste."),
        ("es;q=0, de", "There is no such table."),
        ("", "There is no such table."),
    ]:
        refused = http.get("/api/tables/nowhere", headers={"Accept-Language": accepted}).json()
        assert refused["code"] == "server-no-such-table"
        assert refused["message"].startswith(message)


@pytest.mark.parametrize(
    ("language", "message"), [("es", "No tienes el Loro"), ("it", "Non hai in mano il Pap")]
)
def test_the_engines_reason_is_worded_too(serve, language, message):
    server = serve()
    position = {"game": "jambo", "players": [{"hand": []}, {"hand": []}]}
    player = server.table("jambo", "me", "bot:random", position=position)
    server.http.headers["Accept-Language"] = language
    assert player.tries("play parrot").json()["message"].startswith(message)
