"""An HTTP proxy that forwards nothing, and remembers which hosts a tool asked it for."""

from conformance._base.http import LoopbackServer, Request, Response

_REFUSAL = b"A tool under test may call only the base URL that it was given.\n"


class RefusingProxy(LoopbackServer):
    def __init__(self) -> None:
        self.hosts: set[str] = set()
        super().__init__(self._refuse)

    def _refuse(self, request: Request) -> Response:
        # The target is `host:port` for a tunnel, and a whole URL otherwise.
        authority = request.path.split("://", 1)[-1].partition("/")[0]
        self.hosts.add(authority.rpartition("@")[2] or "another host")
        return Response(403, {"content-type": "text/plain", "connection": "close"}, _REFUSAL)
