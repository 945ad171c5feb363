"""Seeded properties of merge patch, paths and matchers."""

import copy
import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conformance._format.document import parse_document
from conformance._format.matchers import matches
from conformance._format.paths import ABSENT, lookup
from conformance._format.pointers import format_path
from conformance._format.values import merge_patch, walk

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=80,
    suppress_health_check=list(HealthCheck),
)
KEYS = st.text('ab0. ["\\é', max_size=3)
SCALARS = st.booleans() | st.integers(-2, 2) | st.sampled_from([0.5, "", "1", "true", "é"])


def trees(leaves):
    def grow(inner):
        return st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3)

    return st.recursive(leaves, grow, max_leaves=8)


VALUES = trees(SCALARS | st.none())
OBJECTS = st.dictionaries(KEYS, trees(SCALARS), max_size=4)


def text(value):
    return json.dumps(value, sort_keys=True)


def difference(old, new):
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return dict.fromkeys(old) | {key: difference(old.get(key), new[key]) for key in new}


@seeded
@given(OBJECTS, OBJECTS)
def test_a_patch_leads_from_any_object_to_any_other(old, new):
    assert text(merge_patch(old, difference(old, new))) == text(new)


@seeded
@given(VALUES, VALUES)
def test_a_patch_is_idempotent_and_changes_neither_argument(target, patch):
    before = copy.deepcopy([target, patch])
    once = merge_patch(target, patch)
    assert text(merge_patch(once, patch)) == text(once)
    assert text([target, patch]) == text(before)


@seeded
@given(OBJECTS, st.dictionaries(KEYS, VALUES, max_size=3))
def test_a_patch_touches_only_its_keys_and_replaces_lists_whole(target, patch):
    merged = merge_patch(target, patch)
    assert merged.keys() == {key for key in target | patch if patch.get(key, "kept") is not None}
    for key, value in merged.items():
        if not isinstance(patch.get(key), dict):
            assert value is patch.get(key, target.get(key))


@seeded
@given(VALUES)
def test_every_value_has_a_path_and_nothing_lies_beyond_it(tree):
    for pointer, value in walk(tree):
        assert lookup(tree, format_path(pointer)) is value
        assert lookup(tree, format_path((*pointer, "z"))) is ABSENT
        if isinstance(value, list):
            assert lookup(tree, format_path((*pointer, len(value)))) is ABSENT
            assert lookup(tree, f"{format_path(pointer)}[-1]") is ABSENT


@seeded
@given(VALUES, VALUES)
def test_eq_is_json_equality_and_implies_the_literal(left, right):
    assert matches({"$eq": left}, right) == (text(left) == text(right))
    assert matches({"$eq": left}, left)
    assert matches(left, left)
    assert not matches(left, ABSENT)


@seeded
@given(st.lists(VALUES, max_size=3), VALUES)
def test_a_literal_list_is_a_prefix(items, extra):
    assert matches(items, [*items, extra]) == bool(items)
    assert not matches([*items, extra], items)
    assert not matches({"$eq": items}, [*items, extra])
    assert matches({"$len": len(items)}, items)
    assert not matches({"$len": len(items)}, [*items, extra])


@seeded
@given(OBJECTS, VALUES)
def test_a_literal_object_is_a_subset(fields, extra):
    assert matches(fields, {**fields, "z": extra}) == bool(fields)
    assert not matches({**fields, "z": extra}, fields)


@seeded
@given(VALUES | st.just(ABSENT))
def test_set_and_unset_are_opposites(value):
    assert matches({"$unset": True}, value) == (value is None or value is ABSENT)
    assert matches({"$set": True}, value) != matches({"$unset": True}, value)


@seeded
@given(trees(SCALARS | st.none() | st.text(st.characters(max_codepoint=0x2FFF), max_size=5)))
def test_json_reads_as_itself(value):
    document, problems = parse_document(json.dumps(value), "case.yaml")
    assert (text(document.data), problems) == (text(value), [])


@pytest.mark.parametrize(
    ("expected", "actual", "holds"),
    [
        (2, 2.0, True),
        ("2", 2, True),
        (2, "2", False),
        (True, 1, False),
        (1, True, False),
        ("true", True, False),
        ({"$match": "^<nil>$"}, ABSENT, True),
        ({"$match": r"^\[a b\]$"}, ["a", "b"], True),
        ({"$match": "B"}, "abc", False),
        ({"$match": "(a+)+$"}, "a" * 5000 + "!", False),
        ({"$len": 0}, None, False),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_corners_of_matching(expected, actual, holds):
    assert matches(expected, actual) is holds


def test_brackets_and_dots_are_the_same_separator():
    tree = {"a": [{"b": 7}]}
    assert [lookup(tree, path) for path in ("a[0].b", "a.0.b", "a..0[b]")] == [7, 7, 7]
