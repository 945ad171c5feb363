"""The reference reconciler with some of its session's methods replaced."""

import httpx

from conformance import Adapter, Session, load_adapter


class Scripted(Adapter):
    """Each keyword is a session method, called as `method(session, *arguments)`.

    `session.real` is the reference's session, and `session.http` a client for the service.
    """

    name = "scripted"

    def __init__(self, **methods):
        self.real = load_adapter("reference")
        self.capabilities = self.real.capabilities
        self.methods = methods

    def render(self, desired):
        return self.real.render(desired)

    def start(self, context):
        return type("ScriptedSession", (_Delegating,), self.methods)(self.real, context)


class _Delegating(Session):
    def __init__(self, adapter, context):
        self.context = context
        self.real = adapter.start(context)

    def http(self, method, path, **content):
        headers = {
            "x-api-key": self.context.api_key,
            "anthropic-version": "2023-06-01",
            "anthropic-beta": "managed-agents-2026-04-01",
        }
        with httpx.Client(verify=False, trust_env=False, headers=headers) as client:
            return client.request(method, self.context.base_url + path, **content)

    def plan(self, flags):
        return self.real.plan(flags)

    def apply(self, flags):
        self.real.apply(flags)

    def ids(self):
        return self.real.ids()

    def destroy(self):
        self.real.destroy()

    def warnings(self):
        return self.real.warnings()

    def forget(self, names):
        self.real.forget(names)

    def adopt(self, ids):
        self.real.adopt(ids)

    def rename(self, old_to_new):
        self.real.rename(old_to_new)

    def upgrade(self):
        self.real.upgrade()

    def close(self):
        self.real.close()
