import pytest

from tests.server.harness import UNRATIONED, Server

QUICK_BOTS = ("--limit", "bot_reaction_milliseconds=1", "--limit", "bot_milliseconds=20")
SHARED = (*QUICK_BOTS, *(f"--limit={limit}" for limit in UNRATIONED))


@pytest.fixture(scope="session")
def postgresql():
    from scripts.postgresql import Cluster  # Only here, since it does not load on Windows.

    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    if request.param == "sqlite":
        return lambda: f"sqlite:///{tmp_path_factory.mktemp('sqlite')}/tables.sqlite3"
    return request.getfixturevalue("postgresql").new_database


@pytest.fixture(scope="session")
def shared_server(new_database, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    server = Server(folder, "serve", "--port", "0", "--database", new_database(), *SHARED)
    yield server
    server.kill()


@pytest.fixture
def server(shared_server):
    """One server on each kind of database, which no test may make complain."""
    shared_server.log = ""
    yield shared_server
    assert shared_server.output() == ""


@pytest.fixture
def serve(tmp_path):
    """Starts servers for one test, on SQLite unless told otherwise."""
    servers = []

    def start(*arguments, database=None, **limits):
        arguments += ("--database", database) if database else ()
        arguments += tuple(f"--limit={name}={value}" for name, value in limits.items())
        servers.append(Server(tmp_path, "serve", "--port", "0", *QUICK_BOTS, *arguments))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
    assert not [server.log for server in servers if "Traceback" in server.log]
