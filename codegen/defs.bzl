"""The rules to use by hand. docs/reference/rules.md is their reference.

    load("@rules_conformance//codegen:defs.bzl", "conformance_adapter", "conformance_generator")

    conformance_adapter(name = "mytool", binary = "//mytool:adapter")
    conformance_generator(name = "generate", adapters = [":mytool"])
"""

load("//codegen/private:adapter.bzl", _conformance_adapter = "conformance_adapter")
load("//codegen/private:checks.bzl", _conformance_surface_test = "conformance_surface_test")
load("//codegen/private:generator.bzl", _conformance_generator = "conformance_generator")
load(
    "//codegen/private:python.bzl",
    _python_binary = "python_binary",
    _python_environment = "python_environment",
    _python_library = "python_library",
)
load("//codegen/private:simulator.bzl", _conformance_simulator_test = "conformance_simulator_test")

conformance_adapter = _conformance_adapter
conformance_generator = _conformance_generator
conformance_simulator_test = _conformance_simulator_test
conformance_surface_test = _conformance_surface_test
python_binary = _python_binary
python_environment = _python_environment
python_library = _python_library
