"""Compares us with terraform-plugin-testing, on the same provider and the same simulator.

    python -m tools.benchmark.with_a_provider TERRAFORM PROVIDER ACCEPTANCE_TESTS

PROVIDER is the modus-agendi provider's binary, and ACCEPTANCE_TESTS its compiled Go tests.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from conformance._base.environment import tool_environment

from .measuring import CONFORMANCE, Cost, measure, ratio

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
      plan: {v: {update: [display_name, metadata]}}
      remote:
        v: {display_name: "cf-{run}-vault-v2", metadata: {$eq: {team: platform, cost: high}}}
"""


def against_plugin_testing(
    root: Path, terraform: Path, provider: Path, acceptance_tests: Path
) -> Iterator[str]:
    (root / "cases").mkdir()
    for number in range(_REPEATS):
        (root / f"cases/vault{number}.yaml").write_text(_OUR_CASE)
    options = {"binary": terraform, "provider": "modus-agendi", "provider_binary": provider}
    flags = [f"--adapter-option={name}={value}" for name, value in options.items()]
    ours = (str(CONFORMANCE), "run", "cases", "--jobs=1", "--adapter=terraform", *flags)
    with subprocess.Popen([CONFORMANCE, "serve"], stdout=subprocess.PIPE, text=True) as simulator:
        try:
            assert simulator.stdout
            url = simulator.stdout.readline().strip()
            yield "ours over terraform-plugin-testing, " + ratio(
                partial(measure, *ours, cwd=root),
                partial(_theirs, root, url, terraform, acceptance_tests),
            )
        finally:
            simulator.terminate()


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
            print(line)
