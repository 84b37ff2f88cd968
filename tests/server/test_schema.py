"""Schemathesis, and the docs and messages that must keep up with the code."""

import re
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import pytest

import karibu.server
from karibu.server.openapi import describe
from karibu.server.settings import Limits

ROOT = Path(__file__).parents[2]
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


@pytest.mark.slow
def test_no_generated_request_gets_a_500_or_an_undocumented_answer(server, tmp_path):
    """With a real table and its token, so that requests get past the 404 and the 401."""
    host = server.table("jambo", "me", "friend", reactions="slow")
    host.invites()
    host.plays("draw")
    (tmp_path / "schemathesis.toml").write_text(f'[parameters]\n"path.id" = "{host.id}"\n"query.wait" = 0\n')
    options = f"--checks {CHECKS} --phases examples,coverage,fuzzing --max-examples 10 --seed 1 --no-color"
    command = [
        Path(sys.executable).with_name("schemathesis"),
        "run",
        f"{server.url}/openapi.json",
        *options.split(),
    ]
    # Deleting the table would leave nothing to test.
    command += ["--header", f"Authorization: Bearer {host.token}", "--exclude-operation-id", "delete_table"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    assert host.look()["chat"][-1]["number"] > 2, "the requests never reached the table"
    # Some generated poll says that its socket has failed.
    server.log = re.sub(r".* uses long polling instead\..*\n", "", server.output(), count=1)


def test_every_route_is_in_the_manual():
    manual = (ROOT / "docs/http.md").read_text()
    for path, methods in describe()["paths"].items():
        for method in methods:
            short = re.sub(r"/api/(tables/{id}|learn/{game})", "…", path).replace("{number}", "{n}")
            assert re.search(f"`{method.upper()} {re.escape(short)}[`?]", manual), short


def test_every_limit_is_in_the_manual_with_its_default():
    manual = (ROOT / "docs/limits.md").read_text()
    for name, value in asdict(Limits()).items():
        assert f"| `{name}` | {'' if name == 'bot_workers' else f'{value:,} |'}" in manual


def test_the_server_s_messages_are_those_that_it_uses():
    package = Path(karibu.server.__file__).parents[1]
    users = ("server/**/*.py", "table/*.py", "games/*/orders.py", "cli/serve.py")
    source = "".join(file.read_text() for pattern in users for file in package.glob(pattern))
    worded = re.findall(r"(?m)^(server-[a-z-]+) =", (package / "text/en/server.ftl").read_text())
    assert set(re.findall(r'"(server-[a-z-]+)"', source)) == set(worded)
