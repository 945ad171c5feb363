"""The reference reconciler: small, correct, and the oracle for every case.

It runs in process, but like any other tool: it knows only the rendered files, its own state file
and the API. It has the policy of `ant apply`: drift and gone objects are refused until forced,
removal needs prune, the files are authoritative, and dependants re-pin. Unlike `ant`, with force
and prune together it replaces an object whose immutable field has changed.
"""

from collections.abc import Mapping
from types import MappingProxyType

from conformance import Adapter, Context, Desired, Session, UsageError
from conformance_adapters.dry import dry_twin
from conformance_adapters.reference import files
from conformance_adapters.reference.kinds import KINDS
from conformance_adapters.reference.spellings import SPELLINGS


class ReferenceAdapter(Adapter):
    """With `upgrade`, it hands each case over to a new instance of itself after step 1."""

    name = "reference"
    kinds = frozenset(KINDS)
    capabilities = frozenset(
        {
            "binary-files",
            "drift-guard",
            "explicit-prune",
            "immutable-guard",
            "immutable-replace",
            "import",
            "pause",
            "rename",
            "warnings",
        }
    )
    spellings = SPELLINGS
    removals = MappingProxyType(
        {name: "archive" if kind.archives else "delete" for name, kind in KINDS.items()}
    )
    write_only = MappingProxyType(
        {
            name: frozenset(path.replace(".*", "") for path in kind.secrets)
            for name, kind in KINDS.items()
        }
    )

    def __init__(self, upgrade: bool | str = False) -> None:
        # From the command line it comes as text.
        if upgrade not in (True, False, "true", "false"):
            raise UsageError(f"upgrade must be true or false, not {upgrade!r}")
        if upgrade in (True, "true"):
            self.capabilities |= {"upgrade"}

    def version(self) -> str:
        return "1"

    def render(self, desired: Desired) -> Mapping[str, str | bytes]:
        return files.render(desired)

    def render_spelled(self, desired: Desired, spelling: str) -> Mapping[str, str | bytes]:
        return files.render(desired, spelling)

    def _without_text(self) -> Adapter:
        return dry_twin(self, lambda _: None)

    def start(self, context: Context) -> Session:
        # Imported here so that rendering does not pay for httpx.
        from conformance_adapters.reference.session import ReferenceSession

        return ReferenceSession(context)
