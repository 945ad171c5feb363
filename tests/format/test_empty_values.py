"""An expected `[]` or `{}` means empty, at any depth."""

import pytest

from conformance._format.matchers import matches
from conformance._format.paths import ABSENT


@pytest.mark.parametrize("typed", [False, True])
@pytest.mark.parametrize("empty", [[], {}])
@pytest.mark.parametrize(
    "within", [lambda v: v, lambda v: [v], lambda v: {"a": v}, lambda v: {"a": [1, {"b": [v]}]}]
)
def test_only_the_same_empty_value_meets_an_empty_one(within, empty, typed):
    values = [[], {}, [None], [[]], {"a": None}, None, ABSENT, "", "[]", "map[]", 0, False]
    assert [v for v in values if matches(within(empty), within(v), typed=typed)] == [empty]
