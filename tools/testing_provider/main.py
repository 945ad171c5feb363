"""Serves the provider: as an ordinary plugin, or with `--reattach` for many commands in a row."""

import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .provider import TestingProvider

# Relative, since a socket's path holds only 107 bytes. Terraform runs in the same folder.
_SOCKET = ".provider.sock"


def serve_until_orphaned(provider: "TestingProvider") -> None:
    import grpc
    from tf.gen.tfplugin_pb2_grpc import add_ProviderServicer_to_server

    from .servicer import Servicer

    parent = os.getppid()
    server = grpc.server(ThreadPoolExecutor(max_workers=10))  # type: ignore[no-untyped-call]
    add_ProviderServicer_to_server(Servicer(provider), server)  # type: ignore[no-untyped-call]
    server.add_insecure_port(f"unix:{_SOCKET}")
    server.start()
    attachment = {
        "Protocol": "grpc",
        "ProtocolVersion": 6,
        "Pid": os.getpid(),
        "Test": True,
        "Addr": {"Network": "unix", "String": _SOCKET},
    }
    print(f"TF_REATTACH_PROVIDERS='{json.dumps({provider.full_name(): attachment})}'", flush=True)
    while os.getppid() == parent:
        time.sleep(1)
    server.stop(grace=0)


def serve(provider: "TestingProvider") -> None:
    if sys.argv[1:] in (["--reattach"], ["-debug"]):
        serve_until_orphaned(provider)
    else:
        from tf.runner import run_provider

        run_provider(provider)


if __name__ == "__main__":
    if not __package__:
        # Nothing installs the package, and a script cannot import its own.
        command = [sys.executable, "-Pm", "testing_provider.main", *sys.argv[1:]]
        root = Path(__file__).resolve().parents[1]
        os.execve(sys.executable, command, {**os.environ, "PYTHONPATH": str(root)})
    from . import provider

    serve(provider.TestingProvider())
