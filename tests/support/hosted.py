"""A simulator on loopback that demands a key, in the place of the real service."""

import contextlib
import json
import os
import threading
import time

from conformance import Live
from conformance._base.http import LoopbackServer, Request
from conformance._families.reconcile.client.objects import Objects
from conformance._live.credentials import Credentials
from conformance._live.transport import Transport
from conformance._service.simulator import Service

KEY = "sk-ant-canary-5e1f0c9d7b3a"
UNPACED = "600000,600000"


class Hosted:
    """`intercept(number, request, forward)`, if set, answers in the simulator's place."""

    def __init__(self, folder, **settings):
        self.clock_offset = 0.0
        self.service = Service(
            api_key=KEY, clock=lambda: time.time() + self.clock_offset, **settings
        )
        self.requests = []
        self.statuses = []
        self.intercept = None
        self.busy = threading.RLock()
        self._server = LoopbackServer(self._handle)
        self.url = self._server.url
        self.key_file = folder / "key"
        self.key_file.write_text(f"{KEY}\n")
        self.access = ["--credentials", self.key_file, "--base-url", self.url]
        self.flags = ["--live", *self.access, "--rate-limit", UNPACED]
        self.live = Live(
            credentials=self.key_file,
            base_url=self.url,
            writes_per_minute=600000,
            reads_per_minute=600000,
        )

    def _handle(self, request):
        with self.busy:
            self.requests.append(request)
            number = len(self.requests)
            if self.intercept:
                reply = self.intercept(number, request, self.service.handle)
            else:
                reply = self.service.handle(request)
            self.statuses.append(reply.status)
            return reply

    def create(self, collection, **body):
        headers = {
            "x-api-key": KEY,
            "anthropic-version": "2023-06-01",
            "anthropic-beta": "managed-agents-2026-04-01",
            "content-type": "application/json",
        }
        request = Request("POST", f"/v1/{collection}", headers, json.dumps(body).encode())
        reply = self.service.handle(request)
        assert reply.status == 200, reply.body
        return json.loads(reply.body)

    @contextlib.contextmanager
    def objects(self):
        """The runner's own client, connected to this service."""
        with contextlib.closing(Transport(self.url, Credentials(KEY))) as transport:
            yield Objects(transport.send)

    def occupied(self):
        """The objects that are active or, like an archived memory store, still use quota."""
        with self.busy:
            return [
                found
                for kind, objects in self.service.snapshot().items()
                for found in objects
                if kind == "memory_store" or not found.get("archived_at")
            ]

    def names(self):
        return sorted(o.get("name") or o["display_name"] for o in self.occupied())


@contextlib.contextmanager
def hosted(folder, **settings):
    service = Hosted(folder, **settings)
    assert os.environ.get("CONFORMANCE_RUNTIME_DIR"), "use the fixtures of tests/live"
    try:
        yield service
    finally:
        service._server.close()
