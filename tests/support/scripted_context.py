"""A session's context in which no program runs: each command gets the next scripted output."""

from conformance._base.process import Completed


class ScriptedContext:
    base_url = "http://127.0.0.1:1"
    api_key = "none"
    organization_id = "an-organization"
    request_count = 1
    timeout = 10

    def __init__(self, folder):
        self.workdir = self.home = folder
        self.env = {}
        self.commands = []
        self._outputs = []

    def will_print(self, stdout="", stderr="", exit_code=0, requests=0):
        self._outputs.append((Completed(exit_code, stdout.encode(), stderr.encode()), requests))

    def run(self, argv, *, env=None):
        self.commands.append(argv[1:])
        self.last_env = env
        completed, requests = self._outputs.pop(0)
        self.request_count += requests
        return completed
