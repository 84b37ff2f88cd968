"""A real server behind a real nginx, which is set up as docs/proxy.md says."""

import re
import socket
import subprocess
from contextlib import closing, contextmanager

from scripts import nginx
from tests.browser.checks import WEB
from tests.browser.serving import CLUB_HOST, Site

MANUAL = (WEB.parent / "docs/proxy.md").read_text(encoding="utf-8")
USER, PASSWORD = "club", "sesame"


def changed(text, *changes):
    for old, new in changes:
        assert old in text, f"docs/proxy.md no longer has {old}"
        text = text.replace(old, new)
    return text


def configuration(folder, port, upstream_port, *, path, strips, password, sockets):
    site, under_a_path, with_a_password = re.findall(r"(?s)```nginx\n(.*?)```", MANUAL)
    changes = [
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("127.0.0.1:8642", f"127.0.0.1:{upstream_port}"),
        ("/etc/ssl/games.example.org", str(folder)),
    ]
    if path:
        changes.append(("location / {", under_a_path))
    if password:
        changes += [("proxy_pass", f"{with_a_password} proxy_pass"), ("/etc/nginx", str(folder))]
    if strips:
        changes.append(("http://karibu;", "http://karibu/;"))
    if not sockets:
        changes += [("proxy_set_header Upgrade", "#"), ("proxy_set_header Connection", "#")]
    return changed(site, *changes)


@contextmanager
def behind_nginx(page, folder, *, path="", strips=False, password=False, sockets=True):
    """A site whose `url` is the proxy's. Its log is `server.log` in the folder."""
    certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=club"
    files = "-keyout privkey.pem -out fullchain.pem"
    subprocess.run(
        ["openssl", *f"{certificate} {files}".split()], cwd=folder, check=True, capture_output=True
    )
    (folder / "karibu.htpasswd").write_text(f"{USER}:{{PLAIN}}{PASSWORD}\n")
    # The port is held until the server has taken its own.
    with socket.create_server(("127.0.0.1", 0)) as held, (folder / "server.log").open("w") as log:
        port = held.getsockname()[1]
        url = f"https://{CLUB_HOST}:{port}{path}"
        with closing(Site(page, folder, url, log=log)) as site:
            site.url = url
            held.close()
            how = {"path": path, "strips": strips, "password": password, "sockets": sockets}
            with nginx.running(configuration(folder, port, site.port, **how), folder):
                yield site
