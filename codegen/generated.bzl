"""What generated BUILD files load. Only `conformance generate` writes calls to these."""

load("//codegen/private:declarations.bzl", _conformance_suite_adapter = "conformance_suite_adapter")
load("//codegen/private:generator.bzl", _conformance_generator = "conformance_generator")
load("//codegen/private:shipped.bzl", _conformance_shipped = "conformance_shipped")
load(
    "//codegen/private:targets.bzl",
    _conformance_case = "conformance_case",
    _conformance_package = "conformance_package",
)

conformance_case = _conformance_case
conformance_package = _conformance_package
conformance_shipped = _conformance_shipped
conformance_suite_adapter = _conformance_suite_adapter
conformance_suite_generator = _conformance_generator
