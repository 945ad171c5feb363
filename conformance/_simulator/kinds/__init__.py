"""The five kinds that travel as JSON: one module, and one table, for each."""

from conformance._simulator.kinds.agent import AGENT
from conformance._simulator.kinds.deployment import DEPLOYMENT
from conformance._simulator.kinds.environment import ENVIRONMENT
from conformance._simulator.kinds.memory_store import MEMORY_STORE
from conformance._simulator.kinds.vault import VAULT

KINDS = (AGENT, ENVIRONMENT, MEMORY_STORE, VAULT, DEPLOYMENT)
