"""What each behaviour of the simulator rests on.

This is data, kept apart from the contract checks, so that a run can read it without importing them.
"""

from collections.abc import Mapping
from enum import Enum


class Evidence(Enum):
    SDK = "SDK"
    DOCS = "documentation"
    OBSERVED = "others' observation"
    ASSUMED = "our assumption"
    DISPUTED = "disputed"


SDK, DOCS, OBSERVED = Evidence.SDK, Evidence.DOCS, Evidence.OBSERVED
ASSUMED, DISPUTED = Evidence.ASSUMED, Evidence.DISPUTED


def is_unconfirmed(name: str) -> bool:
    """Say whether the behaviour of this name is assumed or disputed, in whole or in part."""
    return not {ASSUMED, DISPUTED}.isdisjoint(EVIDENCE.get(name, ()))


EVIDENCE: Mapping[str, tuple[Evidence, ...]] = {
    "wire/key-is-required": (DOCS,),
    "wire/both-client-generations": (SDK, DOCS),
    "wire/version-is-required": (DOCS,),
    "wire/agents-need-the-beta": (OBSERVED,),
    "wire/other-kinds-need-the-beta": (ASSUMED,),
    "wire/several-betas": (DOCS,),
    "wire/memory-stores-take-either-beta": (SDK, DOCS),
    "wire/replies-name-the-workspace": (DOCS, OBSERVED),
    "wire/error-envelope": (SDK, OBSERVED),
    "wire/absent-and-malformed-ids": (OBSERVED,),
    "wire/compact-json": (OBSERVED,),
    "wire/body-must-be-an-object": (ASSUMED,),
    "objects/create": (SDK, OBSERVED),
    "objects/update-keeps-omitted-fields": (SDK, OBSERVED),
    "objects/idle-update": (ASSUMED,),
    "objects/metadata-is-patched": (SDK, OBSERVED),
    "objects/metadata-limits": (SDK, OBSERVED),
    "objects/metadata-limits-of-environments": (ASSUMED,),
    "objects/null-metadata": (ASSUMED,),
    "objects/null-on-create": (ASSUMED,),
    "objects/unknown-fields": (OBSERVED,),
    "objects/missing-field": (OBSERVED,),
    "objects/names-cannot-be-cleared": (SDK, ASSUMED),
    "objects/names-are-not-unique": (ASSUMED,),
    "objects/blank-text-reads-as-null": (ASSUMED,),
    "objects/archive": (DOCS, OBSERVED, ASSUMED),
    "objects/archive-twice": (ASSUMED,),
    "objects/delete": (SDK, OBSERVED),
    "objects/delete-archived": (SDK, ASSUMED),
    "objects/no-other-routes": (SDK,),
    "lists/paging": (SDK, OBSERVED),
    "lists/limit": (SDK, ASSUMED),
    "lists/last-page": (OBSERVED,),
    "lists/newest-first": (DOCS, ASSUMED),
    "lists/archived-are-hidden": (SDK, OBSERVED),
    "lists/by-age": (SDK,),
    "lists/deployments-by-agent-and-status": (SDK,),
    "agents/defaults": (SDK, DOCS, OBSERVED),
    "agents/version-counts-changes": (DOCS, OBSERVED),
    "agents/stale-version": (DOCS, OBSERVED),
    "agents/revisions": (OBSERVED,),
    "agents/archive-keeps-the-version": (OBSERVED,),
    "agents/clearing": (SDK, OBSERVED),
    "agents/execution-identity": (SDK, ASSUMED),
    "agents/lengths": (SDK,),
    "agents/model-is-normalised": (SDK, DOCS),
    "agents/default-effort": (OBSERVED, ASSUMED),
    "agents/effort-outlives-an-update": (DOCS,),
    "agents/null-effort": (ASSUMED,),
    "agents/unknown-model": (ASSUMED,),
    "agents/toolset-defaults": (SDK, DOCS),
    "agents/configs-are-resolved": (SDK, OBSERVED),
    "agents/idle-config-is-echoed": (ASSUMED,),
    "agents/web-tool-options": (SDK,),
    "agents/custom-tools": (SDK,),
    "agents/servers-match-toolsets": (SDK, DOCS),
    "agents/loopback-server": (OBSERVED,),
    "references/skill-versions": (OBSERVED,),
    "references/bad-skills": (OBSERVED,),
    "references/numeric-skill-version": (DOCS, DISPUTED),
    "references/prebuilt-skills": (DOCS, ASSUMED),
    "references/deleted-skill-dangles": (OBSERVED,),
    "references/roster-is-pinned": (DOCS, OBSERVED),
    "references/self-and-advisor": (DOCS, OBSERVED),
    "references/omitted-roster": (ASSUMED,),
    "references/own-id-means-self": (ASSUMED,),
    "references/bad-members": (SDK, ASSUMED),
    "references/newer-form-is-merged": (SDK,),
    "skills/two-shapes": (DOCS, OBSERVED),
    "skills/version-shapes": (DOCS, OBSERVED),
    "skills/version-lists": (DOCS, OBSERVED),
    "skills/each-upload-is-complete": (SDK, DOCS, ASSUMED),
    "skills/identical-upload": (ASSUMED,),
    "skills/name-and-label-are-fixed": (SDK, OBSERVED),
    "skills/labels": (DOCS, OBSERVED),
    "skills/titles-clash-with-names": (ASSUMED,),
    "skills/layout": (DOCS, OBSERVED),
    "skills/any-folder-name": (ASSUMED,),
    "skills/upload-forms": (SDK, OBSERVED),
    "skills/unknown-part": (ASSUMED,),
    "skills/frontmatter": (DOCS, OBSERVED),
    "skills/delete": (SDK, DOCS, OBSERVED),
    "skills/delete-in-the-old-shape": (DOCS, OBSERVED),
    "skills/by-source": (SDK,),
    "environments/defaults": (DOCS, OBSERVED),
    "environments/normalisation": (OBSERVED,),
    "environments/hosts-keep-their-order": (ASSUMED,),
    "environments/refusals": (SDK, DOCS, OBSERVED),
    "environments/error-codes": (SDK,),
    "environments/config-is-merged": (SDK,),
    "environments/packages-merge-by-manager": (ASSUMED,),
    "environments/null-in-config": (ASSUMED,),
    "environments/description": (SDK,),
    "stores/blank-description": (SDK, OBSERVED),
    "stores/no-archived-at": (OBSERVED,),
    "stores/refused-updates": (SDK, OBSERVED),
    "stores/vault-fields": (SDK,),
    "deployments/defaults": (SDK, OBSERVED),
    "deployments/agent-is-pinned": (SDK, OBSERVED),
    "deployments/clearing": (SDK,),
    "deployments/initial-events": (SDK,),
    "deployments/resources-are-echoed": (SDK, OBSERVED),
    "deployments/memory-store-is-unchecked": (OBSERVED, ASSUMED),
    "deployments/bad-references": (OBSERVED,),
    "deployments/archived-vault": (ASSUMED,),
    "deployments/upcoming-runs": (SDK, OBSERVED),
    "deployments/cron-syntax": (SDK, OBSERVED),
    "deployments/pause": (SDK, OBSERVED),
    "deployments/archived-with-its-agent": (DOCS, OBSERVED),
    "deployments/references-can-be-deleted": (ASSUMED,),
}
