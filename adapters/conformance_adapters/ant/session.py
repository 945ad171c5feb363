"""The commands of a step, and the lockfile that they keep."""

import json
import re
from collections.abc import Mapping

from conformance import Action, AdapterError, Context, Flags, Plan, Planned, Program, Session
from conformance_adapters.ant import files, output

_LOCKFILE = "claude-lock.json"
# The second is what `ant` says when nothing was ever applied.
_NOTHING_TO_DO = re.compile("no resources found|no lockfile found")
_ACTIONS = {
    "create": Action.CREATE,
    "update": Action.UPDATE,
    "archive": Action.DESTROY,
    "delete": Action.DESTROY,
}


class AntSession(Session):
    def __init__(self, program: Program, context: Context) -> None:
        self._program = program
        self._context = context

    def plan(self, flags: Flags) -> Plan:
        stdout = self._run("--dry-run", flags)
        tracked = {files.logical_name(key) for key in self._tracked()}
        plan: dict[str, Planned] = {}
        for row in [] if stdout is None else output.rows(stdout):
            name = files.logical_name(row.key)
            if row.status == "create" and name in tracked:
                # `ant` has no word for a replacement.
                plan[name] = Planned(Action.REPLACE)
            elif row.status != "unchanged":
                plan.setdefault(name, Planned(_ACTIONS[row.status], tuple(sorted(row.fields))))
        return plan

    def apply(self, flags: Flags) -> None:
        self._run("--yes", flags)

    def ids(self) -> Mapping[str, str]:
        tracked, declared = self._tracked(), files.keys_in(self._context.workdir)
        # Until a prune, a name that changed its kind has two keys. The declared one goes last.
        keys = sorted(tracked, key=declared.__contains__)
        return {files.logical_name(key): tracked[key] for key in keys}

    def destroy(self) -> None:
        self.apply(Flags(force=True, prune=True))

    def _run(self, mode: str, flags: Flags) -> str | None:
        """Return what `ant` prints, or None when there is nothing for it to look at."""
        # Each file is named, since a directory walk passes over what it cannot parse, in silence.
        keys = files.keys_in(self._context.workdir)
        options = [mode]
        if flags.force:
            options.append("--force")
        if flags.prune:
            options.append("--prune")
        done = self._context.run(
            [self._program.path, "apply", "--lock-file", _LOCKFILE, *options, *keys],
            env={"FORCE_COLOR": "0", **self._program.env},
        )
        idle = not keys and not (flags.prune and self._tracked())
        if idle and done.exit_code == 1 and _NOTHING_TO_DO.search(done.stderr):
            return None
        if error := output.refusal(done):
            raise error
        return done.stdout

    def _tracked(self) -> dict[str, str]:
        path = self._context.workdir / _LOCKFILE
        if not path.exists():
            return {}
        try:
            lock = json.loads(path.read_bytes())
            if lock["version"] != 1:
                raise AdapterError(f"{_LOCKFILE} has version {lock['version']!r}, and not 1")
            return {key: entry["id"] for key, entry in (lock.get("resources") or {}).items()}
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise AdapterError(f"cannot read {_LOCKFILE}: {error!r}") from error
