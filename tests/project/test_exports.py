import ast
import inspect
import typing

import conformance


def classes_in(hint):
    if isinstance(hint, list):
        return [found for each in hint for found in classes_in(each)]
    inner = [found for each in typing.get_args(hint) for found in classes_in(each)]
    return [hint, *inner] if inspect.isclass(hint) else inner


def test_every_type_that_the_api_takes_or_returns_is_exported():
    exported = [getattr(conformance, name) for name in conformance.__all__]
    members = [
        member.fget if isinstance(member, property) else member
        for each in filter(inspect.isclass, exported)
        for name, member in vars(each).items()
        if not name.startswith("_")
    ]
    typed = [e for e in (*exported, *members) if inspect.isfunction(e) or inspect.isclass(e)]
    hints = [hint for each in typed for hint in typing.get_type_hints(each).values()]
    ours = {each for each in classes_in(hints) if each.__module__.startswith("conformance")}
    assert conformance.Standing in ours
    assert not [each for each in ours if each not in exported]


def test_type_checkers_see_the_names_that_programs_get():
    nodes = ast.walk(ast.parse(inspect.getsource(conformance)))
    declared = [node.asname for node in nodes if isinstance(node, ast.alias) and node.asname]
    assert sorted(declared) == conformance.__all__
