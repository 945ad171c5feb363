"""Runs cases with Terraform, and ends by printing the seconds that were the tool's own.

That is the time inside the session's calls, less the processor time that the harness used
meanwhile for the simulator, the gateway and the adapter. It takes the arguments of `run`.
"""

import argparse
import contextlib
import sys
import time
from collections.abc import Iterator, Mapping, Sequence

import conformance
from conformance import Context, Flags, Plan, Session
from conformance_adapters.terraform import TerraformAdapter

seconds: list[float] = []


@contextlib.contextmanager
def timed() -> Iterator[None]:
    wall, own = time.perf_counter(), time.process_time()
    try:
        yield
    finally:
        seconds.append(time.perf_counter() - wall - (time.process_time() - own))


class TimedSession(Session):
    def __init__(self, session: Session) -> None:
        self._session = session

    @timed()
    def plan(self, flags: Flags) -> Plan:
        return self._session.plan(flags)

    @timed()
    def apply(self, flags: Flags) -> None:
        self._session.apply(flags)

    @timed()
    def destroy(self) -> None:
        self._session.destroy()

    @timed()
    def close(self) -> None:
        self._session.close()

    def ids(self) -> Mapping[str, str]:
        return self._session.ids()

    def forget(self, names: Sequence[str]) -> None:
        self._session.forget(names)

    def adopt(self, ids: Mapping[str, str]) -> None:
        self._session.adopt(ids)

    def rename(self, old_to_new: Mapping[str, str]) -> None:
        self._session.rename(old_to_new)


class TimedAdapter(TerraformAdapter):
    @timed()
    def start(self, context: Context) -> Session:
        return TimedSession(super().start(context))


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
