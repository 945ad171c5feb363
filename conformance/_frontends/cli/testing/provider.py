"""`conformance provider init` drafts a table and a manifest from a provider's own schema."""

import argparse
import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from conformance._base.errors import AdapterError, SetupError, UsageError
from conformance._frontends.cli._drafted_files import DraftedFiles
from conformance._frontends.cli.testing.smoke import is_wired
from conformance_adapters.terraform import find_terraform
from conformance_adapters.terraform.drafting import Draft, draft_table
from conformance_adapters.terraform.provider_schema import ProviderSchema
from conformance_adapters.terraform.running.launch import Provider

# The flags with which the scaffolds of HashiCorp's two libraries stay up.
_DEBUG_FLAGS = ("-debug", "-debuggable")


def configure(parser: argparse.ArgumentParser) -> None:
    summary = "draft a table and a manifest from the provider's own schema, or add what is new"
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
    files = DraftedFiles(args.out, name)
    own = files.own_table()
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
        own=own,
    )
    if not any(kind.rules for kind in draft.kinds):
        found = ", ".join(schema.resources) or "none"
        raise SetupError(f"no resource of this provider is named like a kind; it has: {found}")
    options = {"provider_binary": _portable(args.binary, provider, args.out)}
    if args.terraform:
        options["binary"] = terraform.path
    written = files.write(draft, options)
    print(*_kinds(draft), "", *written, "", sep="\n", flush=True)
    return _check(draft, files)


def _source(address: str) -> str:
    if not re.fullmatch(r"([a-z0-9.-]+/)?[a-z0-9-]+/[a-z0-9-]+", address.lower()):
        raise UsageError(f"--source {address!r} is no address; write [HOST/]NAMESPACE/TYPE")
    return (
        address.lower() if address.count("/") == 2 else f"registry.terraform.io/{address.lower()}"
    )


def _portable(given: str, provider: Provider, out: Path) -> str:
    """Name the binary so that the manifest holds in another checkout too."""
    if not Path(given).is_file():
        return given
    if not all(path.absolute().is_relative_to(Path.cwd()) for path in (provider.path, out)):
        return str(provider.path)
    path = os.path.relpath(provider.path.parent.resolve() / provider.path.name, out.resolve())
    return path if path.startswith("../") else f"./{path}"


def _kinds(draft: Draft) -> Iterator[str]:
    for kind in draft.kinds:
        if not kind.usable:
            outcome = "left out; the table says why" if kind.rules else "no such resource"
        elif kind.declined:
            outcome = f"{kind.rules['resource']}, without {', '.join(kind.declined)}"
        else:
            outcome = kind.rules["resource"]
        yield f"{kind.name:<17}{outcome}"


def _check(draft: Draft, files: DraftedFiles) -> int:
    for question in draft.questions:
        print(f"The table does not run yet. {question}")
    if draft.questions or not is_wired(files.manifest):
        print(f"\nNext: mend {files.table}, and run this command again. It keeps your edits.")
        return 3
    print(f"\nNext: conformance run @shipped --adapter {shlex.quote(str(files.manifest))} --update")
    return 0
