exports_files(["package.json"])

# Only what node loads: a sandbox pays for each file.
filegroup(
    name = "node_modules",
    srcs = glob(
        ["node_modules/**"],
        exclude = ["**/*.map", "**/*.md", "**/*.ts", "**/*.cts", "**/*.mts", "node_modules/.*"],
    ),
    visibility = ["//visibility:public"],
)
