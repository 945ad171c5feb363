"""The five kinds that travel as JSON: one module, and one table, for each."""

from conformance._service.simulator.kinds.agent import AGENT
from conformance._service.simulator.kinds.deployment import DEPLOYMENT
from conformance._service.simulator.kinds.environment import ENVIRONMENT
from conformance._service.simulator.kinds.memory_store import MEMORY_STORE
from conformance._service.simulator.kinds.vault import VAULT

KINDS = (AGENT, ENVIRONMENT, MEMORY_STORE, VAULT, DEPLOYMENT)
