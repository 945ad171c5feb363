"""What a case may require of a tool."""

CAPABILITIES = {
    "drift-guard": "refuses to touch an object edited or removed elsewhere, until forced",
    "explicit-prune": "keeps an object that left the files, until told to prune",
    "immutable-guard": "refuses to change an immutable field, where others replace the object",
    "immutable-replace": "replaces an object whose immutable field changes, if forced to prune",
    "import": "can forget an object, and adopt one by its id",
    "rename": "can give an object a new logical name",
    "upgrade": "begins each case as an earlier release, and changes to the current one",
    "pause": "can pause a deployment, and resume it",
    "warnings": "gives warnings, apart from its errors",
    "binary-files": "takes skill files that are bytes",
}
