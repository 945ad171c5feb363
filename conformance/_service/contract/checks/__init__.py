"""Every behaviour, a module for each topic."""

from conformance._service.contract.checks import (
    agents,
    deployments,
    environments,
    lists,
    objects,
    references,
    skills,
    stores,
    wire,
)

_MODULES = (wire, objects, lists, agents, references, skills, environments, stores, deployments)
BEHAVIOURS = tuple(behaviour for module in _MODULES for behaviour in module.topic.behaviours)
