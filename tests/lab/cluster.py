"""A real Ray cluster of one node, which reaches for nothing beyond loopback. Run, it is that node."""

import os
import secrets
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

ROOT = Path(__file__).parents[2]
SETTINGS = {
    "RAY_USAGE_STATS_ENABLED": "0",
    # Despite its name, on any platform: bind to loopback, and ask for no route to a public DNS server.
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    # Given here, so that Ray leaves none in the home folder.
    "RAY_AUTH_MODE": "token",
    "RAY_AUTH_TOKEN": secrets.token_hex(32),
}


@contextmanager
def local_cluster():
    """Gives the address. Meanwhile the environment holds what a client needs to join."""
    # Not under pytest's own folder, which is too deep for the path of a Unix socket.
    with (
        tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as folder,
        mock.patch.dict(os.environ, SETTINGS),
    ):
        command = [sys.executable, "-m", "tests.lab.cluster", folder]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen(command, cwd=ROOT, text=True, **pipes) as head:
            address = head.stdout.readline().strip()
            assert address.startswith("127.0.0.1:")
            yield address


def serve(folder):
    import ray
    from ray._private.node import Node

    # The API server asks three clouds' metadata addresses who hosts it, even with no dashboard and with
    # statistics off, and no setting stops it. Tasks do not need it. A TPU, if found, would be looked up too.
    with mock.patch.object(Node, "start_api_server"):
        context = ray.init(
            "local",
            num_cpus=2,
            num_gpus=0,
            resources={"TPU": 0},
            object_store_memory=100_000_000,
            include_dashboard=False,
            log_to_driver=False,
            _node_ip_address="127.0.0.1",
            _temp_dir=folder,
        )
    print(context.address_info["gcs_address"], flush=True)
    sys.stdin.read()
    ray.shutdown()


if __name__ == "__main__":
    serve(sys.argv[1])
