"""Makes the twin of an adapter that `generate` asks, which only says what it cannot render."""

import copy
from collections.abc import Callable, Mapping

from conformance import Adapter, Desired


def dry_twin(adapter: Adapter, check: Callable[[Desired], object]) -> Adapter:
    """`check` raises `Unsupported` wherever the adapter's own rendering would."""

    def render(desired: Desired) -> Mapping[str, str | bytes]:
        check(desired)
        return {}

    twin = copy.copy(adapter)
    vars(twin)["render"] = render
    return twin
