"""The guard on where notices are posted. It only reads addresses, so nothing here connects anywhere."""

import random
from urllib.parse import urlsplit

import pytest
from yarl import URL

from karibu.server.push_hosts import USUAL_HOSTS, allowed_origin, checked_contact, checked_hosts
from karibu.server.refusal import CannotStart

KNOWN = [
    "https://fcm.googleapis.com/fcm/send/c1Kr:APA91b_x-y",
    "https://updates.push.services.mozilla.com/wpush/v2/gAAAAABk",
    "https://web.push.apple.com/QGuQyavXutnMH",
    "https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2bx%3d",
]


@pytest.mark.parametrize("endpoint", KNOWN)
def test_the_four_browsers_services_are_known(endpoint):
    assert allowed_origin(endpoint, USUAL_HOSTS) == f"https://{urlsplit(endpoint).netloc}"
    assert allowed_origin(endpoint, checked_hosts(["none"])) is None


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.example/x",
        "https://fcm.googleapis.com@other.example/x",
        "https://other.example\\@fcm.googleapis.com/x",
        "https://other.example#.push.apple.com/x",
        "https://other.example/.push.apple.com/x",
        "https://notpush.apple.com/x",
        "https://storage.googleapis.com/x",
        "https://fcm.googleapis.com/x\n",
        "https://localhost/x",
        "https://192.0.2.1/x",
        "https://[::1]/x",
        "http://127.0.0.1:8642/api/tables",
        "file:///x",
        "",
    ],
)
def test_no_other_address_is(endpoint):
    assert allowed_origin(endpoint, USUAL_HOSTS) is None


def test_whatever_passes_has_a_known_host_for_the_library_that_posts_too():
    choices, passed = random.Random(1), 0
    for _ in range(5_000):
        endpoint = choices.choice(KNOWN)
        for _ in range(choices.randint(1, 3)):
            at = choices.randrange(len(endpoint))
            endpoint = endpoint[:at] + choices.choice([*"@#?/\\:.%\t", "other.example", "//"]) + endpoint[at:]
        if origin := allowed_origin(endpoint, USUAL_HOSTS):
            passed += 1
            assert str(URL(endpoint).origin()) == origin
            assert origin.endswith(tuple(host.lstrip("*") for host in USUAL_HOSTS))
    assert passed > 100


def test_a_setting_takes_the_place_of_the_usual_hosts():
    hosts = checked_hosts(["Push.Club.example", "http://127.0.0.1:9000"])
    endpoints = ["https://push.club.example/x", "http://127.0.0.1:9000/x", "http://127.0.0.1:900/x", KNOWN[0]]
    assert [bool(allowed_origin(each, hosts)) for each in endpoints] == [True, True, False, False]


@pytest.mark.parametrize("host", ["*", "*.com", "", "https://a.example", "192.0.2.1", "http://a.example:80"])
def test_a_host_that_is_too_wide_or_no_name_stops_the_start(host):
    with pytest.raises(CannotStart, match="not a push host"):
        checked_hosts([host])


def test_the_contact_is_the_public_host_with_no_port_or_path_unless_it_is_set():
    assert checked_contact(None, "https://club.example:8443/karibu") == "https://club.example"
    assert checked_contact(None, "http://192.0.2.1:8642") == "mailto:karibu@localhost"
    assert checked_contact("mailto:games@club.example", None) == "mailto:games@club.example"
    with pytest.raises(CannotStart, match="no path or port"):
        checked_contact("https://club.example/contact", None)
