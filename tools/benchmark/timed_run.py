"""Runs cases with Terraform, and ends by printing the seconds that were the tool's own.

That is the time inside the session's calls, less the processor time that the harness used
meanwhile for the simulator, the gateway and the adapter. It takes the arguments of `run`.
"""

import argparse
import contextlib
import sys
import time
from collections.abc import Iterator

import conformance
from conformance import Context, Session
from conformance_adapters.terraform import TerraformAdapter

seconds: list[float] = []


@contextlib.contextmanager
def timed() -> Iterator[None]:
    wall, own = time.perf_counter(), time.process_time()
    try:
        yield
    finally:
        seconds.append(time.perf_counter() - wall - (time.process_time() - own))


class TimedAdapter(TerraformAdapter):
    @timed()
    def start(self, context: Context) -> Session:
        session = super().start(context)
        for name in ("plan", "apply", "destroy", "close"):
            setattr(session, name, timed()(getattr(session, name)))
        return session


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["run"])
    parser.add_argument("paths", nargs="+")
    parser.add_argument("--adapter", choices=["terraform"])
    parser.add_argument("--adapter-option", action="append", default=[])
    args = parser.parse_args()
    adapter = TimedAdapter(**dict(option.split("=", 1) for option in args.adapter_option))
    results = conformance.run(conformance.load(*args.paths), adapter)
    print(sum(seconds))
    sys.exit(conformance.exit_code(results))
