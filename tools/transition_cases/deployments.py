"""The fields of deployments, in groups."""

from typing import Any

from tools.transition_cases.agents import agent
from tools.transition_cases.story import Group, Json, Move
from tools.transition_cases.values import LINE, SHORT, label, metadata, other_metadata, prose, ref


def _named(kind: str, *names: str, key: str = "name") -> Json:
    return {name: {"kind": kind, "body": {key: f"cf-{{run}}-{name}"}} for name in names}


def _message(*blocks: str | Json, sender: str = "user") -> Json:
    content = [{"type": "text", "text": each} if isinstance(each, str) else each for each in blocks]
    return {"type": f"{sender}.message", "content": content}


_SCHEDULE = {"type": "cron", "expression": "0 3 1 {far-month} *", "timezone": "UTC"}
_UNSCHEDULED = {
    "agent": ref("worker"),
    "environment_id": ref("sandbox"),
    "initial_events": [_message("Begin.")],
}
_HELPERS = {"worker": agent("worker"), **_named("environment", "sandbox")}


def _group(
    topic: str, *moves: Move, helpers: Json | None = None, assumes: str | None = None
) -> Group:
    # One published provider cannot do without a schedule.
    base = {**_UNSCHEDULED, "schedule": _SCHEDULE}
    return Group("deployment", topic, moves, base, {**_HELPERS, **(helpers or {})}, assumes)


def _entry(
    name: str, field: str, entry: Json, key: str, one: Any, other: Any, **options: Any
) -> Move:
    """Return the move of a key in the one entry of a list."""
    return Move(name, f"{field}[0].{key}", one, other, {field: [entry]}, **options)


def _block(name: str, block: Json, key: str, one: Any, other: Any, **options: Any) -> Move:
    return _entry(
        name, "initial_events", _message(block), f"content[0].{key}", one, other, **options
    )


def _events(name: str, one: list[Json], other: list[Json]) -> Move:
    return Move(name, "initial_events", one, other, clears=False)


def _budget(cents: str) -> Json:
    return {"type": "limit", "max_list_cost": {"amount": cents, "currency": "USD"}}


def _file(name: str) -> Json:
    return {"type": "file", "file_id": f"file_011CNha8iCJcU1wXNR6q4V8{name}"}


_STORE = {"type": "memory_store", "memory_store_id": ref("notes")}
_REPOSITORY = {"type": "github_repository", "url": "https://github.com/Example/Hand.Book"}
_OTHER_REPOSITORY = {**_REPOSITORY, "url": "https://github.com/Example/api_v2"}
_BRANCH = {"type": "branch", "name": "Release/2026.1+fix_#7"}
_COMMIT = {"type": "commit", "sha": "0123456789abcdef0123456789abcdef01234567"}
_RUBRIC = {"type": "text", "content": "Fits on one page."}
_OUTCOME = {"type": "user.define_outcome", "description": "A summary.", "rubric": _RUBRIC}
_PAGE = {"type": "text", "media_type": "text/plain", "data": SHORT}
_DOCUMENT = {"type": "document", "source": _PAGE}
_LINK = {"type": "url", "url": "https://example.com/Charts/Q3%20EU.png?b=2&a=1"}
# One transparent pixel, in two formats.
_GIF = {
    "type": "base64",
    "media_type": "image/gif",
    "data": "R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==",
}
_PNG = {
    "type": "base64",
    "media_type": "image/png",
    "data": "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJ"
    "AAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=",
}
_IMAGE = {"type": "image", "source": _LINK}
_REPEATS = [_message("Wait.", "Again.", "Wait.", "Go."), _message("Next."), _message("Next.")]

GROUPS = (
    Group(
        "deployment",
        "labels and schedule",
        [
            Move("description", "description", prose(1024), SHORT),
            Move("metadata", "metadata", metadata(), other_metadata(), default={}),
            Move(
                "schedule",
                "schedule",
                {**_SCHEDULE, "timezone": "Asia/Kolkata"},
                {**_SCHEDULE, "expression": "5 4 2 {far-month} *"},
            ),
        ],
        _UNSCHEDULED,
        _HELPERS,
    ),
    _group(
        "required fields",
        Move("name", "name", label(255), "cf-{run}-Other  Name", clears=False),
        Move("agent", "agent", ref("worker"), ref("successor"), clears=False),
        Move("environment", "environment_id", ref("sandbox"), ref("workshop"), clears=False),
        Move(
            "expression",
            "schedule.expression",
            "45,15 9-17/4 1,28 {far-month} *",
            "0 0 2 {far-month} *",
            {"schedule": _SCHEDULE},
            clears=False,
        ),
        Move(
            "timezone",
            "schedule.timezone",
            "America/Argentina/Buenos_Aires",
            "Etc/GMT+5",
            {"schedule": _SCHEDULE},
            clears=False,
        ),
        _block("text", {"type": "text"}, "text", prose(5000), SHORT, clears=False),
        _events(
            "event-order",
            [_message("One."), _message("Also.")],
            [_message("Also."), _message("One.")],
        ),
        _events(
            "event-repeats",
            _REPEATS,
            [*_REPEATS, _message("Next."), _message("Use SI units.", "Be brief.", sender="system")],
        ),
        _events(
            "most-events", [_message(f"Step {50 - n}.") for n in range(50)], [_message("Step 50.")]
        ),
        helpers={
            # Older models take no system message.
            "worker": agent("worker", "claude-opus-5-5"),
            "successor": agent("successor"),
            **_named("environment", "workshop"),
        },
    ),
    _group(
        "vaults",
        Move(
            "vaults",
            "vault_ids",
            [ref("tokens"), ref("keys"), ref("spare")],
            [ref("spare"), ref("keys"), ref("tokens")],
            default=[],
        ),
        helpers=_named("vault", "keys", "spare", "tokens", key="display_name"),
    ),
    _group(
        "stores",
        Move(
            "stores",
            "resources",
            [ref("notes"), ref("facts")],
            [ref("facts"), ref("notes")],
            default=[],
        ),
        _entry(
            "access",
            "resources",
            _STORE,
            "access",
            "read_only",
            "read_write",
            or_default="read_write",
        ),
        _entry("instructions", "resources", _STORE, "instructions", prose(4096), SHORT),
        helpers=_named("memory_store", "facts", "notes"),
    ),
    _group(
        "repositories",
        Move(
            "repositories",
            "resources",
            [_REPOSITORY, _OTHER_REPOSITORY],
            [_OTHER_REPOSITORY],
            default=[],
        ),
        _entry(
            "url",
            "resources",
            _REPOSITORY,
            "url",
            _REPOSITORY["url"],
            _OTHER_REPOSITORY["url"],
            clears=False,
        ),
        _entry(
            "branch", "resources", _REPOSITORY, "checkout", _BRANCH, {**_BRANCH, "name": "main"}
        ),
        _entry(
            "commit", "resources", _REPOSITORY, "checkout", _COMMIT, {**_COMMIT, "sha": "e1" * 20}
        ),
        _entry(
            "mount",
            "resources",
            _REPOSITORY,
            "mount_path",
            "/workspace/Hand Book/v1.2",
            "/workspace/b",
        ),
        assumes="a repository needs no token, and is not checked until the deployment runs",
    ),
    _group(
        "outcomes",
        _events("outcome", [_message("Begin.")], [_OUTCOME]),
        _events("message", [_OUTCOME], [_message("Begin.", "Then stop.")]),
        _entry(
            "description",
            "initial_events",
            _OUTCOME,
            "description",
            prose(1024),
            SHORT,
            clears=False,
        ),
        _entry(
            "rubric", "initial_events", _OUTCOME, "rubric.content", prose(5000), SHORT, clears=False
        ),
        _entry("iterations", "initial_events", _OUTCOME, "max_iterations", 20, 1, or_default="3"),
    ),
    _group(
        "attachments",
        _events(
            "attachments",
            [_message("Begin.")],
            [_message(_IMAGE, {**_IMAGE, "source": _PNG}, "Compare.")],
        ),
        _block(
            "link", _IMAGE, "source.url", _LINK["url"], "https://example.com/b.png", clears=False
        ),
        _block("image", _IMAGE, "source", _PNG, _GIF, clears=False),
        _block("document", _DOCUMENT, "source.data", prose(1024), SHORT, clears=False),
        _block("title", _DOCUMENT, "title", LINE, "Notes"),
        _block("context", _DOCUMENT, "context", SHORT, "From the wiki."),
        assumes="a link is not fetched until the deployment runs, and attachments are echoed",
    ),
    _group(
        "files",
        Move("files", "resources", [_file("b"), _file("A")], [_file("c")], default=[]),
        _events(
            "first-files",
            [_message("Begin.")],
            [{**_OUTCOME, "rubric": _file("A")}, _message({**_DOCUMENT, "source": _file("b")})],
        ),
        _entry(
            "rubric", "initial_events", _OUTCOME, "rubric", _file("A"), _file("b"), clears=False
        ),
        _block("document", _DOCUMENT, "source", _file("A"), _file("b"), clears=False),
        assumes="a file is not looked up until the deployment runs",
    ),
    _group("pausing", Move("status", "status", "paused", "active", default="active")),
    _group(
        "limits",
        Move("budget", "budget", _budget("16777217"), _budget("1050")),
        Move(
            "async",
            "async_tools",
            {"type": "enabled"},
            {"type": "disabled"},
            default={"type": "disabled"},
        ),
        helpers={"worker": agent("worker", "claude-sonnet-5-5")},
    ),
)
