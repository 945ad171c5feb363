"""The adapters that a conformance.yaml declares, and the one for Terraform providers."""

load("@conformance_provider//:given.bzl", "GIVEN_FLAGS")
load(":adapter.bzl", "adapter_targets", "conformance_adapter")

visibility("//...")

def _location(label):
    return "$(location {})".format(label)

def provider_adapter(
        name,
        provider,
        provider_binary = None,
        previous_provider_binary = None,
        options = {},
        data = [],
        deps = [],
        tools = [],
        known_failures = None,
        **kwargs):
    """Declares the Terraform adapter for one provider.

    Args:
      name: The target's name.
      provider: The name of a shipped table, or the label of a table.
      provider_binary: The provider's executable. Without one, both binaries come from the command line.
      previous_provider_binary: The release to upgrade from.
      options: As for `conformance_adapter`.
      data: As for `conformance_adapter`. The files `NAME.*` beside `NAME.provider.yaml` are added.
      deps: As for `conformance_adapter`.
      tools: As for `conformance_adapter`.
      known_failures: As for `conformance_adapter`.
      **kwargs: As for `conformance_adapter`.
    """
    if provider.endswith((".yaml", ".yml")) or ":" in provider:
        file = provider.removeprefix(":")
        beside = [] if ":" in file else native.glob([file.rpartition(".")[0].removesuffix(".provider") + ".*"], allow_empty = True)
        data = [provider] + data + [other for other in beside if other not in [file] + data]
        provider = _location(provider)
    programs = {
        "binary": Label("//:terraform"),
        "previous_provider_binary": previous_provider_binary or Label("//adapters:no_binary" if provider_binary else "//:previous_terraform_provider"),
        "provider_binary": provider_binary or Label("//:terraform_provider"),
    }
    options = options | {"provider": provider}
    adapter_targets(
        name,
        options,
        {option: _location(label) for option, label in programs.items()} | options,
        {tool: None for tool in programs.values() + tools}.keys(),
        known_failures,
        uses = "conformance_adapters.terraform:TerraformAdapter",
        data = data,
        flags = [] if provider_binary else GIVEN_FLAGS,
        deps = [Label("//adapters:terraform_library")] + deps,
        **kwargs
    )

def conformance_suite_adapter(name, **settings):
    """Declares an adapter from its entry in conformance.yaml.

    Args:
      name: The target's name.
      **settings: The arguments of `provider_adapter` or of `conformance_adapter`.
    """
    declare = provider_adapter if "provider" in settings else conformance_adapter
    declare(name = name, visibility = ["//visibility:public"], **settings)
