"""The reference adapter, which reports on its surroundings and misbehaves as told."""

import os
import socket
import time
from pathlib import Path

from conformance_adapters.reference import ReferenceAdapter
from conformance_adapters.reference.session import ReferenceSession


class Probe(ReferenceAdapter):
    name = "probe"

    def __init__(self, tool):
        self.tool = Path(tool)

    def render(self, desired):
        print("noise that must not reach the worker's replies")
        return {**super().render(desired), "rendered-by": os.getenv("TEST_TARGET", "an action")}

    def version(self):
        if self.tool.read_text().strip() == "exit":
            os._exit(0)
        return super().version()

    def start(self, context):
        print("interfaces:", *(name for _, name in socket.if_nameindex()))
        print("has a key:", "ANTHROPIC_API_KEY" in os.environ)
        print("works in TEST_TMPDIR:", context.workdir.is_relative_to(os.environ["TEST_TMPDIR"]))
        print("variables:", *os.environ)
        return Session(context, self.tool.read_text().strip())


class Session(ReferenceSession):
    def __init__(self, context, order):
        super().__init__(context)
        self.order = order

    def apply(self, flags):
        print("rendered by", (self.workdir / "rendered-by").read_text())
        if self.order != "idle":
            super().apply(flags)
        if self.order == "hang":
            time.sleep(600)
