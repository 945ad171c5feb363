"""A value that the service never returns does not arrive, or turns up where it should not."""

import copy
import json
from collections.abc import Iterable
from typing import Any

from conformance import Flags
from conformance_adapters.mutants.mutant import BugClass, mutant
from conformance_adapters.reference.api import Api, ApiError
from conformance_adapters.reference.files import Json
from conformance_adapters.reference.kinds import KINDS
from conformance_adapters.reference.session import ReferenceSession
from conformance_adapters.reference.shapes import Shapes
from conformance_adapters.reference.slots import places


class _MasksUpdate(Shapes):
    kind: str

    def update_body(self, kind: str, body: Json, remote: Json, changed: Iterable[str]) -> Json:
        request = copy.deepcopy(super().update_body(kind, body, remote, changed))
        for path in KINDS[kind].secrets if kind == self.kind else ():
            for holder, key in places(request, path):
                holder[key] = "********"
        return request


@mutant(BugClass.SECRETS, "vault_credential", needs_injection=True)
class MasksRotatedSecret(_MasksUpdate):
    """A credential's update carries the mask that the plan shows, and not the new secret."""

    kind = "vault_credential"


@mutant(BugClass.SECRETS, "deployment", needs_injection=True)
class MasksRotatedToken(_MasksUpdate):
    """A deployment's update carries a mask in place of the new repository token."""

    kind = "deployment"


@mutant(BugClass.SECRETS, "vault_credential", needs_injection=True)
class MissesRotatedRefreshToken(Shapes):
    """A new refresh token plans nothing, although a new access token does."""

    def wanted(self, kind: str, body: Json, earlier: Iterable[str] = ()) -> Json:
        wanted = super().wanted(kind, body, earlier)
        wanted.pop("auth.refresh.refresh_token", None)
        return wanted


@mutant(BugClass.SECRETS, "vault_credential", needs_injection=True)
class ResendsSecrets(Shapes):
    """Every update of a credential carries its secrets, which undoes a refresh by the service."""

    def update_body(self, kind: str, body: Json, remote: Json, changed: Iterable[str]) -> Json:
        secrets = KINDS[kind].secrets if kind == "vault_credential" else ()
        return super().update_body(kind, body, remote, [*changed, *secrets])


@mutant(BugClass.SECRETS, "vault_credential", needs_injection=True)
class QuotesRefusedRequest(Api):
    """An error quotes the request that was refused, with its secrets."""

    def send(self, method: str, kind: str, path: str = "", **content: Any) -> Json:
        try:
            return super().send(method, kind, path, **content)
        except ApiError as error:
            raise ApiError(f"{error}; sent {content.get('json')}", error.status) from error


@mutant(BugClass.SECRETS, "vault_credential", needs_injection=True)
class KeepsWhatItApplied(ReferenceSession):
    """The bodies of the last apply are kept in a file, write-only secrets and all."""

    def apply(self, flags: Flags) -> None:
        super().apply(flags)
        bodies = {name: resource.body for name, resource in self.load().items()}
        (self.workdir / "applied.json").write_text(json.dumps(bodies))
