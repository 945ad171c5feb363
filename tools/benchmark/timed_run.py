"""The CLI, which ends by printing the seconds that were the Terraform tool's own.

That is the time inside the session's calls, less the processor time that the harness used
meanwhile for the simulator, the gateway and the adapter.
"""

import sys
import time
from collections.abc import Callable
from typing import Any

from conformance._frontends.cli import main
from conformance_adapters.terraform.session import TerraformSession

seconds: list[float] = []


def timed(method: Callable[..., Any]) -> Callable[..., Any]:
    def call(*arguments: Any) -> Any:
        wall, own = time.perf_counter(), time.process_time()
        try:
            return method(*arguments)
        finally:
            seconds.append(time.perf_counter() - wall - (time.process_time() - own))

    return call


if __name__ == "__main__":
    for name in ("__init__", "plan", "apply", "destroy", "close"):
        setattr(TerraformSession, name, timed(getattr(TerraformSession, name)))
    status = main(sys.argv[1:])
    print(sum(seconds))
    sys.exit(status)
