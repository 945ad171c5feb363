"""A repository rule that runs `npm ci`, with the `npm` on PATH."""

load(":conda.bzl", "execute")

visibility("//...")

def _npm_packages_impl(ctx):
    ctx.file("package.json", ctx.read(ctx.attr.package_json), executable = False)
    ctx.file("package-lock.json", ctx.read(ctx.attr.lock), executable = False)
    ctx.template("BUILD.bazel", Label(":npm.BUILD.tpl"), executable = False)
    npm = ctx.which("npm")
    if not npm:
        fail("{} is not installed: put npm on PATH, which fetches it".format(ctx.attr.lock))
    execute(ctx, "Installing the locked npm packages", [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund"])

npm_packages = repository_rule(
    doc = "Installs locked npm packages, as `@NAME//:node_modules` beside `@NAME//:package.json`.",
    implementation = _npm_packages_impl,
    attrs = {
        "lock": attr.label(doc = "The package-lock.json.", mandatory = True),
        "package_json": attr.label(doc = "The package.json.", mandatory = True),
    },
)
