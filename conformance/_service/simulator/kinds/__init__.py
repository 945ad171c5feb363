"""The kinds that share the usual JSON routes. A new one is a `Kind`, listed in `KINDS`."""

from conformance._service.simulator.kinds.agent import AGENT
from conformance._service.simulator.kinds.deployment import DEPLOYMENT
from conformance._service.simulator.kinds.environment import ENVIRONMENT
from conformance._service.simulator.kinds.memory_store import MEMORY_STORE
from conformance._service.simulator.kinds.vault import VAULT
from conformance._service.simulator.kinds.vault_credential import VAULT_CREDENTIAL

KINDS = (AGENT, ENVIRONMENT, MEMORY_STORE, VAULT, VAULT_CREDENTIAL, DEPLOYMENT)
