"""`conformance surface`"""

import argparse

from conformance._base.errors import SetupError, UsageError
from conformance._engine.family.trial import describe_error
from conformance._families.reconcile.adapters.adapter import Adapter
from conformance._families.reconcile.adapters.surface import surface
from conformance._frontends.cli import _shared
from conformance._reports.plain.text import printable


def configure(parser: argparse.ArgumentParser) -> None:
    _shared.add_adapter_flags(parser)


def main(args: argparse.Namespace) -> int:
    flawed = False
    for adapter in _shared.adapters_from(args):
        if not isinstance(adapter, Adapter):
            raise UsageError(f"{adapter.name} is no reconciler, so it has no body fields")
        try:
            fields = list(surface(adapter))
        except Exception as error:
            raise SetupError(f"{adapter.name} failed to render: {describe_error(error)}") from error
        declined = [field for field in fields if field.declined]
        flaws = [field for field in fields if field.flaw]
        for field in [*declined, *flaws]:
            print(printable(f"{adapter.name}: {field}"))
        mapped = len(fields) - len(declined) - len(flaws)
        print(f"{adapter.name}: {mapped} mapped, {len(declined)} unsupported, {len(flaws)} missing")
        flawed |= bool(flaws)
    return int(flawed)
