"""Starts run.py. Such a process lives for one case, so most of its cost is starting and ending."""

import atexit
import gc
import importlib
import os
import sys
from types import ModuleType
from zipimport import zipimporter

# httpx imports these for async calls, SOCKS, TLS and host names.
_NOT_FOR_LOOPBACK = ("anyio", "socksio", "certifi", "idna")
_SELDOM_NEEDED = (
    *("bz2", "difflib", "html", "locale", "lzma", "mimetypes", "quopri", "subprocess"),
    *("textwrap", "tokenize", "zipfile"),
)


class _PackedImporter(zipimporter):
    """Reads the toolchain's zip, in which every module is bytecode."""

    def get_filename(self, fullname: str) -> str:
        # The inherited method loads the whole module to learn this, so each would load twice.
        name = fullname.rpartition(".")[2] + ("/__init__" if self.is_package(fullname) else "")
        return f"{self.archive}/{self.prefix}{name}.pyc"


def _defer(name: str) -> None:
    """Make `import name` cost nothing until something in it is used."""

    def load(attribute: str) -> object:
        if sys.modules.get(name) is stand_in:
            del sys.modules[name]
        return getattr(importlib.import_module(name), attribute)

    stand_in = sys.modules[name] = ModuleType(name)
    vars(stand_in)["__getattr__"] = load


def _leave_at_once() -> None:
    """Spare the interpreter its teardown, once the test is over and all other handlers have run."""
    if status is not None:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)


if __name__ == "__main__":
    status: int | None = None
    atexit.register(_leave_at_once)
    # While this file exists, Bazel fails the test, so code that ends the process cannot pass it.
    unfinished = os.environ["TEST_PREMATURE_EXIT_FILE"]
    os.close(os.open(unfinished, os.O_CREAT))
    os.environ["TMPDIR"] = os.environ["TEST_TMPDIR"]
    gc.set_threshold(200_000)
    sys.path_hooks.insert(0, _PackedImporter)
    sys.path_importer_cache.clear()
    for name in (*_NOT_FOR_LOOPBACK, *_SELDOM_NEEDED):
        _defer(name)

    from conformance._base.custody import leave_folders_to_the_caller
    from conformance._frontends.bazel.run import main

    leave_folders_to_the_caller()
    status = main(*sys.argv[1:])
    os.unlink(unfinished)  # noqa: PTH108
