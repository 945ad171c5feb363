"""The `conformance_simulator` fixture. Every pytest run imports this, so it imports little."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from conformance._service.hosting import Simulator


def pytest_configure(config: pytest.Config) -> None:
    summary = "fail if the test leaves an object in `conformance_simulator`"
    config.addinivalue_line("markers", f"fail_on_leftovers: {summary}")


@pytest.fixture
def conformance_simulator(
    request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch
) -> Iterator["Simulator"]:
    """Serve a fresh simulator, with its URL and a dummy key in the environment."""
    from conformance._service.hosting import Simulator, describe_leftovers

    with Simulator() as simulator:
        environment = simulator.environment(os.environ)
        for name in os.environ.keys() - environment.keys():
            monkeypatch.delenv(name)
        for name, value in environment.items() - os.environ.items():
            monkeypatch.setenv(name, value)
        yield simulator
    if leftovers := simulator.leftovers():
        if request.node.get_closest_marker("fail_on_leftovers"):
            pytest.fail(describe_leftovers(leftovers), pytrace=False)
        print(describe_leftovers(leftovers))
