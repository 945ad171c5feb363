"""`conformance provider init` drafts a table and a manifest from a provider's own schema."""

import argparse
import os
import re
import shlex
from pathlib import Path

import yaml

from conformance._base.errors import AdapterError, SetupError, UsageError
from conformance._base.files import write_new
from conformance_adapters.terraform import find_terraform
from conformance_adapters.terraform.drafting import Draft, draft_table
from conformance_adapters.terraform.provider_schema import ProviderSchema
from conformance_adapters.terraform.running.launch import Provider
from conformance_adapters.terraform.tables.table import SUFFIX

# The flags with which the scaffolds of HashiCorp's two libraries stay up.
_DEBUG_FLAGS = ("-debug", "-debuggable")


def configure(parser: argparse.ArgumentParser) -> None:
    summary = "draft a table and a manifest from the provider's own schema"
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    init = actions.add_parser("init", help=summary, description=summary, allow_abbrev=False)
    init.add_argument("binary", metavar="BINARY", help="the provider's executable")
    init.add_argument("--source", required=True, metavar="ADDRESS", help="[HOST/]NAMESPACE/TYPE")
    init.add_argument("--out", required=True, type=Path, metavar="DIR", help="where to write")
    init.add_argument("--name", help="of the adapter and its files (default: the NAMESPACE)")
    init.add_argument("--terraform", metavar="PATH", help="default: tofu, else terraform")


def main(args: argparse.Namespace) -> int:
    source = _source(args.source)
    name = args.name or source.split("/")[1]
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.-]*", name):
        raise UsageError(f"{name!r} cannot name an adapter; use letters, digits, `_`, `-` and `.`")
    table, manifest = args.out / f"{name}{SUFFIX}", args.out / f"{name}.adapter.yaml"
    for path in (table, manifest):
        if os.path.lexists(path):
            raise UsageError(f"{path} exists; remove it, or give another --out or --name")
    try:
        given = Path(args.binary)
        provider = Provider(given.absolute() if given.is_file() else given, hint="check BINARY")
    except AdapterError as error:
        raise UsageError(str(error)) from error
    terraform = find_terraform(args.terraform, "give --terraform")
    schema = ProviderSchema.ask(terraform, provider, source)
    reattach = next(([flag] for flag in _DEBUG_FLAGS if provider.stays_up_with(flag)), None)
    draft = draft_table(
        schema,
        title=f"the {name} provider",
        source=source,
        reattach=reattach,
        programs=(terraform, provider),
    )
    if not any(kind.rules for kind in draft.kinds):
        found = ", ".join(schema.resources) or "none"
        raise SetupError(f"no resource of this provider is named like a kind; it has: {found}")
    options = {"provider": f"./{table.name}", "provider_binary": str(provider.path)}
    if args.terraform:
        options["binary"] = terraform.path
    adapter = {"schema": 1, "name": name, "uses": "terraform", "options": options}
    args.out.mkdir(parents=True, exist_ok=True)
    write_new(table, draft.text)
    write_new(manifest, yaml.safe_dump(adapter, sort_keys=False))
    _report(draft, table, manifest)
    return 0


def _source(address: str) -> str:
    if not re.fullmatch(r"([a-z0-9.-]+/)?[a-z0-9-]+/[a-z0-9-]+", address.lower()):
        raise UsageError(f"--source {address!r} is no address; write [HOST/]NAMESPACE/TYPE")
    return (
        address.lower() if address.count("/") == 2 else f"registry.terraform.io/{address.lower()}"
    )


def _report(draft: Draft, table: Path, manifest: Path) -> None:
    for kind in draft.kinds:
        if not kind.usable:
            outcome = "left out; the table says why" if kind.rules else "no such resource"
        elif kind.declined:
            outcome = f"{kind.rules['resource']}, without {', '.join(kind.declined)}"
        else:
            outcome = kind.rules["resource"]
        print(f"{kind.name:<17}{outcome}")
    print(f"\nWrote {table} and {manifest}.")
    for question in draft.questions:
        print(f"The table does not run yet. {question}")
    print(f"Next: conformance smoke --adapter {shlex.quote(str(manifest))}")
