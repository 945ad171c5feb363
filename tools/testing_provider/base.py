"""What all resources share: errors become diagnostics, and no create is ever sent twice."""

from abc import abstractmethod
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any

from tf.iface import Resource

from .api import Api, ApiError, Refusal
from .values import Json

_CLOCK_SKEW = timedelta(seconds=5)


class Managed(Resource):
    collection: str

    def __init__(self, api: Api) -> None:
        self.api = api

    @abstractmethod
    def make(self, planned: Json) -> Json: ...

    @abstractmethod
    def refresh(self, state: Json) -> Json | None: ...

    @abstractmethod
    def foresee(self, state: Json, proposed: Json) -> Json: ...

    @abstractmethod
    def change(self, state: Json, planned: Json) -> Json: ...

    @abstractmethod
    def remove(self, state: Json) -> None: ...

    @abstractmethod
    def adopt(self, import_id: str) -> Json | None: ...

    def import_(self, ctx: Any, id: str) -> Json | None:
        return _reporting(ctx, lambda: self.adopt(id), otherwise=None)

    def create(self, ctx: Any, planned: Json) -> Json | None:
        return _reporting(ctx, lambda: self.make(planned), otherwise=None)

    def read(self, ctx: Any, current: Json) -> Json | None:
        return _reporting(ctx, lambda: self.refresh(current), otherwise=current)

    def plan(self, ctx: Any, current: Json | None, planned: Json) -> Json | None:
        assert current is not None, "tf plans creates by itself"
        return _reporting(ctx, lambda: self.foresee(current, planned), otherwise=planned)

    def update(self, ctx: Any, current: Json, planned: Json) -> Json | None:
        return _reporting(ctx, lambda: self.change(current, planned), otherwise=current)

    def delete(self, ctx: Any, current: Json) -> Json | None:
        def remove_unless_gone() -> None:
            try:
                self.remove(current)
            except ApiError:
                # Archiving an agent takes its deployments along, for one.
                if self.refresh(current) is not None:
                    raise

        return _reporting(ctx, remove_unless_gone, otherwise=current)

    def upgrade(self, ctx: Any, version: int, old: Json) -> Json:
        return old

    def create_once(
        self, send: Callable[[], Json], home: str, label_field: str, label: str | None
    ) -> Json:
        """Create an object. The API has no idempotency key, so look for it if the reply is lost."""
        began = datetime.now(UTC) - _CLOCK_SKEW
        try:
            created = send()
        except ApiError as error:
            if not error.may_have_landed:
                raise
            found = [
                remote
                for remote in self.api.each(home)
                if remote.get(label_field) == label
                and remote["id"] not in self.api.owned
                and datetime.fromisoformat(remote["created_at"]) >= began
            ]
            if len(found) != 1:
                raise
            created = found[0]
        self.api.owned.add(created["id"])
        return created


def earlier(a: str, b: str) -> bool:
    return datetime.fromisoformat(a) < datetime.fromisoformat(b)


def _reporting(ctx: Any, work: Callable[[], Json | None], otherwise: Json | None) -> Json | None:
    try:
        return work()
    except Refusal as refusal:
        ctx.diagnostics.add_error(str(refusal))
        return otherwise
