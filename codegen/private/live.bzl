"""What the flags say of a live run. One target reads them, so that a mistake is said once."""

load(":flags.bzl", "FlagInfo", "flag_text")

visibility("//...")

LiveInfo = provider(
    "The settings of a live run.",
    fields = {
        "flags": "The flags that gave them, for the command that reproduces a failure.",
        "live": "The arguments of conformance.Live.",
        "models": "The new name of each model that is swapped.",
    },
)

_PROXY_VARIABLES = ["ALL_PROXY", "HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"]
LIVE_VARIABLES = _PROXY_VARIABLES + [name.lower() for name in _PROXY_VARIABLES] + [
    "ANTHROPIC_BASE_URL",
    "ANTHROPIC_WORKSPACE_ID",
    "CONFORMANCE_RUNTIME_DIR",
    "SSL_CERT_DIR",
    "SSL_CERT_FILE",
]

# Only our own checkout is sure to have the flag's alias.
_KEY_LINE = "build:live --{}credentials=/absolute/path/to/key".format("@rules_conformance//:" if Label(":live.bzl").repo_name else "")
_NAME_THE_KEY = "Put the key in a file, and this line in user.bazelrc, or another file that .bazelrc imports:\n\n{}\n".format(_KEY_LINE)

def _live_settings_impl(ctx):
    credentials = ctx.attr._credentials[FlagInfo].value
    if not credentials:
        fail("a live run needs a key. " + _NAME_THE_KEY)
    if credentials == "env":
        fail(
            "Bazel copies the environment into its build events, so a live run takes no key from there.",
            "Remove `credentials=env`, and in .bazelrc write `{}` in its place.".format(flag_text("live", "true")),
            _NAME_THE_KEY,
        )
    if not credentials.startswith("/"):
        # The value is not shown, in case it is the key itself.
        fail("--credentials takes the absolute path of a key file. " + _NAME_THE_KEY)
    live, models, flags = {"credentials": credentials}, {}, [flag_text("credentials", credentials)]
    rate_limit = ctx.attr._rate_limit[FlagInfo].value
    if rate_limit:
        limits = [int(word) if word.isdigit() else 0 for word in rate_limit.split(",")]
        if len(limits) != 2 or 0 in limits:
            fail("--rate_limit takes writes and reads per minute, like 300,1200")
        live |= {"reads_per_minute": limits[1], "writes_per_minute": limits[0]}
        flags.append(flag_text("rate_limit", rate_limit))
    for swap in ctx.attr._model[FlagInfo].value:
        old, _, new = swap.partition("=")
        if not old or not new:
            fail("--model takes OLD=NEW, not " + repr(swap))
        models[old] = new
        flags.append(flag_text("model", swap))
    return [LiveInfo(flags = flags, live = live, models = models)]

live_settings = rule(
    implementation = _live_settings_impl,
    attrs = {
        "_credentials": attr.label(default = "//:credentials"),
        "_model": attr.label(default = "//:model"),
        "_rate_limit": attr.label(default = "//:rate_limit"),
    },
)
