"""Checks of a skill's files: their encoding, their folder, their size and their `SKILL.md`."""

import contextlib
import re
from collections.abc import Iterator, Mapping
from typing import Any

from conformance._base.errors import InvalidInput
from conformance._engine.model.placeholders import fill_sample
from conformance._families.reconcile.cases.skill_files import (
    MANIFEST,
    MAX_SKILL_BYTES,
    Files,
    as_bytes,
    decode_base64,
    is_base64,
)
from conformance._format.document import parse_document
from conformance._format.values import walk
from conformance._format.violation import Violation

_FRONTMATTER = re.compile(r"(?:[ \t]*\r?\n)*---\r?\n(.*?\n)---(\r?\n|$)", re.DOTALL)


def base64_violations(data: Mapping[str, Any]) -> Iterator[Violation]:
    for at, value in walk(data):
        in_files = "files" in at[-3:-1] and not {"body", "patch"} & set(at[2:-2])
        if not (in_files and is_base64(value)):
            continue
        try:
            decode_base64(value["base64"])
        except (AttributeError, ValueError):
            yield Violation(at, "this is not base64; encode the file with `base64 FILE`", "base64")


def frontmatter(files: Files) -> Mapping[str, Any] | None:
    """Return the keys at the top of `SKILL.md`, placeholders and all, if they can be read."""
    manifest = files.get(MANIFEST)
    if isinstance(manifest, str) and (fenced := _FRONTMATTER.match(manifest.lstrip("\ufeff"))):
        with contextlib.suppress(InvalidInput):
            if isinstance(front := parse_document(fenced[1], MANIFEST)[0].data, dict):
                return front
    return None


def skill_flaw(files: Files) -> str | None:
    if MANIFEST not in files:
        return "a skill needs a file named SKILL.md; add it"
    if sum(len(as_bytes(content)) for content in files.values()) > MAX_SKILL_BYTES:
        return f"the skill is over the service's limit of {MAX_SKILL_BYTES >> 20} MiB"
    manifest = files[MANIFEST]
    if isinstance(manifest, bytes):
        return "SKILL.md must be text; save it as UTF-8, and do not give it as base64"
    if manifest.startswith("\ufeff"):
        return "SKILL.md begins with a byte-order mark, which the service refuses; remove it"
    if not (fenced := _FRONTMATTER.match(fill_sample(manifest))):
        return "SKILL.md must begin with frontmatter; put `name` and `description` between `---`"
    try:
        front = parse_document(fenced[1], MANIFEST)[0].data
    except InvalidInput as error:
        return f"the frontmatter of SKILL.md: {error.problems[-1].message}"
    if not isinstance(front, dict) or not front.get("description"):
        return "the frontmatter of SKILL.md has no `description`; add one"
    if "name" in front and not re.fullmatch("[a-z0-9-]{1,64}", str(front["name"])):
        return "the `name` in SKILL.md takes up to 64 lower-case letters, digits and hyphens"
    return None
