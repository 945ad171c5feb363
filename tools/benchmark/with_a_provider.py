"""Compares us with terraform-plugin-testing, and with our last release, on one provider.

    python -m tools.benchmark.with_a_provider TERRAFORM PROVIDER ACCEPTANCE_TESTS

PROVIDER is the modus-agendi provider's binary, and ACCEPTANCE_TESTS its compiled Go tests.
"""

import argparse
import json
import subprocess
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from conformance._base.environment import tool_environment
from conformance_adapters.terraform.tables.table import Table

from .measuring import CHECKOUT, CONFORMANCE, Cost, measure, ratio
from .releases import command_of, unpack

_RELEASE = "23c1d92ecc1ef4e917a6a210f5a82e23b6f9be00"
_REPEATS = 20
_THEIR_TEST = "TestAccVaultResource_updateDisplayNameAndMetadata"
# This does what their test does: it creates a vault, updates it, checks it and destroys it.
_OUR_CASE = """\
schema: 1
name: a vault is renamed and relabelled
resources:
  v:
    kind: vault
    body: {display_name: "cf-{run}-vault", metadata: {team: platform, owner: alice}}
steps:
  - expect:
      plan: {v: create}
  - change:
      v: {body: {display_name: "cf-{run}-vault-v2", metadata: {owner: null, cost: high}}}
    expect:
      plan: {v: PLAN}
      remote:
        v: {display_name: "cf-{run}-vault-v2", metadata: {$eq: {team: platform, cost: high}}}
"""


def against_plugin_testing(
    root: Path, terraform: Path, provider: Path, acceptance_tests: Path
) -> Iterator[str]:
    # Their test checks the plan's verb and not its fields, and reads no data source.
    table = Table.load("modus-agendi").document.data
    del table["known_failures"], table["kinds"]["vault"]["data_sources"]
    (root / "table.yaml").write_text(json.dumps(table))
    sides = {
        "the checks that both make": ("update", str(root / "table.yaml")),
        "all our default checks": ("{update: [display_name, metadata]}", "modus-agendi"),
    }
    with subprocess.Popen([CONFORMANCE, "serve"], stdout=subprocess.PIPE, text=True) as simulator:
        try:
            assert simulator.stdout
            url = simulator.stdout.readline().strip()
            for number, (checks, (plan, table)) in enumerate(sides.items()):
                (cases := root / f"cases{number}").mkdir()
                for repeat in range(_REPEATS):
                    (cases / f"vault{repeat}.yaml").write_text(_OUR_CASE.replace("PLAN", plan))
                flags = _flags(terraform, table, provider)
                yield f"ours over terraform-plugin-testing, with {checks}: " + ratio(
                    partial(measure, CONFORMANCE, "run", cases, "--jobs=1", *flags, cwd=root),
                    partial(_theirs, root, url, terraform, acceptance_tests),
                )
        finally:
            simulator.terminate()


def against_the_last_release(folder: Path, terraform: Path, provider: Path) -> Iterator[str]:
    """Each gate takes minutes, and so runs once. The release's default is one job."""
    release = unpack(_RELEASE, folder / "release")
    gate = ("run", "cases", *_flags(terraform, "modus-agendi", provider))
    then = measure(*command_of(release, folder), *gate, cwd=release).seconds
    for jobs, flags in (("its default settings", ()), ("one job", ("--jobs=1",))):
        now = measure(*command_of(CHECKOUT, folder), *gate, *flags, cwd=CHECKOUT).seconds
        yield (
            f"the whole gate over that of {_RELEASE[:7]}, each with {jobs}: "
            f"{now / then:.2f} ({now:.0f} s over {then:.0f} s)"
        )


def _flags(terraform: Path, table: str | Path, provider: Path) -> list[str]:
    options = {"binary": terraform, "provider": table, "provider_binary": provider}
    return ["--adapter=terraform", *(f"--adapter-option={k}={v}" for k, v in options.items())]


def _theirs(root: Path, url: str, terraform: Path, acceptance_tests: Path) -> Cost:
    # The tool environment's proxy settings keep these tests from the real service, their default.
    env = tool_environment(home=root, tmp=root, base_url=url, api_key="none") | {
        "CLAUDE_MANAGED_AGENTS_BASE_URL": url,
        "CHECKPOINT_DISABLE": "1",
        "TF_ACC": "1",
        "TF_ACC_LIVE": "1",
        "TF_ACC_TERRAFORM_PATH": str(terraform),
        "TF_ACC_PROVIDER_HOST": "registry.opentofu.org",
        "TF_ACC_PROVIDER_NAMESPACE": "hashicorp",
    }
    settings = [f"{name}={value}" for name, value in env.items()]
    arguments = ("-test.v", f"-test.run=^{_THEIR_TEST}$", f"-test.count={_REPEATS}")
    cost = measure("env", "-i", *settings, acceptance_tests, *arguments, cwd=root)
    if cost.output.count(f"--- PASS: {_THEIR_TEST}") != _REPEATS:
        raise SystemExit(f"{_THEIR_TEST} did not pass {_REPEATS} times:\n{cost.output}")
    return cost


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark.with_a_provider")
    parser.add_argument("terraform", type=Path, help="OpenTofu")
    parser.add_argument("provider", type=Path, help="the modus-agendi provider")
    parser.add_argument("acceptance_tests", type=Path, help="its compiled acceptance tests")
    binaries = {name: path.absolute() for name, path in vars(parser.parse_args()).items()}
    with tempfile.TemporaryDirectory(prefix="cf-benchmark-") as folder:
        for line in against_plugin_testing(Path(folder), **binaries):
            print(line, flush=True)
        del binaries["acceptance_tests"]
        for line in against_the_last_release(Path(folder), **binaries):
            print(line, flush=True)
