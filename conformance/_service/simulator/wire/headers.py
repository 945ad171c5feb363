"""The request headers that every route checks: credentials, API version and betas."""

from collections.abc import Mapping

from conformance._service.simulator.wire.refusals import Refusal

ORGANIZATION_ID = "5ca1ab1e-0000-4000-8000-000000000001"
WORKSPACE_ID = "wrkspc_01SimuLatedWorkspace0001"

AGENTS_BETA = "managed-agents-2026-04-01"
MEMORY_BETA = "agent-memory-2026-07-22"
SKILLS_BETA = "skills-2025-10-02"

_VERSIONS = ("2023-06-01", "2026-10-21")
# These change nothing here. Official SDKs, old or new, list them or send them with a login token.
_OTHER_BETAS = frozenset(
    {
        "admin-ip-allowlist-2026-10-22",
        "admin-user-sign-out-2026-10-08",
        "advisor-tool-2026-03-01",
        "analytics-usage-cost-2026-08-24",
        "cache-diagnosis-2026-04-07",
        "ce-claude-code-managed-settings-2026-10-06",
        "ce-connectors-2026-09-16",
        "ce-plugins-2026-09-01",
        "ce-project-tags-2026-10-09",
        "code-execution-2025-05-22",
        "compact-2026-01-12",
        "compact-2026-09-04",
        "computer-use-2024-10-22",
        "computer-use-2025-01-24",
        "computer-use-2025-11-24",
        "context-1m-2025-08-07",
        "context-management-2025-06-27",
        "dev-full-thinking-2025-05-14",
        "dreaming-2026-04-21",
        "efs-2026-10-01",
        "experimental-claude-tag-2026-10-21",
        "extended-cache-ttl-2025-04-11",
        "fallback-credit-2026-06-01",
        "fallback-credit-2026-07-01",
        "fast-mode-2026-02-01",
        "files-api-2025-04-14",
        "google-managed-data-controls-2026-09-01",
        "inline-tools-2026-09-15",
        "interleaved-thinking-2025-05-14",
        "mcp-client-2025-04-04",
        "mcp-client-2025-11-20",
        "mcp-client-2026-09-15",
        "mcp-client-2026-11-21",
        "mcp-tunnels-2026-06-22",
        "message-batches-2024-09-24",
        "message-threads-2026-08-12",
        "mid-conversation-output-config-2026-07-01",
        "mid-conversation-system-clear-at-2026-08-21",
        "mid-conversation-tool-changes-2026-07-01",
        "model-context-window-exceeded-2025-08-26",
        "oauth-2025-04-20",
        "output-128k-2025-02-19",
        "output-300k-2026-03-24",
        "pdfs-2024-09-25",
        "platform-efs-attestation-2026-11-05",
        "prompt-caching-2024-07-31",
        "resumption-2026-10-08",
        "server-side-fallback-2026-06-01",
        "server-side-fallback-2026-07-01",
        "spend-limit-reads-2026-09-26",
        "structured-outputs-2025-11-13",
        "task-budgets-2026-03-13",
        "telemetry-destinations-2026-08-11",
        "thinking-binding-controls-2026-08-01",
        "thinking-display-titles-2026-12-01",
        "thinking-display-updates-2026-08-18",
        "thinking-token-count-2026-05-13",
        "token-counting-2024-11-01",
        "token-efficient-tools-2025-02-19",
        "user-profiles-2026-03-24",
        "user-profiles-2026-08-18",
        "user-profiles-2026-09-04",
        "user-profiles-billing-2026-10-01",
        "webhooks-2026-10-07",
    }
)


def authenticate(headers: Mapping[str, str], api_key: str | None) -> None:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    key = headers.get("x-api-key") or (token.strip() if scheme.lower() == "bearer" else "")
    if not key:
        raise Refusal("wire/key-is-required", "x-api-key header is required", 401)
    if api_key is not None and key != api_key:
        raise Refusal("wire/key-is-required", "invalid x-api-key", 401)
    if headers.get("anthropic-workspace-id", WORKSPACE_ID) != WORKSPACE_ID:
        message = "anthropic-workspace-id: the credential belongs to another workspace"
        raise Refusal("limits/one-workspace", message, 403)


def check_version(headers: Mapping[str, str]) -> None:
    version = headers.get("anthropic-version")
    if version is None:
        raise Refusal("wire/version-is-required", "anthropic-version: header is required")
    if version not in _VERSIONS:
        message = f"anthropic-version: {version!r} is not a valid version"
        raise Refusal("wire/version-is-required", message)


def read_betas(headers: Mapping[str, str]) -> frozenset[str]:
    betas = frozenset(map(str.strip, headers.get("anthropic-beta", "").split(","))) - {""}
    if unknown := betas - _OTHER_BETAS - {AGENTS_BETA, MEMORY_BETA, SKILLS_BETA}:
        listed = ", ".join(sorted(unknown))
        message = f"Unexpected value(s) {listed} for the anthropic-beta header."
        raise Refusal("wire/several-betas", message)
    return betas


def require_beta(sent: frozenset[str], allowed: tuple[str, ...], kind: str) -> None:
    """Refuse a request for this kind unless it has exactly one of the allowed betas."""
    count = len(sent.intersection(allowed))
    message = f"anthropic-beta: this route needs exactly one of: {' or '.join(allowed)}"
    if count > 1:
        raise Refusal("wire/memory-stores-take-either-beta", message)
    if count == 0 and kind == "agent":
        raise Refusal("wire/agents-need-the-beta", message)
    if count == 0:
        raise Refusal("wire/other-kinds-need-the-beta", message)
