"""Globs, as Python's `fnmatch` reads them. Starlark has none for strings."""

visibility("//...")

def _in_class(character, members):
    negated = members.startswith("!")
    members = members.removeprefix("!")
    found = False
    for index, member in enumerate(members.elems()):
        if member == "-" and 0 < index and index < len(members) - 1:
            found = found or (members[index - 1] <= character and character <= members[index + 1])
        else:
            found = found or member == character
    return found != negated

def matches(text, pattern):
    """Tells whether the whole text matches. `*` also matches `/`.

    Args:
      text: any string.
      pattern: a glob with `*`, `?` and `[...]`.

    Returns:
      A bool.
    """

    # The lengths of the beginnings of `text` that the pattern so far can match.
    ends = [0]
    resume = 0
    for index, symbol in enumerate(pattern.elems()):
        if index < resume or not ends:
            continue
        unfinished = [end for end in ends if end < len(text)]
        close = pattern.find("]", index + 2) if symbol == "[" else -1
        if symbol == "*":
            ends = list(range(ends[0], len(text) + 1))
        elif close > 0:
            resume = close + 1
            ends = [end + 1 for end in unfinished if _in_class(text[end], pattern[index + 1:close])]
        else:
            ends = [end + 1 for end in unfinished if symbol in ("?", text[end])]
    return len(text) in ends
