"""Every check, in a module for each topic."""

from conformance._service.contract.checks import (
    agent_tools,
    agents,
    credentials,
    deployments,
    environments,
    lists,
    memories,
    objects,
    references,
    runs,
    skills,
    stores,
    uploads,
    wire,
)

_MODULES = (
    wire,
    objects,
    lists,
    agents,
    agent_tools,
    references,
    skills,
    uploads,
    environments,
    stores,
    credentials,
    memories,
    deployments,
    runs,
)
BEHAVIOURS = tuple(behaviour for module in _MODULES for behaviour in module.topic.behaviours)
