"""Finds or installs nginx, and runs a throwaway one for the tests.

Run as a script, it installs nginx if there is none, and prints where it is.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PREFIX = Path(sys.prefix) / "nginx"

# One process, which writes nothing outside its folder.
_FRAME = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    include site.conf;
}
"""


def find() -> str | None:
    folders = [*os.get_exec_path(), "/usr/sbin", PREFIX / "usr/sbin", PREFIX / "sbin", PREFIX / "bin"]
    return shutil.which("nginx", path=os.pathsep.join(map(str, folders)))


def program() -> str:
    """The path of nginx, which is installed first if need be."""
    if not find() and shutil.which("apt-get"):
        _unpack_debian_package()
    if not find() and (conda := next(filter(shutil.which, ("micromamba", "mamba", "conda")), None)):
        channel = ["--override-channels", "-c", "conda-forge"]
        subprocess.run([conda, "create", "-qy", "-p", str(PREFIX), *channel, "nginx"], check=False)
    return find() or sys.exit("nginx is needed. Install it, and put it on PATH.")


def _unpack_debian_package() -> None:
    """Installing the package would also start a web server on port 80."""
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "-qq", "update"], check=False)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)  # apt downloads as a user of its own.
        subprocess.run(["apt-get", "-qq", "download", "nginx"], cwd=folder, check=False)
        for package in Path(folder).glob("*.deb"):
            subprocess.run(["dpkg-deb", "--extract", package, PREFIX], check=True)


@contextmanager
def running(site: str, folder: Path) -> Iterator[None]:
    """Run nginx with `site` as the contents of its `http` block."""
    (folder / "nginx.conf").write_text(_FRAME)
    (folder / "site.conf").write_text(site)
    log = folder / "error.log"
    with subprocess.Popen([program(), "-p", folder, "-c", folder / "nginx.conf", "-e", log]) as process:
        try:
            while not (folder / "nginx.pid").exists():  # It is written once the ports are open.
                if process.poll() is not None:
                    raise RuntimeError(f"nginx did not start: {log.read_text()}")
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


if __name__ == "__main__":
    print(program())
