"""The reference reconciler: small, correct, and the oracle for every case.

It runs in process, but like any other tool: it knows only the rendered files, its own state file
and the API. It has the policy of `ant apply`: drift and gone objects are refused until forced,
removal needs prune, the files are authoritative, and dependants re-pin.

    files.py       the input language          api.py      HTTP, retries and paging
    references.py  slots and ordering          shapes.py   what the server does to a body
    state.py       what was written, and when  planner.py  files + state + server -> changes
    session.py     wires the parts together    applier.py  changes -> writes
"""

from collections.abc import Mapping

from conformance import Adapter, Context, Desired, Session
from conformance_adapters.reference import files


class ReferenceAdapter(Adapter):
    name = "reference"
    capabilities = frozenset({"drift-guard", "explicit-prune", "immutable-guard"})

    def version(self) -> str:
        return "1"

    def render(self, desired: Desired) -> Mapping[str, str]:
        return files.render(desired)

    def start(self, context: Context) -> Session:
        # Imported here so that rendering does not pay for httpx.
        from conformance_adapters.reference.session import ReferenceSession

        return ReferenceSession(context)
