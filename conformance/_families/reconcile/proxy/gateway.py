"""Stands between one case's tool and the service, simulated or live.

The tool talks to a key-checking proxy. So it never holds the real key, we see every object that it
creates, and once the gateway closes it can create no more.
"""

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from conformance._base.errors import RemoteError
from conformance._base.http import DropConnection, Handler, Request, Response
from conformance._base.run_ids import run_ids_in
from conformance._engine.family.trial import Trial, describe_error
from conformance._engine.results.result import Exchange
from conformance._families.reconcile.cases.kinds import KINDS
from conformance._families.reconcile.cases.schedules import may_fire_soon
from conformance._families.reconcile.cases.write_only import masked_exchange
from conformance._families.reconcile.client.calls import Sent, classify, json_body
from conformance._families.reconcile.client.ledger import Ledger
from conformance._families.reconcile.client.leftovers import label
from conformance._families.reconcile.client.objects import LAG_SECONDS, Objects
from conformance._families.reconcile.proxy.faults import Faults, error_reply
from conformance._live.proxy import KeyProxy

Service = Callable[[Request, threading.Event | None], Response]
"""The event withdraws a request that is still waiting for its turn."""


class Gateway:
    def __init__(self, service: Service, trial: Trial, ledger: Ledger) -> None:
        self._proxy = KeyProxy(service, self._from_tool)
        self.url, self.api_key = self._proxy.url, self._proxy.api_key
        self.closed = self._proxy.closed
        trial.secrets.append(self.api_key)
        self.objects = Objects(self._from_runner, LAG_SECONDS if trial.live_service else 0, ledger)
        self.ledger = ledger
        self.request_count = 0
        self._service = service
        self._trial = trial
        self._count_lock = threading.Lock()
        self._sent: list[Sent] = []
        self._faults: Faults | None = None
        trial.volatile.add_address(self.url)

    @property
    def outage(self) -> str | None:
        """Say how the service let the tool down. The tool's error is then no evidence about it."""
        return self._proxy.outage

    def begin(self, faults: Faults | None) -> None:
        """Start a step, or teardown."""
        self._faults = faults
        self._proxy.outage = None

    def take_sent(self) -> list[Sent]:
        """Return the tool's requests since the last call."""
        sent, self._sent = self._sent, []
        return sent

    def close(self) -> None:
        """Shut the tool out, and wait for the outcome of what it has sent."""
        self._proxy.close()

    def owns(self, kind: str, object_id: str) -> bool | None:
        """Say whether this run made the object. Return None if there is no such object."""
        if object_id in self.ledger.created:
            return True
        try:
            found = self.objects.get(kind, object_id)
        except RemoteError as error:
            if error.status not in (400, 404):
                raise
            return None
        # The reply to its create was lost on the way to us.
        named_by_us = self._trial.run_id in run_ids_in(f"{label(kind, found)} {found.get('name')}")
        if named_by_us or self.ledger.parents.get(object_id) in self.ledger.created:
            self.ledger.created[object_id] = kind
        return object_id in self.ledger.created

    def _from_runner(self, request: Request) -> Response:
        request = replace(request, headers={**request.headers, "x-api-key": self.api_key})
        reply = None
        try:
            reply = self._service(request, None)
            return reply
        finally:
            self._record("runner", request, reply)

    def _from_tool(self, request: Request) -> Response:
        with self._count_lock:
            self.request_count += 1
        sent = Sent(classify(request), self._trial.phase, request)
        self._sent.append(sent)
        reply = None
        try:
            reply = self._answer(request, sent)
            return reply
        except DropConnection:
            raise
        except RemoteError as error:
            self._proxy.outage = f"{sent.summary}: {error}"
            raise DropConnection from error
        except Exception as error:
            self._trial.errors.append(f"{sent.summary} broke the harness: {describe_error(error)}")
            raise DropConnection from error
        finally:
            self._record("tool", request, reply, sent.note)

    def _answer(self, request: Request, sent: Sent) -> Response:
        call = sent.call
        if refused := self._proxy.check_key(request):
            return refused
        # Whatever lies in an object belongs to the object's owner.
        kind, id = call.kind, call.id
        if kind and call.parent_id:
            kind, id = KINDS[kind].parent, call.parent_id
        if call.writes and kind and id and self.owns(kind, id) is False:
            sent.is_foreign = True
            return error_reply(403, "conformance: this object belongs to someone else")
        if self._trial.live_service and _could_fire(request):
            # The case's own schedules were checked, but an adapter or a tool may give another.
            mend = "give it {far-month} as its month, in the adapter's stand-in too"
            self._trial.errors.append(f"{sent.summary} has a schedule that could fire; {mend}")
            return error_reply(403, "conformance: this schedule could fire, and so bill")
        forward = self._forwarder(request, sent)
        return self._faults.answer(sent, forward) if self._faults else forward(request)

    def _forwarder(self, original: Request, sent: Sent) -> Handler:
        def forward(request: Request) -> Response:
            if request is not original:
                return self._proxy.forward(request)
            self.ledger.note(sent.call, None)
            reply = self._proxy.forward(request)
            sent.status = reply.status
            sent.created_id = self.ledger.note(sent.call, reply)
            return reply

        return forward

    def _record(
        self,
        client: Literal["tool", "runner"],
        request: Request,
        reply: Response | None,
        note: str = "",
    ) -> None:
        sent = request.body.decode(errors="replace")
        received = reply.body.decode(errors="replace") if reply else ""
        if reply:
            self._trial.volatile.add(reply.headers.get("request-id", ""), "{request}")
        if self._trial.live_service:
            sent, received = masked_exchange(sent, received)
        self._trial.requests.append(
            Exchange(
                step=self._trial.step,
                phase=self._trial.phase,
                client=client,
                method=request.method,
                target=request.target,
                status=reply.status if reply else None,
                request=sent,
                response=received,
                behaviour=(reply.behaviour or "") if reply else "",
                note=note,
            )
        )


def _could_fire(request: Request) -> bool:
    schedule = (json_body(request) or {}).get("schedule")
    expression = schedule.get("expression") if isinstance(schedule, dict) else schedule
    return expression is not None and may_fire_soon(expression)
