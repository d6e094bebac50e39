"""A push service and a chat service on loopback, which decrypt, refuse and hang as they are told."""

import base64
import json
import os
import queue
import threading
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.harness.machine import PATIENCE

HANG = "hang"


def encoded(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


class Request(NamedTuple):
    headers: dict
    body: bytes
    at: float

    def signature(self):
        """The VAPID key and claims, once the signature is found good (RFC 8292)."""
        parts = dict(
            each.strip().split("=") for each in self.headers["Authorization"][len("vapid ") :].split(",")
        )
        signed, _, signature = parts["t"].rpartition(".")
        halves = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
        key = public_key(decoded(parts["k"]))
        key.verify(utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(hashes.SHA256()))
        return parts["k"], json.loads(decoded(signed.split(".")[1]))


class Browser:
    """The keys of one subscription. It decrypts by RFC 8291 itself, and not with the server's library."""

    def __init__(self, endpoint):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._secret)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def read(self, request):
        def derive(secret, salt, info, length):
            return HKDF(hashes.SHA256(), length, salt, info).derive(secret)

        assert request.headers["Content-Encoding"] == "aes128gcm"
        salt, sender, sealed = request.body[:16], request.body[21:86], request.body[86:]
        shared = self._key.exchange(ec.ECDH(), public_key(sender))
        material = derive(shared, self._secret, b"WebPush: info\0" + self._point + sender, 32)
        key = derive(material, salt, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(material, salt, b"Content-Encoding: nonce\0", 12)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))


class Receiver(ThreadingHTTPServer):
    """``answers[name]`` lists what /name answers next: a status and headers, or HANG. After those, 201."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.answers, self.requests = defaultdict(list), defaultdict(queue.Queue)
        self.closing = threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.01]).start()

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def browser(self, name):
        self.requests[name] = queue.Queue()
        return Browser(f"http://{self.host}/{name}")

    def next(self, name):
        return self.requests[name].get(timeout=PATIENCE)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        name, body = self.path.strip("/"), self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.answers[name].pop(0) if self.server.answers[name] else (201, {})
        self.server.requests[name].put(Request(self.headers, body, time.monotonic()))
        if answer == HANG:
            self.server.closing.wait()
            return
        self.send_response(answer[0])
        for header, value in {**answer[1], "Content-Length": "0"}.items():
            self.send_header(header, value)
        self.end_headers()

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass
