load("{rules}", "python_environment")

python_environment(
    name = "python",
    data = glob(["runtime/lib/**"]),
    interpreter = "runtime/bin/python",
    visibility = ["//visibility:public"],
)
