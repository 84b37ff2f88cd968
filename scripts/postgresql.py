"""Finds or installs PostgreSQL, and runs a throwaway server of it for tests and benchmarks.

Run as a script, it installs PostgreSQL if there is none, and prints where its programs are.
"""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from typing import Self, TextIO

CONDA_PREFIX = Path(sys.prefix) / "postgresql"
AS_ROOT = os.geteuid() == 0


def find() -> Path | None:
    folders = [
        *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True),
        *map(Path, os.get_exec_path()),
        CONDA_PREFIX / "bin",
    ]
    # A machine may have the client programs without the server.
    return next(
        (f for f in folders if all(os.access(f / name, os.X_OK) for name in ("postgres", "initdb"))), None
    )


def programs() -> Path:
    """The folder of PostgreSQL's programs, which are installed first if need be."""
    if not find():
        _install()
    folder = find()
    if not folder:
        raise SystemExit("PostgreSQL is needed. Install it, and put its initdb on PATH.")
    return folder


def _install() -> None:
    conda = next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)
    if shutil.which("apt-get") and (AS_ROOT or (not conda and shutil.which("sudo"))):
        apt = [*([] if AS_ROOT else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=False)
        subprocess.run([*apt, "install", "--no-install-recommends", "postgresql"], check=False)
    elif conda:
        channel = ["--override-channels", "-c", "conda-forge"]
        subprocess.run([conda, "create", "-qy", "-p", str(CONDA_PREFIX), *channel, "postgresql"], check=False)


class Cluster:
    """A server on a free port of 127.0.0.1, with its data in a temporary folder."""

    def __init__(self) -> None:
        self._programs = programs()
        self._folder = Path(tempfile.mkdtemp(prefix="karibu-postgresql-"))
        self._user = pwd.getpwnam("nobody") if AS_ROOT else None  # PostgreSQL will not run as root.
        self._numbers = count()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self) -> Self:
        if self._user:
            os.chown(self._folder, self._user.pw_uid, self._user.pw_gid)
        self.run(
            "initdb", "-D", "data", "-U", "karibu", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        # Not through pg_ctl, which would leave the server running if the tests were interrupted.
        options = f"-D data -h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        log = self._folder / "log"
        with log.open("w") as output:
            self._server = self._spawn("postgres", *options.split(), output=output)
        while "ready to accept connections" not in log.read_text():
            if self._server.poll() is not None:
                raise RuntimeError(f"PostgreSQL did not start: {log.read_text()}")
            time.sleep(0.05)

    def crash(self) -> None:
        """Stop at once, with no checkpoint."""
        self._server.send_signal(signal.SIGQUIT)
        self._server.wait()

    def new_database(self) -> str:
        name = f"karibu_{next(self._numbers)}"
        self.run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "karibu", name)
        return f"postgresql://karibu@127.0.0.1:{self.port}/{name}"

    def run(self, program: str, *arguments: str) -> None:
        process = self._spawn(program, *arguments, output=subprocess.PIPE)
        said, _ = process.communicate()
        if process.returncode:
            raise RuntimeError(f"{program} failed: {said}")

    def _spawn(self, program: str, *arguments: str, output: TextIO | int) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [self._programs / program, *arguments],
            cwd=self._folder,
            user=self._user and self._user.pw_uid,
            group=self._user and self._user.pw_gid,
            env={"LC_ALL": "C", "PATH": os.defpath},
            stdout=output,
            stderr=subprocess.STDOUT,
            text=True,
        )


if __name__ == "__main__":
    print(programs())
