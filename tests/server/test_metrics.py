"""Metrics count what the server does, and only the operator can reach them."""

import re
import socket
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from karibu.server.settings import metrics_address
from tests.server.harness import refusal

MOVES = "POST /api/tables/{id}/moves"


def test_metrics_are_on_their_own_port_and_name_no_table(serve):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = serve("--metrics", str(port))
    me = server.table("jambo", "me", "me")
    me.plays("draw", "keep")
    assert me.tries("fly").status_code == 422
    assert refusal(server.http.get("/api/metrics")) == (404, "no-such-route")
    assert "karibu_" not in server.http.get("/metrics").text
    with me.socket() as watching:
        watching.next()
        text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False).text

    families = list(text_string_to_metric_families(text))
    found = {(each.name, *each.labels.values()): each.value for family in families for each in family.samples}
    expected = {
        ("karibu_requests_total", MOVES, "200"): 2,
        ("karibu_requests_total", MOVES, "422"): 1,
        ("karibu_request_seconds_count", MOVES): 3,
        ("karibu_table_changes_total",): 3,
        ("karibu_watchers",): 1,
        ("karibu_tables_watched",): 1,
        ("karibu_tables_in_memory",): 1,
        ("karibu_jobs", "bot"): 0,
    }
    assert {name: found.get(name) for name in expected} == expected
    assert me.id not in text
    manual = (Path(__file__).parents[2] / "docs/monitoring.md").read_text()
    ours = {each.name for each in families if re.fullmatch("karibu_.*(?<!_created)", each.name)}
    assert {name.removesuffix("_total") for name in re.findall(r"\| `(karibu_\w+)`", manual)} == ours


@pytest.mark.parametrize(
    ("text", "address"),
    [("9642", ("127.0.0.1", 9642)), ("10.0.0.5:80", ("10.0.0.5", 80)), ("[::1]:9642", ("::1", 9642))],
)
def test_a_bare_port_means_this_machine_alone(text, address):
    assert metrics_address(text) == address
