"""A stand-in for a push service and the browsers behind it, on loopback. It decrypts what it is sent."""

import base64
import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import http_ece
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class Post(NamedTuple):
    message: dict
    headers: dict
    claims: dict
    signer: str


class Device:
    """`answers` are what the service does with its next posts: a status, "hang" or "redirect"."""

    def __init__(self, service):
        self.path = f"/send/{secrets.token_urlsafe()}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": service.origin + self.path,
            "expirationTime": None,
            "keys": {"p256dh": encoded(point), "auth": encoded(self._auth)},
        }
        self.answers, self.posts = [], []

    @property
    def titles(self):
        return [post.message["title"] for post in self.posts]

    def receive(self, headers, body):
        message = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth, version="aes128gcm")
        self.posts.append(Post(json.loads(message), dict(headers), *_verified(headers["Authorization"])))
        return self.answers.pop(0) if self.answers else 201


def _verified(authorization):
    """The claims of a VAPID header and the key that signed them, as RFC 8292 has it."""
    parts = dict(part.strip().split("=", 1) for part in authorization.removeprefix("vapid ").split(","))
    signed, _, signature = parts["t"].rpartition(".")
    halves = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
    signer = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decoded(parts["k"]))
    signer.verify(utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256()))
    return json.loads(decoded(signed.partition(".")[2])), parts["k"]


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.devices, self.paths, self.closing = {}, [], threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def device(self):
        device = Device(self)
        self.devices[device.path] = device
        return device

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.paths.append(self.path)
        device = self.server.devices.get(self.path)
        answer = device.receive(self.headers, body) if device else 404
        if answer == "hang":
            self.server.closing.wait()
            return
        self.send_response(307 if answer == "redirect" else answer)
        self.send_header("Location", "/elsewhere")
        if answer == 429:
            self.send_header("Retry-After", "120")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
