"""A session's context in which no program runs: each command gets the next scripted output."""

from conformance._base.process import Completed


class ScriptedContext:
    base_url = "http://127.0.0.1:1"
    api_key = "none"
    timeout = 10

    def __init__(self, folder):
        self.workdir = self.home = folder
        self.env = {}
        self.commands = []
        self._outputs = []

    def will_print(self, stdout="", stderr="", exit_code=0):
        self._outputs.append(Completed(exit_code, stdout.encode(), stderr.encode()))

    def run(self, argv, *, env=None):
        self.commands.append(argv[1:])
        return self._outputs.pop(0)
