"""A simulator on loopback for other people's tests, and the environment that points them at it."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self

from conformance._base.http import LoopbackServer
from conformance._service.simulator import Service

_DUMMY_KEY = "sk-ant-dummy-key-for-the-simulator"


@dataclass(frozen=True)
class Leftover:
    """An object that was created, and then neither archived nor deleted."""

    kind: str
    id: str
    name: str

    def __str__(self) -> str:
        return f"{self.kind} {self.id} {json.dumps(self.name, ensure_ascii=False)}"


class Simulator:
    """Serves a fresh simulator at `url`, from construction until `close`.

    port: the port to listen on, or 0 for a free one.
    api_key: the only key accepted. Without it any key is, and `api_key` is a dummy.
    read_lag: seconds for which reads give the state before a write.
    rate_limits: writes and reads per minute.
    """

    def __init__(
        self,
        *,
        port: int = 0,
        api_key: str | None = None,
        read_lag: float = 0.0,
        rate_limits: tuple[int, int] | None = None,
    ) -> None:
        self._service = Service(api_key=api_key, read_lag=read_lag, rate_limits=rate_limits)
        self._server = LoopbackServer(self._service.handle, port)
        self.url = self._server.url
        self.api_key = api_key or _DUMMY_KEY

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._server.close()

    def leftovers(self) -> list[Leftover]:
        return [
            Leftover(kind, each["id"], each.get("display_name") or each.get("name") or "")
            for kind, objects in self._service.snapshot().items()
            for each in objects
            if not each.get("archived_at")
        ]

    def environment(
        self, inherited: Mapping[str, str], url_variables: Iterable[str] = ()
    ) -> dict[str, str]:
        """Return `inherited` without real credentials, and with this simulator's URL and key."""
        kept = {
            name: self.api_key if value.startswith("sk-ant-") else value
            for name, value in inherited.items()
            if not name.startswith("ANTHROPIC_")
        }
        # A proxy could not reach this port. Programs read either spelling of the variable.
        direct = kept.get("no_proxy") or kept.get("NO_PROXY")
        if direct != "*":
            direct = f"{direct},127.0.0.1" if direct else "127.0.0.1"
        return {
            **kept,
            **dict.fromkeys(("no_proxy", "NO_PROXY"), direct),
            **dict.fromkeys(("ANTHROPIC_BASE_URL", *url_variables), self.url),
            "ANTHROPIC_API_KEY": self.api_key,
        }


def describe_leftovers(leftovers: Iterable[Leftover]) -> str:
    return "\n".join(["left behind in the simulator:", *(f"  {each}" for each in leftovers)])
