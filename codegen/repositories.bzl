"""Repository rules for pinned tools. Each installs only when a selected target needs it.

    conda_tool = use_repo_rule("@rules_conformance//codegen:repositories.bzl", "conda_tool")
    conda_tool(name = "jq", package = "jq", version = "1.8.2")
"""

load("//codegen/private:conda.bzl", _conda_python = "conda_python", _conda_tool = "conda_tool")
load("//codegen/private:go.bzl", _go_tool = "go_tool")
load("//codegen/private:npm.bzl", _npm_packages = "npm_packages")
load("//codegen/private:path.bzl", _path_tool = "path_tool")

conda_python = _conda_python
conda_tool = _conda_tool
go_tool = _go_tool
npm_packages = _npm_packages
path_tool = _path_tool
