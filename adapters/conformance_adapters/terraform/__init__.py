"""Drives OpenTofu or Terraform, with any provider that a table describes."""

import copy
import shutil
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from conformance import (
    Adapter,
    AdapterError,
    Context,
    Desired,
    InvalidInput,
    Program,
    Session,
    UsageError,
)
from conformance_adapters.dry import dry_twin
from conformance_adapters.terraform import surface
from conformance_adapters.terraform.checking import check_attributes, check_fields
from conformance_adapters.terraform.drafting import declarations
from conformance_adapters.terraform.files import rendering
from conformance_adapters.terraform.files.spellings import SPELLINGS
from conformance_adapters.terraform.files.stand_ins import stand_ins
from conformance_adapters.terraform.provider_schema import ProviderSchema
from conformance_adapters.terraform.running.debugged import attachment_to
from conformance_adapters.terraform.running.identity import describe_build
from conformance_adapters.terraform.running.launch import TERRAFORM_ENV, Provider
from conformance_adapters.terraform.running.session import TerraformSession
from conformance_adapters.terraform.running.setup import Setup
from conformance_adapters.terraform.running.variables import read_variables
from conformance_adapters.terraform.tables.rules import KindRule
from conformance_adapters.terraform.tables.table import Table, shipped_tables

_TEST_ONLY = "testing"
_TEST_ONLY_PROGRAM = "terraform-provider-testing"
# No wheel holds the test-only provider. A checkout does.
_TEST_ONLY_SCRIPT = Path(__file__).parents[3] / "tools/testing_provider/main.py"


def find_terraform(binary: str | Path | None, hint: str = "set the option `binary`") -> Program:
    name = binary or shutil.which("tofu") or shutil.which("terraform") or "tofu"
    return Program(name, hint=f"install OpenTofu or Terraform, or {hint}")


def _which_provider() -> str:
    published = ", ".join(sorted(shipped_tables().keys() - {_TEST_ONLY}))
    return (
        "say which provider to test, with `--adapter-option provider=TABLE "
        f"--adapter-option provider_binary=PATH`. TABLE is one of {published}, or a file that "
        "`conformance provider init` drafts"
    )


def _removals(table: Table) -> dict[str, str]:
    return {kind: rule.removal for kind, rule in table.kinds.items() if rule.removal}


class TerraformAdapter(Adapter):
    """Drives the provider whose table is `provider`: a shipped table's name, or a path.

    With none, it drives the test-only provider, which only a checkout has.
    `binary` defaults to `tofu`, else `terraform`, and `provider_binary` to the table's `program`.
    With `previous_provider_binary`, each case's first step runs that earlier release.
    `provider_version` is for results, where the binary does not say which release it is.
    `provider_env` has variables for the provider. `provider_reattach` names one that runs already.
    """

    name = "terraform"
    spellings = SPELLINGS

    def __init__(
        self,
        binary: str | Path | None = None,
        provider: str | Path | None = None,
        provider_binary: str | Path | None = None,
        previous_provider_binary: str | Path | None = None,
        provider_version: str | None = None,
        name: str = "terraform",
        provider_env: str | Mapping[str, object] | None = None,
        provider_reattach: str | None = None,
    ) -> None:
        paths = {
            "binary": binary,
            "provider": provider,
            "provider_binary": provider_binary,
            "previous_provider_binary": previous_provider_binary,
        }
        for option, value in paths.items():
            if not isinstance(value, str | Path | None):
                raise UsageError(f"{option} must be a name or a path, not {value!r}")
        self.name = str(name)
        self._binary = binary
        self._provider_binary = provider_binary
        self._previous_binary = previous_provider_binary
        self._provider_version = None if provider_version is None else str(provider_version)
        self._is_table_named = provider is not None
        self._is_test_only = provider in (None, _TEST_ONLY)
        self._table = table = Table.load(_TEST_ONLY if provider is None else provider)
        check_fields(table)
        self._variables = read_variables(provider_env, table)
        self._attachment = provider_reattach and attachment_to(str(provider_reattach), table)
        self.is_debugged = bool(provider_reattach)
        self.kinds = frozenset(table.kinds)
        self.capabilities = table.capabilities | {"binary-files", "import", "rename", "warnings"}
        if "immutable-guard" not in table.capabilities:
            self.capabilities |= {"immutable-replace"}
        if "deployment" in table.kinds and "status" in self.mapped_fields("deployment"):
            self.capabilities |= {"pause"}
        if previous_provider_binary:
            self.capabilities |= {"upgrade"}
        self.known_failures = table.known_failures
        self.stand_ins = self._by_kind(lambda kind, _: stand_ins(kind, table))
        self.replaced_when = self._by_kind(lambda _, rule: rule.replaced_when)
        self.kept_when_omitted = self._by_kind(lambda _, rule: rule.kept_when_omitted)
        self.unordered = self._by_kind(partial(declarations.unordered, schemas=()))
        self.removals = _removals(table)
        self.settings = {
            name: frozenset(table.kinds if "settings" in variant else variant["kinds"])
            for name, variant in table.variants.items()
        }

    def version(self) -> str:
        """Return Terraform's version, having checked the table against the provider's schema."""
        return f"{self._preflight} with {self._table.title}"

    def tested(self) -> Mapping[str, str]:
        return self._builds

    def listed_fields(self, kind: str) -> Collection[str]:
        return self._table.kinds[kind].fields.keys()

    def mapped_fields(self, kind: str) -> Mapping[str, Collection[str]]:
        return surface.mapped_fields(self._table.kinds[kind])

    def unmapped(self) -> Collection[str]:
        return () if self._is_test_only else [*surface.unmapped(self._table, self._schema)]

    def with_settings(self, name: str) -> Adapter:
        varied = copy.copy(self)
        varied._table = table = self._table.under(name)
        varied.removals = _removals(table)
        return varied

    def render_spelled(self, desired: Desired, spelling: str) -> Mapping[str, str | bytes]:
        return rendering.render(desired, self._table, spelling)

    def render(self, desired: Desired) -> Mapping[str, str | bytes]:
        return rendering.render(desired, self._table)

    def _without_text(self) -> Adapter:
        return dry_twin(self, lambda desired: rendering.mapped(desired, self._table))

    def start(self, context: Context) -> Session:
        return TerraformSession(self._setup, context)

    def _by_kind(
        self, fields: Callable[[str, KindRule], Collection[str]]
    ) -> dict[str, frozenset[str]]:
        found = {kind: frozenset(fields(kind, rule)) for kind, rule in self._table.kinds.items()}
        return {kind: found[kind] for kind in found if found[kind]}

    @cached_property
    def _setup(self) -> Setup:
        earlier = self._previous_schema
        return Setup(
            terraform=self._terraform,
            provider=self._provider,
            previous=self._previous,
            table=self._table,
            dropped=earlier.dropped_by(self._schema) if earlier else {},
            unmasked=self._unmasked,
        )

    def _unmasked(self, resource_type: str, attributes: Mapping[str, Any]) -> Any:
        resource = None if self._is_test_only else self._schema.resources.get(resource_type)
        return resource and resource.unmasked(dict(attributes))

    def _write_only(self, _: str, rule: KindRule) -> Collection[str]:
        # An earlier release may have kept in its state what the current one does not.
        resource = None if self._previous else self._schema.resources.get(rule.resource)
        return [*surface.write_only(rule, resource)] if resource else ()

    @cached_property
    def _preflight(self) -> str:
        # The provider is located first, since its message is the one that a new user needs.
        _, terraform = self._provider, self._terraform
        with ThreadPoolExecutor() as pool:
            version = pool.submit(terraform.output, "version", env=TERRAFORM_ENV)
            builds = pool.submit(self.tested)
            # The test-only provider changes with its table, and a test holds the two together.
            if not self._is_test_only:
                self._check_table()
                schemas = [*filter(None, (self._schema, self._previous_schema))]
                self.unordered = self._by_kind(partial(declarations.unordered, schemas=schemas))
                self.write_only = self._by_kind(self._write_only)
            elif self._is_another_provider:
                raise AdapterError(_which_provider())
        builds.result()
        return version.result().splitlines()[0]

    @property
    def _is_another_provider(self) -> bool:
        """Tell whether a binary was given with no table, and is not the test-only provider."""
        if self._is_table_named or not self._provider_binary:
            return False
        return self._table.kinds["vault"].resource not in self._schema.resources

    def _check_table(self) -> None:
        try:
            check_attributes(self._table, self._schema)
        except InvalidInput:
            # A table that fits the earlier release is right, and the cases show what broke it.
            if not (self._previous_schema and self._setup.dropped):
                raise
            check_attributes(self._table, self._previous_schema)

    @cached_property
    def _schema(self) -> ProviderSchema:
        return ProviderSchema.ask(self._terraform, self._provider, self._table.source)

    @cached_property
    def _previous_schema(self) -> ProviderSchema | None:
        if not self._previous:
            return None
        return ProviderSchema.ask(self._terraform, self._previous, self._table.source)

    @cached_property
    def _builds(self) -> dict[str, str]:
        builds = {"provider": self._table.source}
        builds |= describe_build(self._provider.path, self._provider_version, "provider")
        if self._previous:
            builds |= describe_build(self._previous.path, None, "previous_provider")
        return builds

    @cached_property
    def _terraform(self) -> Program:
        return find_terraform(self._binary)

    @cached_property
    def _provider(self) -> Provider:
        name = self._provider_binary or self._table.program
        if name == _TEST_ONLY_PROGRAM and _TEST_ONLY_SCRIPT.is_file():
            name = _TEST_ONLY_SCRIPT
        elif self._is_test_only and not self._provider_binary:
            raise AdapterError(_which_provider())
        hint = "set the option `provider_binary`"
        return Provider(name, hint=hint, variables=self._variables, attachment=self._attachment)

    @cached_property
    def _previous(self) -> Provider | None:
        if not self._previous_binary:
            return None
        return Provider(self._previous_binary, hint="check the option `previous_provider_binary`")
