"""What generated BUILD files load. Only `conformance generate` writes calls to these."""

load(
    "//codegen/private:targets.bzl",
    _conformance_case = "conformance_case",
    _conformance_package = "conformance_package",
)

conformance_case = _conformance_case
conformance_package = _conformance_package
