"""The pytest entry point. Every pytest run imports this, so it holds the options and no more."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pytest

pytest_plugins = ["conformance._frontends.pytest_simulator"]

_FLAGS = {
    "json": ("FILE", "write the results, for `conformance report`"),
    "artifacts": ("DIR", "keep files and traces of what did not pass"),
    "timeout": ("SECONDS", "for each call to the tool"),
    "credentials": ("env|FILE", "`env` for ANTHROPIC_API_KEY, or a file that holds the key"),
    "base-url": ("URL", "of a live run (default: ANTHROPIC_BASE_URL, else the public API)"),
}


def pytest_addoption(parser: "pytest.Parser") -> None:
    add = parser.getgroup("conformance", "conformance cases").addoption
    add(
        "--conformance",
        action="append",
        dest="conformance_cases",
        metavar="PATH",
        help="collect the cases in this file or folder; --conformance=@shipped for ours",
    )
    add(
        "--conformance-adapter",
        action="append",
        dest="conformance_adapters",
        metavar="ADAPTER",
        help="an installed name, module:attribute, an executable or a manifest "
        "(default: reference)",
    )
    add("--conformance-live", action="store_true", help="use a real service, which may bill")
    add(
        "--conformance-import",
        action="store_true",
        help="after each case's last step, have the tool forget every object and import it",
    )
    for name, (metavar, summary) in _FLAGS.items():
        add(f"--conformance-{name}", metavar=metavar, help=summary)
    parser.addini("conformance_cases", "default for --conformance", type="args")
    parser.addini("conformance_adapters", "default for --conformance-adapter", type="args")


def pytest_cmdline_main(config: "pytest.Config") -> None:
    if specs := config.getoption("conformance_adapters") or config.getini("conformance_adapters"):
        from conformance._frontends.pytest import guard_exit_code

        guard_exit_code(config, specs)


def pytest_configure(config: "pytest.Config") -> None:
    if config.getoption("help"):
        return
    flags = ("_cases", "_adapters", "_live", "_import", *(f"_{name}" for name in _FLAGS))
    given = (config.getoption(f"conformance{flag}".replace("-", "_")) for flag in flags)
    if any(given) or config.getini("conformance_cases"):
        from conformance._frontends.pytest import activate

        activate(config)
