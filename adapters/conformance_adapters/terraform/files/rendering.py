"""Renders a desired state as `main.tf` and a folder for each skill."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from conformance import Desired, Ref
from conformance_adapters.skills import frontmatter_label, frontmatter_name
from conformance_adapters.terraform.files import hcl
from conformance_adapters.terraform.files.mapping import Attributes, Mapper, fingerprint, nest
from conformance_adapters.terraform.files.spellings import NULL, Speller
from conformance_adapters.terraform.tables.rules import FilesRule, KindRule
from conformance_adapters.terraform.tables.table import Table

Files = Mapping[str, str | bytes]

_FOLDER_NAME = re.compile(r"[\w{}-][\w{}.-]{0,199}", re.ASCII)
_FUNCTIONS = {"text": "file", "base64": "filebase64", "sha256": "filesha256"}


def render(desired: Desired, table: Table, spelling: str | None = None) -> dict[str, str | bytes]:
    blocks, gates, files = mapped(desired, table, spelling)
    return {"main.tf": hcl.module(table, blocks, gates), **files}


def mapped(
    desired: Desired, table: Table, spelling: str | None = None
) -> tuple[list[hcl.Block], list[str], Files]:
    """Return the blocks, the gates that they wait for, and the skills' files."""
    referenced = {name for resource in desired.values() for name in _targets(resource.body)}
    blocks, speller = [], Speller(spelling)
    files: dict[str, str | bytes] = {}
    for name, resource in sorted(desired.items()):
        rule = table.kinds[resource.kind]
        mapper = Mapper(name, desired, table, writes_nulls=spelling == NULL)
        if not unicodedata.is_normalized("NFC", repr(resource.body)):
            raise mapper.unsupported(("body",), "Terraform would change its text to Unicode's NFC")
        if resource.kind == "skill":
            folder = _folder(name, resource.files, rule)
            files |= {f"{folder}/{path}": content for path, content in resource.files.items()}
            attributes = _skill(mapper, folder, rule)
        else:
            attributes = mapper.keys(resource.body, rule.fields, ())
        attributes = speller.spelled(attributes)
        blocks.append(block_of(mapper, attributes, is_referenced=name in referenced))
    return blocks, sorted(speller.gates), files


def block_of(mapper: Mapper, attributes: Attributes, *, is_referenced: bool = False) -> hcl.Block:
    rule = mapper.table.kinds[mapper.desired[mapper.name].kind]
    if rule.secret_version and mapper.secrets:
        attributes = attributes | {rule.secret_version: fingerprint(mapper.secrets)}
    # Without this, Terraform destroys an object before it moves what refers to it.
    keep = is_referenced if rule.create_before_destroy is None else rule.create_before_destroy
    name = hcl.identifier(mapper.name)
    return hcl.Block(rule.resource, name, attributes | dict(rule.constants), keep)


def skill_home(name: str) -> str:
    return f"skills/{name}"


def _targets(value: Any) -> Iterator[str]:
    if isinstance(value, Ref):
        yield value.name
    elif isinstance(value, Mapping | list):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _targets(item)


def _folder(name: str, files: Files, rule: KindRule) -> str:
    own = frontmatter_name(files) or ""
    # A name that no folder can have is left for the service to refuse.
    named = rule.named_folder and _FOLDER_NAME.fullmatch(own)
    return f"{skill_home(name)}/{own}" if named else skill_home(name)


def _skill(mapper: Mapper, folder: str, rule: KindRule) -> Attributes:
    resource = mapper.desired[mapper.name]
    body = dict(resource.body)
    label_rule = rule.fields.get("display_name")
    if label_rule and not label_rule.unsupported and (label := frontmatter_label(resource.files)):
        body.setdefault("display_name", label)
    attributes = mapper.keys(body, rule.fields, ())
    if rule.source_dir:
        attributes[rule.source_dir] = folder
    if rule.files:
        attributes |= _listed_files(mapper, folder, rule.files)
    if rule.skill_name:
        attributes[rule.skill_name] = _skill_name(mapper)
    if rule.content_hash:
        content = repr(sorted(resource.files.items())).encode()
        attributes[rule.content_hash] = hashlib.sha256(content).hexdigest()
    return attributes


def _skill_name(mapper: Mapper) -> str:
    name = frontmatter_name(mapper.desired[mapper.name].files)
    if name is None:
        raise mapper.unsupported(
            ("files", "SKILL.md"), "the provider requires a name, and it has none"
        )
    return name


def _listed_files(mapper: Mapper, folder: str, rule: FilesRule) -> Attributes:
    if rule.hook:
        made = mapper.call(rule.hook, folder, rule.to, ("files",))
        return {name: hcl.Nested(value) if rule.block else value for name, value in made.items()}
    files = mapper.desired[mapper.name].files

    def part(what: str, path: str) -> Any:
        content = files[path]
        if what == "text" and not (
            isinstance(content, str) and unicodedata.is_normalized("NFC", content)
        ):
            raise mapper.unsupported(("files", path), "a Terraform string cannot hold these bytes")
        if what in _FUNCTIONS:
            return hcl.Expression(f"{_FUNCTIONS[what]}({hcl.literal(f'{folder}/{path}')})")
        if what == "named_path":
            return f"{_skill_name(mapper)}/{path}"
        return f"{folder}/{path}" if what == "source" else path

    def entry(path: str) -> Any:
        if isinstance(rule.each, str):
            return part(rule.each, path)
        return {attribute: part(what, path) for attribute, what in rule.each.items()}

    if rule.keyed_by:
        return nest(rule.to[0], {part(rule.keyed_by, path): entry(path) for path in sorted(files)})
    entries = [entry(path) for path in sorted(files)]
    return nest(rule.to[0], hcl.Nested(entries) if rule.block else entries)
