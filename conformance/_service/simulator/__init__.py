"""A strict, stateful stand-in for the Claude Developer Platform's declarative kinds.

It shares no knowledge of the API with the runner or any adapter, so that one mistake cannot hide
itself. `conformance._service.contract` states and checks each behaviour.
"""

from conformance._service.simulator.evidence import LENIENT, is_unconfirmed
from conformance._service.simulator.service import Service

__all__ = ["LENIENT", "Service", "is_unconfirmed"]
