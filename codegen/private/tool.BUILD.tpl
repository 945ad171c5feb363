filegroup(
    name = {name},
    srcs = [{path}],
    data = glob({data}, allow_empty = True),
    visibility = ["//visibility:public"],
)
